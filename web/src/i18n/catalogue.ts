import { effect, signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import type { Arguments, Value } from "./arguments";
import { type Language, language } from "./language";

type Messages = Record<string, string>;

/** The type of a Spanish catalogue: exactly the keys of the English one. */
export type Translation<English> = Record<keyof English, string>;

type Translate<English> = <Key extends keyof English>(
  key: Key,
  ...values: Arguments<English[Key]>
) => string;

type Lookup = (key: string, values?: Record<string, Value>) => string | undefined;

const areas: Lookup[] = [];
const loading = new Set<Promise<unknown>>();
const formats = new Map<string, IntlMessageFormat>();

/** An area's `t()`. A component that calls it is drawn again when the language changes. */
export function catalogue<English extends Messages>(
  english: English,
  loadSpanish: () => Promise<{ default: Translation<English> }>,
): Translate<English> {
  const spanish = signal<Translation<English> | null>(null);
  effect(() => {
    if (language.value !== "es" || spanish.peek()) return;
    const load = loadSpanish().then((module) => {
      spanish.value = module.default;
    });
    // English stands in where the Spanish cannot be fetched.
    loading.add(load.catch(() => {}));
  });
  const find: Lookup = (key, values) => {
    const translated = language.value === "es" ? spanish.value?.[key] : undefined;
    const message = translated ?? english[key];
    return message && format(message, translated ? "es" : "en", values);
  };
  areas.push(find);
  return (key, ...[values]) => find(String(key), values) ?? String(key);
}

/** For a key that comes from the server: its message in any area imported so far. */
export const lookUp: Lookup = (key, values) => areas.map((find) => find(key, values)).find(Boolean);

/** Settles once every area imported so far can speak the chosen language. */
export async function translationsLoaded(): Promise<void> {
  await Promise.all(loading);
}

function format(message: string, locale: Language, values?: Record<string, Value>): string {
  const key = `${locale} ${message}`;
  const known = formats.get(key) ?? new IntlMessageFormat(message, locale, {}, { ignoreTag: true });
  formats.set(key, known);
  return [known.format(values)].flat().join("");
}

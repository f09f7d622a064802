import { computed } from "@preact/signals";
import { storedChoice } from "../ui/stored";

export type Language = "en" | "es";

export const languageChoice = storedChoice("language", ["auto", "en", "es"]);

export const language = computed<Language>(() =>
  languageChoice.value === "auto"
    ? firstSpoken(globalThis.navigator?.languages ?? [])
    : languageChoice.value,
);

/** The language with the browser's region, which decides the order of a date's parts. */
export const locale = computed(
  () =>
    globalThis.navigator?.languages?.find((tag) => isSpoken(tag, language.value)) ?? language.value,
);

/** Some systems give tags such as "en-US@posix", which `Intl` refuses. */
function isSpoken(tag: string, spoken: Language): boolean {
  return new RegExp(`^${spoken}-([a-z]{2}|\\d{3})$`, "i").test(tag);
}

/** The first of the browser's languages that the site speaks. */
export function firstSpoken(tags: readonly string[]): Language {
  const primary = tags.map((tag) => tag.toLowerCase().split("-")[0]);
  return primary.find((code) => code === "en" || code === "es") ?? "en";
}

/** Each in its own words, as the choices of a field. */
export const LANGUAGE_NAMES = [
  { value: "en", label: "English" },
  { value: "es", label: "Español" },
] as const;

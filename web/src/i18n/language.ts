import { computed } from "@preact/signals";
import { storedChoice } from "../ui/stored";

export type Language = "en" | "es";

export const languageChoice = storedChoice("language", ["auto", "en", "es"]);

export const language = computed<Language>(() =>
  languageChoice.value === "auto"
    ? firstSpoken(globalThis.navigator?.languages ?? [])
    : languageChoice.value,
);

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

import type { Translation } from "../../i18n/catalogue";
import type english from "./messages.en";

export default {
  lead: "¿Vale? ¿Qué significa? ¿Qué más forman sus letras?",
  query: "Una palabra, unas letras o un patrón",
  "query.hint": "? es una letra cualquiera, y * cualquier serie de letras.",
  search: "Buscar",
  examples: "Prueba:",
  valid: "Vale",
  invalid: "No vale",
  everyday: "Palabra corriente",
  rare: "Palabra rara",
  "said.valid": "{word} vale.",
  "said.invalid": "{word} no está en esta lista de palabras.",
  "said.found":
    "{count, plural, =0 {No encaja ninguna palabra} one {# palabra encontrada} other {# palabras encontradas}}.",
  hooks: "Añade una letra",
  "hooks.front": "Delante",
  "hooks.back": "Detrás",
  "hooks.none": "Ninguna",
  anagrams: "Anagramas",
  shorter: "Palabras más cortas con estas letras",
  matches: "Palabras que encajan en el patrón",
  length: "{count} letras",
  more: "Se muestran las {shown} primeras de {total, number}.",
  two: "Las palabras de dos fichas",
  "two.lead":
    "Estas {count} te permiten poner una palabra pegada a otra. Toca una para ver su significado.",
  slurs: "Las listas de esta página no incluyen insultos discriminatorios.",
  "refusal.search_length": "Una búsqueda lleva de 1 a {most} letras.",
  "refusal.search_character": "Una búsqueda admite letras, ? y *, pero no «{character}».",
} satisfies Translation<typeof english>;

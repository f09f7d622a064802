/** Drops accents, which tiles do not carry, but keeps Ñ and the letter case. */
export function foldAccents(text: string): string {
  return text
    .normalize("NFD")
    .replace(/([nN]\u0303)|[\u0300-\u036f]/g, "$1")
    .normalize("NFC");
}

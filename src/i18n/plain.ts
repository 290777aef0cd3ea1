/** Lower case, with full-width forms made plain, and accents and invisible characters dropped. */
export function plain(text: string): string {
  // One character at a time, because normalising a long run of combining marks takes quadratic time.
  const decomposed = text.replace(/\P{ASCII}/gu, (character) => character.normalize('NFKD'));
  return decomposed.replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '').toLowerCase();
}

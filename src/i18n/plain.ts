/** Lower case, with full-width forms made plain, `ß` written `ss`, and accents and invisible characters dropped. */
export function plain(text: string): string {
  // One character at a time, because normalising a long run of combining marks takes quadratic time.
  const decomposed = text.replace(/\P{ASCII}/gu, (character) => character.normalize('NFKD'));
  return decomposed
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase()
    .replaceAll('ß', 'ss');
}

/** The `plain` ways to write a text: `Süd` is `sud` or `sued`. Reading every `ue` as `u` would spoil other words. */
export function plainForms(text: string): string[] {
  const spelledOut = text.replace(/[äöü]|[aou]\u0308/giu, '$&e');
  return spelledOut === text ? [plain(text)] : [plain(text), plain(spelledOut)];
}

export function isSameText(one: string, other: string): boolean {
  const forms = plainForms(other);
  return plainForms(one).some((form) => forms.includes(form));
}

export function holdsText(whole: string, part: string): boolean {
  const parts = plainForms(part);
  return plainForms(whole).some((form) => parts.some((each) => form.includes(each)));
}

const LATIN: Readonly<Record<string, string>> = {
  // By their looks, in either case.
  ...{ а: 'a', в: 'b', с: 'c', е: 'e', н: 'h', і: 'i', ј: 'j', к: 'k', м: 'm', о: 'o', р: 'p', т: 't', х: 'x', у: 'y' },
  // By their sound, or a Russian keyboard could not name every row.
  ...{ б: 'b', д: 'd', ф: 'f', г: 'g', и: 'i' },
};

/** For a square or a card's code: `plain`, with Cyrillic letters read as the Latin ones that they stand for. */
export function plainCode(text: string): string {
  // `plain` would make й an и.
  return plain(text.replace(/й|и\u0306/giu, 'j')).replace(/\p{Script=Cyrillic}/gu, (letter) => LATIN[letter] ?? letter);
}

/** The Latin letters that Unicode does not decompose, as they are typed without their marks. */
const SPELT_OUT: Readonly<Record<string, string>> = {
  æ: 'ae',
  ð: 'd',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ł: 'l',
  ø: 'o',
  œ: 'oe',
  ß: 'ss',
  þ: 'th',
};

/** The text in lower case, with each accent split from its letter. */
export function decomposed(text: string): string {
  const lower = text.normalize('NFKD').toLowerCase();
  return lower.replace(/\P{ASCII}/gu, (letter) => SPELT_OUT[letter] ?? letter);
}

/** Letters and digits alone, in lower case and without accents. */
export function plain(text: string): string {
  return decomposed(text).replace(/[^\p{L}\p{N}]/gu, '');
}

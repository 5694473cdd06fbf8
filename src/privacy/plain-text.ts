/** Accents and vowel points that people leave out. The marks of Indic scripts, Thai and kana are part of the spelling. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0640|\p{Cf}|['’‘`ʼ]/gu;

const SAME_LETTERS: Record<string, string> = {
  ı: 'i',
  ł: 'l',
  đ: 'd',
  ø: 'o',
  ß: 'ss',
  ς: 'σ',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
  ة: 'ه',
};

/** Lower case, without accents or apostrophes, so that "I’m", "I'm" and "im" are one word. */
export function fold(text: string): string {
  return text
    .replaceAll('´', '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .normalize('NFC')
    .replace(/./gu, (letter) => SAME_LETTERS[letter] ?? letter);
}

/** Folded words with one space between them. */
export function plainText(text: string): string {
  return fold(text)
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();
}

export const percentDecoded = (text: string): string =>
  new URLSearchParams(`=${text.replaceAll('&', '%26')}`).get('') ?? '';

/** The entries of a list that is written with spaces between them. */
export const entriesOf = (list: string): string[] => list.trim().split(/\s+/);

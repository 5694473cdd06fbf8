/** Controls, and what embeds, overrides or isolates a direction. The marks that right-to-left text needs reorder nothing. */
const DISTURBING = /[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;
/** Among code points, a surrogate is half of a character. Encoders differ on whether it survives. */
const HALF_CHARACTER = /\p{Cs}/gu;
/** The last two are a blank Braille cell and a blank note, which Unicode counts as symbols. */
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\u{1d159}]/gu;

/** Text that reads the same on both sides, and can't break a header or reorder what is around it. It never gets longer. */
export const inert = (text: string): string => text.replace(HALF_CHARACTER, '\ufffd').replace(DISTURBING, ' ');

export function oneLine(text: string): string {
  // Normalising is quadratic in a run of accents, and no language needs more than Unicode's safe limit of 30.
  const bounded = text.replace(/(\p{M}{30})\p{M}+/gu, '$1');
  return inert(bounded).normalize().replace(/\s+/g, ' ').trim();
}

/** For an address, in which a space or an invisible character can only have come from pasting. */
export const squeezed = (typed: string): string => typed.replace(/[\s\p{Cf}]/gu, '');

/** For comparing, never for keeping: joined emoji and Persian words need their invisible characters. */
export const visiblePart = (text: string): string => text.replace(INVISIBLE, '');

/** An accent with nothing under it doesn't count. */
export const isVisible = (text: string): boolean => /\P{M}/u.test(visiblePart(text));

/** Earlier versions kept a page's title as it came, and a later one may have fields that this one doesn't know. */
export function withInertText<Fields extends object>(fields: Fields): Fields {
  const texts = Object.entries(fields).filter(([, value]) => typeof value === 'string');
  return { ...fields, ...Object.fromEntries(texts.map(([name, text]) => [name, inert(text)])) };
}

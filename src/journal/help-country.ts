const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

/** Browsers from before 2025 can't list a country's time zones. */
type Locale = Intl.Locale & { getTimeZones?(): string[] | undefined };

/** Asks nobody. The clock comes first, because browsers all over the world are set to American English. */
export function guessCountry(timeZone: string, languages: readonly string[]): string | undefined {
  const locales: Locale[] = CODES.map((code) => new Intl.Locale(`und-${code}`));
  const byClock = locales.find((locale) => locale.getTimeZones?.()?.includes(timeZone));
  return byClock?.region ?? languages.map((language) => new Intl.Locale(language).region).find(Boolean);
}

import type { GetICUArgs } from '@schummar/icu-type-parser';
import { IntlMessageFormat } from 'intl-messageformat';

export const LOCALE = 'en-GB';

/** Text, or an element of a page. */
type Part = string | object;

type Values<Text extends string, Value> = GetICUArgs<
  Text,
  { ICUArgument: Value; ICUNumberArgument: number; ICUDateArgument: number }
>;

type Tags<Text> = Text extends `${string}</${infer Tag}>${infer Rest}`
  ? Record<Tag, (children: Part[]) => Part> & Tags<Rest>
  : unknown;

/** The compiler reads the placeholders from the message, so a call that lacks one doesn't build. */
interface Message<Text extends string> {
  (...values: keyof Values<Text, string> extends never ? [] : [Values<Text, string | number>]): string;
  /** For a page: values may be elements, and each `<tag>` takes a function that wraps what is inside it. */
  rich(values: Values<Text, Part | number> & Tags<Text>): Part[];
}

interface Texts {
  [name: string]: string | Texts;
}

type Catalogue<Source> = {
  [Name in keyof Source]: Source[Name] extends string ? Message<Source[Name]> : Catalogue<Source[Name]>;
};

function message(text: string): object {
  let parsed: IntlMessageFormat | undefined;
  function format(values?: Record<string, Part>): Part | Part[] {
    parsed ??= new IntlMessageFormat(text, LOCALE);
    return parsed.format<Part>(values);
  }
  return Object.assign(format, { rich: (values: Record<string, Part>) => [format(values)].flat() });
}

/** Turns each ICU message into a function of its placeholders. */
/* @__NO_SIDE_EFFECTS__ */
export function catalogue<const Source extends Texts>(source: Source): Catalogue<Source> {
  const entries = Object.entries(source).map(([name, text]) => [
    name,
    typeof text === 'string' ? message(text) : catalogue(text),
  ]);
  return Object.fromEntries(entries);
}

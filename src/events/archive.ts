import { eventText } from '../messages/events.ts';
import { momentWords } from '../messages/format.ts';
import { inLanguage, type Language, language as readersLanguage } from '../messages/language.ts';
import { withInertText } from '../schema/text.ts';
import { describe } from '../wording/events.ts';
import { oldestFirst, readEvent, type StoredEvent } from './event.ts';

export interface ArchiveFile {
  name: string;
  input: string | Uint8Array;
}

export interface ArchiveSource {
  events: StoredEvent[];
  timeZone: string;
  /** The reader's, unless it is given. An export that streams outlasts the request that says who is reading. */
  language?: Language;
  image(id: string): Promise<Uint8Array | undefined>;
  /** Awaited before each event is put into words, so that a long record needn't hold up other work. */
  giveWay?(): Promise<void>;
}

const imageName = ({ at, id }: StoredEvent): string =>
  `screenshots/${new Date(at).toISOString().replace(/:|\.\d+/g, '')}-${id}.webp`;

function asText(stored: StoredEvent, timeZone: string): string {
  const { message, details } = describe(readEvent(stored));
  const lines = [`${momentWords(stored.at, timeZone)}: ${message}`, ...details];
  return lines.map((line) => line.replace(/\s+/g, ' ')).join('\n    ');
}

/** The files of one device's exported record, the same from either side. Images are read one at a time. */
export async function* archiveFiles(
  { events, timeZone, language = readersLanguage(), image, giveWay }: ArchiveSource,
  folder = '',
): AsyncGenerator<ArchiveFile> {
  const sorted = events.map(withInertText).sort(oldestFirst);
  const text = [inLanguage(language, () => eventText.timesAreIn({ timeZone }))];
  for (const event of sorted) {
    await giveWay?.();
    text.push(inLanguage(language, () => asText(event, timeZone)));
  }
  yield { name: `${folder}record.txt`, input: `${text.join('\n')}\n` };
  yield { name: `${folder}record.json`, input: JSON.stringify(sorted, null, 1) };
  for (const event of sorted.filter(({ type }) => type === 'screenshot')) {
    const input = await image(event.id);
    if (input) yield { name: folder + imageName(event), input };
  }
}

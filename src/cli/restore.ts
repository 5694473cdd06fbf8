import { resolve } from 'node:path';
import { Command } from 'commander';
import { type Restored, restore } from '../hub/store/restore.ts';
import { cliText } from '../messages/cli.ts';
import { momentWords, nameList } from '../messages/format.ts';
import { dataOption } from './serve-options.ts';

export function restoredWords({ madeAt, timeZone, people }: Restored, folder: string): string {
  const moment = momentWords(madeAt, timeZone);
  return cliText.restore.restored({ folder, moment, count: people.length, people: nameList(people) });
}

export const restoreCommand = (): Command =>
  new Command('restore')
    .description(cliText.restore.about())
    .argument('<file>', cliText.restore.file())
    .addOption(dataOption())
    .action(async (file: string, { data }: { data: string }) => {
      console.log(restoredWords(await restore(resolve(file), data), data));
      console.log(cliText.restore.start());
      console.log(cliText.restore.redo());
    });

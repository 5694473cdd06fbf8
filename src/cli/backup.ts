import { resolve } from 'node:path';
import { Command } from 'commander';
import { backUp } from '../hub/store/backup.ts';
import { cliText } from '../messages/cli.ts';
import { dataOption } from './serve-options.ts';

export async function saveBackup(data: string, file: string): Promise<void> {
  await backUp(data, file);
  console.log(cliText.backup.saved({ file }));
  console.log(cliText.backup.told());
}

export const backupCommand = (): Command =>
  new Command('backup')
    .description(cliText.backup.about())
    .argument('<file>', cliText.backup.file())
    .addOption(dataOption())
    .action((file: string, { data }: { data: string }) => saveBackup(data, resolve(file)));

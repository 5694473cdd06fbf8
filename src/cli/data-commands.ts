import { resolve } from 'node:path';
import { Command } from 'commander';
import { listParents, nameKey, setPassword } from '../hub/accounts/parents.ts';
import { backUp, restore } from '../hub/store/backup.ts';
import { openExistingStore } from '../hub/store/open.ts';
import { momentWords, nameList } from '../messages/format.ts';
import { NewPassword } from '../protocol/dashboard.ts';
import { Problem } from '../protocol/problem.ts';
import type { Parent } from '../schema/fields.ts';
import { askSecretly } from './prompt.ts';
import { dataOption } from './serve-options.ts';

interface Flags {
  data: string;
}

const backupCommand = (): Command =>
  new Command('backup')
    .description('save the whole hub to one file, even while it runs')
    .argument('<file>', 'where to save it')
    .addOption(dataOption())
    .action(async (file: string, { data }: Flags) => {
      await backUp(data, resolve(file));
      console.log(`Saved ${resolve(file)}. Anyone who has this file can read the record, so keep it private.`);
      console.log('Each child’s record now says that a backup was made.');
    });

const restoreCommand = (): Command =>
  new Command('restore')
    .description('make a hub’s data folder from a backup')
    .argument('<file>', 'a file made by “porchlight backup”')
    .addOption(dataOption())
    .action(async (file: string, { data }: Flags) => {
      const { madeAt, timeZone, people } = await restore(resolve(file), data);
      const family = nameList(people) || 'no accounts';
      console.log(`Restored the hub to ${data} as it was at ${momentWords(madeAt, timeZone)}, with ${family}.`);
      console.log('Start the hub, and devices will send again what the backup lacks.');
      console.log('If you have since deleted a child, removed or paired a device, or changed a password, do it again.');
    });

function chooseParent(parents: Parent[], name: string | undefined): Parent {
  const [parent, another] = name ? parents.filter((each) => nameKey(each.name) === nameKey(name.trim())) : parents;
  if (parent && !another) return parent;
  if (parents.length === 0)
    throw new Problem('not_found', 'This hub has no parent yet. Run “porchlight serve” and open its link.');
  throw new Problem(
    'not_found',
    `Give the name of a parent. This hub has ${nameList(parents.map((each) => each.name))}.`,
  );
}

const resetPasswordCommand = (): Command =>
  new Command('reset-password')
    .description('set a parent’s password, and sign them out everywhere')
    .argument('[name]', 'which parent, if there are several')
    .addOption(dataOption())
    .action(async (name: string | undefined, { data }: Flags) => {
      const { db } = await openExistingStore(data);
      const parent = chooseParent(await listParents(db), name);
      const typed = NewPassword.safeParse(await askSecretly(`New password for ${parent.name}: `));
      if (!typed.success)
        throw new Problem('bad_password', `The password ${typed.error.issues[0]?.message}. Nothing was changed.`);
      await setPassword(db, parent, typed.data);
      await db.destroy();
      console.log(`${parent.name} can now sign in with the new password.`);
    });

export const dataCommands = (): Command[] => [backupCommand(), restoreCommand(), resetPasswordCommand()];

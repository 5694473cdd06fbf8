import type { Kysely, Migration } from 'kysely';
import { createTables, zero } from './first-tables.ts';

async function addMailbox({ schema }: Kysely<unknown>): Promise<void> {
  const steps = [
    schema.alterTable('settings').addColumn('mailbox', 'text'),
    schema.alterTable('devices').addColumn('waiting_screenshots', 'integer', zero),
    schema.alterTable('devices').addColumn('complete_at', 'integer'),
    schema.alterTable('device_keys').renameColumn('fate', 'state'),
    schema.alterTable('device_keys').addColumn('mailbox', 'text'),
    schema.alterTable('device_keys').addColumn('letter_nonce', 'text'),
    schema.alterTable('device_keys').addColumn('direct_counter', 'integer', zero),
    schema.alterTable('undelivered').addColumn('sent', 'integer', zero),
    schema
      .alterTable('channels')
      .addColumn('child_id', 'text', (column) => column.references('children.id').onDelete('cascade')),
    schema.alterTable('channels').addColumn('evening', 'integer', zero),
    schema.alterTable('channels').addColumn('exposed', 'integer', zero),
  ];
  for (const step of steps) await step.execute();
}

/** Run in the order of their names. One that has been released is never edited. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-tables': { up: createTables },
  '002-mailbox': { up: addMailbox },
};

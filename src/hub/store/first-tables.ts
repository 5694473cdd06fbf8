import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

export const key: Column = (column) => column.primaryKey().notNull();
export const required: Column = (column) => column.notNull();
const unique: Column = (column) => column.notNull().unique();
export const zero: Column = (column) => column.notNull().defaultTo(0);
export const partOf =
  (owner: string): Column =>
  (column) =>
    column.notNull().references(owner).onDelete('cascade');

export async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  const steps = [
    schema
      .createTable('settings')
      .addColumn('hub_id', 'text', key)
      .addColumn('epoch', 'text', required)
      .addColumn('setup_token', 'text', required)
      .addColumn('time_zone', 'text', required),
    schema
      .createTable('parents')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', required)
      .addColumn('name_key', 'text', unique)
      .addColumn('password', 'text', required),
    schema
      .createTable('sessions')
      .addColumn('token_hash', 'text', key)
      .addColumn('parent_id', 'text', partOf('parents.id'))
      .addColumn('expires_at', 'integer', required),
    schema.createTable('invitations').addColumn('token_hash', 'text', key).addColumn('expires_at', 'integer', required),
    schema
      .createTable('children')
      .addColumn('id', 'text', key)
      .addColumn('name', 'text', required)
      .addColumn('name_key', 'text', unique),
    schema
      .createTable('pairing_codes')
      .addColumn('id', 'text', key)
      .addColumn('child_id', 'text', partOf('children.id'))
      .addColumn('code', 'blob', required)
      .addColumn('expires_at', 'integer', required)
      .addColumn('claim', 'text'),
    schema
      .createTable('devices')
      .addColumn('id', 'text', key)
      .addColumn('child_id', 'text', partOf('children.id'))
      .addColumn('code_id', 'text', unique)
      .addColumn('name', 'text', required)
      .addColumn('status', 'text')
      .addColumn('ended', 'integer', zero)
      .addColumn('last_heard_at', 'integer')
      .addColumn('silent_for', 'integer', zero)
      .addColumn('catching_up_until', 'integer', zero)
      .addColumn('digest_week', 'text')
      .addColumn('hub_seq', 'integer', zero)
      .addColumn('revision', 'integer', zero),
    schema
      .createTable('device_keys')
      .addColumn('device_id', 'text', key)
      .addColumn('secret', 'blob', required)
      .addColumn('counter', 'integer', zero)
      .addColumn('fate', 'text', (column) => column.notNull().defaultTo('paired'))
      .addColumn('forget_at', 'integer'),
    schema
      .createTable('viewers')
      .addColumn('device_id', 'text', partOf('devices.id'))
      .addColumn('parent_id', 'text', partOf('parents.id'))
      .addPrimaryKeyConstraint('viewers_key', ['device_id', 'parent_id']),
    schema
      .createTable('events')
      .addColumn('n', 'integer', key)
      .addColumn('device_id', 'text', partOf('devices.id'))
      .addColumn('id', 'text', required)
      .addColumn('type', 'text', required)
      .addColumn('at', 'integer', required)
      .addColumn('body', 'text', required)
      .addColumn('arrived_at', 'integer')
      .addUniqueConstraint('events_once', ['device_id', 'id']),
    schema.createIndex('events_by_time').on('events').columns(['device_id', 'at']),
    schema.createIndex('events_by_type').on('events').columns(['device_id', 'type', 'at']),
    schema
      .createTable('images')
      .addColumn('event', 'integer', (column) => partOf('events.n')(column).primaryKey())
      .addColumn('bytes', 'blob', required),
    schema
      .createTable('undelivered')
      .addColumn('event', 'integer', (column) => partOf('events.n')(column).primaryKey())
      .addColumn('device_id', 'text', required),
    schema.createIndex('undelivered_by_device').on('undelivered').column('device_id'),
    schema
      .createTable('looks')
      .addColumn('device_id', 'text', partOf('devices.id'))
      .addColumn('parent_id', 'text', partOf('parents.id'))
      .addColumn('visit', 'text', required)
      .addColumn('screenshot', 'text', required)
      .addColumn('at', 'integer', required)
      .addColumn('reported', 'integer', zero)
      .addPrimaryKeyConstraint('looks_key', ['device_id', 'visit', 'screenshot']),
    schema
      .createTable('channels')
      .addColumn('id', 'text', key)
      .addColumn('parent_id', 'text', partOf('parents.id'))
      .addColumn('settings', 'blob', required)
      .addColumn('failures', 'integer', zero)
      .addColumn('last_failure', 'text')
      .addColumn('next_try_at', 'integer', zero)
      .addColumn('last_sent_at', 'integer'),
    schema
      .createTable('deliveries')
      .addColumn('event', 'integer', partOf('events.n'))
      .addColumn('channel_id', 'text', partOf('channels.id'))
      .addPrimaryKeyConstraint('deliveries_key', ['event', 'channel_id']),
  ];
  for (const step of steps) await step.execute();
}

import type { ColumnType, Generated, Kysely } from 'kysely';

/** libsql takes a Buffer and gives back an ArrayBuffer. */
type Encrypted = ColumnType<ArrayBuffer, Buffer, Buffer>;
type Flag = Generated<0 | 1>;

export interface Tables {
  settings: {
    hub_id: string;
    epoch: string;
    setup_token: string;
    time_zone: string;
    mailbox: string | null;
    /** JSON: what the hub knows of the time. */
    clock: string | null;
  };
  parents: {
    id: string;
    name: string;
    name_key: string;
    password: string;
    /** Of their alerts. It follows their browser's setting until they choose one. */
    language: Generated<string>;
    chose_language: Flag;
  };
  sessions: { token_hash: string; parent_id: string; expires_at: number };
  invitations: { token_hash: string; expires_at: number; parent_id: string | null };
  /** One row for each place that it has yet to reach: a parent's dashboard, or else one of their channels. */
  family_news: {
    id: string;
    parent_id: string;
    at: number;
    body: string;
    channel_id: string | null;
    /** Of a channel that was deleted with the child whom the news is about. */
    settings: Encrypted | null;
    failures: Generated<number>;
    tried_at: number | null;
  };
  children: { id: string; name: string; name_key: string };
  pairing_codes: {
    id: string;
    child_id: string;
    code: Encrypted;
    expires_at: number;
    claim: string | null;
    /** The child pressed “Not now”, which frees the code. */
    declined: Flag;
  };
  devices: {
    id: string;
    child_id: string;
    code_id: string;
    name: string;
    /** JSON, and null until the child agrees. */
    status: string | null;
    ended: Flag;
    last_heard_at: number | null;
    /** How long the hub has been running since it last heard from the device. */
    silent_for: Generated<number>;
    /** Alerts wait while a backlog is arriving, so that it makes one summary. */
    catching_up_until: Generated<number>;
    waiting_screenshots: Generated<number>;
    /** The hub has all that the device had recorded by then. */
    complete_at: number | null;
    digest_week: string | null;
    hub_seq: Generated<number>;
    revision: Generated<number>;
  };
  /** A key outlives its device, because news of a removal has to be sealed too. */
  device_keys: {
    device_id: string;
    secret: Encrypted;
    counter: Generated<number>;
    state: Generated<'paired' | 'removed' | 'deleted'>;
    /** The server that its agreement names. */
    mailbox: string | null;
    /** Of its latest letter, unless it has synced directly since. */
    letter_nonce: string | null;
    /** A letter with a lower counter holds nothing that the hub lacks. */
    direct_counter: Generated<number>;
    /** The earlier device whose place this one takes when the child agrees. */
    returns_as: string | null;
    /** Until then, a removed device may hand over what it hadn't sent. */
    hand_over_until: number | null;
    /** JSON: the runs of the worker that its latest request named. */
    runs: string | null;
    forget_at: number | null;
  };
  viewers: { device_id: string; parent_id: string };
  events: {
    n: Generated<number>;
    device_id: string;
    id: string;
    type: string;
    at: number;
    body: string;
    /** Set when a wrong clock stamped `at`, so that it expires neither early nor late. */
    arrived_at: number | null;
  };
  images: { event: number; bytes: Encrypted };
  undelivered: { event: number; device_id: string; sent: Flag };
  looks: { device_id: string; parent_id: string; visit: string; screenshot: string; at: number; reported: Flag };
  /** The child's notes, proposals and answers that a parent has read. */
  read_marks: { event: number; parent_id: string };
  channels: {
    id: string;
    parent_id: string;
    settings: Encrypted;
    failures: Generated<number>;
    last_failure: string | null;
    next_try_at: Generated<number>;
    last_sent_at: number | null;
    /** Set when it is for one child's alerts alone. */
    child_id: string | null;
    /** VPN alerts wait for one summary in the evening. */
    evening: Flag;
    /** A device that knew its topic has since been removed. */
    exposed: Flag;
  };
  deliveries: { channel_id: string; event: number };
}

export type Database = Kysely<Tables>;

import type { Terms } from '../agreement/terms.ts';
import { type Baseline, EMPTY_BASELINE } from '../detection/addresses.ts';
import type { Uplink } from '../detection/network.ts';
import { type Signal, unknownVerdict } from '../detection/verdict.ts';
import type { Parent, Side } from '../schema/fields.ts';
import { stamp } from '../wording/events.ts';
import type { EventBody, RecordEvent } from './event.ts';
import type { Status } from './status.ts';

export interface KnownNetwork {
  /** Keyed hashes. Empty while the device can't tell where it is. */
  links: Uplink[];
  notices: string[];
  quietUses: number;
  /** The notice by which a parent marked it "VPN expected here". */
  markedBy?: string;
}

/** What the rules remember that never leaves the device. */
export interface Memory {
  baseline: Baseline;
  openedBy?: Signal;
  alertedAt: Partial<Record<Side, number>>;
  here: KnownNetwork;
  elsewhere: KnownNetwork[];
  used: { day: string; bytes: number; minutes: number };
  failedCaptures: number;
  /** Absent until a companion has been seen. */
  companionMisses?: number;
  endRecorded: boolean;
}

/** Every rule is a function from one ledger to the next. The store commits `fresh` and the rest together. */
export interface Ledger {
  status: Status;
  memory: Memory;
  seq: number;
  fresh: RecordEvent[];
}

export function record(ledger: Ledger, body: EventBody, at: number): Ledger {
  const seq = ledger.seq + 1;
  return { ...ledger, seq, fresh: [...ledger.fresh, stamp(body, 'device', seq, at)] };
}

export const withStatus = (ledger: Ledger, change: Partial<Status>): Ledger => ({
  ...ledger,
  status: { ...ledger.status, ...change },
});

export const withMemory = (ledger: Ledger, change: Partial<Memory>): Ledger => ({
  ...ledger,
  memory: { ...ledger.memory, ...change },
});

export interface Offer {
  childName: string;
  parents: Parent[];
  terms: Terms;
}

export function blankLedger({ childName, parents, terms }: Offer): Ledger {
  return {
    seq: 0,
    fresh: [],
    status: {
      childName,
      parents,
      terms,
      parentsAsking: [],
      proposals: [],
      left: false,
      pausedUntil: null,
      verdict: unknownVerdict('not_checked'),
      vpnSince: null,
      notice: null,
      quiet: { child: null, parent: null },
      expected: [],
      oftenQuiet: null,
      usedUp: null,
      gaps: [],
      companion: false,
      pinned: false,
    },
    memory: {
      baseline: EMPTY_BASELINE,
      alertedAt: {},
      here: { links: [], notices: [], quietUses: 0 },
      elsewhere: [],
      used: { day: '', bytes: 0, minutes: 0 },
      failedCaptures: 0,
      endRecorded: false,
    },
  };
}

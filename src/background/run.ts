import { randomToken } from '../protocol/seal.ts';

/** Names this run of the worker, by which the hub tells a browser from a copy of it. Short, since letters carry several. */
export const RUN = randomToken().slice(0, 12);

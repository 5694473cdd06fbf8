import { randomUUID } from 'node:crypto';

/** For a hub that has lost entries. Devices answer by sending their record again, but looks don't come back. */
export const epochAfterLoss = (now: number): string => `${randomUUID()}_${Math.round(now)}`;

/** When the hub last lost entries, if it ever has. The epoch carries this since a restore can't add a column to hold it. */
export function lossBefore(epoch: string): number | undefined {
  const [, at] = epoch.split('_');
  return at === undefined ? undefined : Number(at);
}

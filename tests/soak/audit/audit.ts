import { auditAlerts } from './alerts.ts';
import { auditEvents } from './events.ts';
import { auditImages } from './images.ts';
import { settle } from './settle.ts';

/** How many there are of each, most first. */
export function tally(names) {
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}

/** `broken` has each promise that wasn't kept, with its cases. */
export async function audit(household, life) {
  const records = await settle(household);
  const alerts = await auditAlerts(household, records);
  // Last, because it looks at every image.
  const images = await auditImages(household, records, life);
  const promises = { ...auditEvents(records, life), ...alerts.promises, ...images.promises };
  return {
    total: records.onDevice.length,
    events: tally(records.onDevice.map(({ type }) => type)),
    alerts: alerts.figures,
    images: images.figures,
    broken: Object.fromEntries(Object.entries(promises).filter(([, cases]) => cases.length > 0)),
  };
}

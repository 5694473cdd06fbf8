import type { Terms } from './terms.ts';

/** Places to start from. They leave alone whatever a family has made its own, and how long the record is kept. */
export const PRESETS = {
  light: { pictures: false, intervalMinutes: 10 },
  usual: { pictures: true, detail: 'blurred', intervalMinutes: 5 },
  detailed: { pictures: true, detail: 'readable', intervalMinutes: 3 },
} satisfies Record<string, Partial<Terms>>;
export type Preset = keyof typeof PRESETS;

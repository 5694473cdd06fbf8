export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

export function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? Number.NaN) + (sorted[sorted.length >> 1] ?? Number.NaN)) / 2;
}

export const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
export const megabytes = (bytes: number): string => `${(bytes / 1_000_000).toFixed(1)} MB`;
export const milliseconds = (time: number): string => `${time.toFixed(1)} ms`;

type Sides<Each> = Record<'product' | 'baseline', Each>;

/** The median of each side. They take turns at going first, so that the machine's other work falls on both alike. */
export async function inTurns<Side>(
  { warmUps, rounds }: { warmUps: number; rounds: number },
  sides: Sides<Side>,
  measure: (side: Side, round: number) => Promise<number>,
): Promise<Sides<number>> {
  const samples: Sides<number[]> = { product: [], baseline: [] };
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const side of round % 2 ? (['product', 'baseline'] as const) : (['baseline', 'product'] as const)) {
      const sample = await measure(sides[side], round);
      if (round >= warmUps) samples[side].push(sample);
    }
  }
  return { product: median(samples.product), baseline: median(samples.baseline) };
}

/** A line of the table. */
export interface Result {
  what: string;
  figure: string;
  baseline: string;
  target: string;
  met: boolean;
}

interface Comparison extends Sides<number> {
  what: string;
  against: string;
  unit(figure: number): string;
}

/** For a figure that may be `most` times its baseline. */
export function atMostTimes(most: number, { what, against, unit, product, baseline }: Comparison): Result {
  return {
    what,
    figure: `${unit(product)}, ${(product / baseline).toFixed(2)}×`,
    baseline: `${unit(baseline)}, ${against}`,
    target: `at most ${most}×`,
    met: product <= most * baseline,
  };
}

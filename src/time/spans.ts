export interface Span {
  from: number;
  to: number;
}

export const isIn = ({ from, to }: Span, at: number): boolean => from <= at && at < to;

/** The parts of `spans` that lie inside `within`. */
export const clipped = (spans: Span[], within: Span): Span[] =>
  spans
    .filter(({ from, to }) => to >= within.from && from < within.to)
    .map(({ from, to }) => ({ from: Math.max(from, within.from), to: Math.min(to, within.to) }));

export const totalTime = (spans: Span[]): number =>
  spans.reduce((sum, { from, to }) => sum + Math.max(0, to - from), 0);

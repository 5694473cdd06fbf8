import pTimeout from 'p-timeout';

/** Rejects if the browser doesn't answer in time, as it doesn't for a minimised window or a page behind a dialog. */
export function withTimeout<Result>(milliseconds: number, work: Promise<Result>): Promise<Result> {
  return pTimeout(work, { milliseconds });
}

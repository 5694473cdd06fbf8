import * as z from 'zod/mini';
import { browser } from '../device/browser.ts';
import { withTimeout } from '../device/timeout.ts';
import { Frame } from '../privacy/frame.ts';
import { SECOND } from '../time/time.ts';
import { describeFrame } from './describe-frame.ts';

const Results = z.array(z.object({ result: Frame }));

/** Empty if the browser keeps extensions out of the page, or any frame that it can enter doesn't answer. */
export async function readFrames(tabId: number): Promise<Frame[]> {
  const reading = browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    func: describeFrame,
    injectImmediately: true,
  });
  const results = await withTimeout(3 * SECOND, reading).catch(() => []);
  return Results.safeParse(results).data?.map(({ result }) => result) ?? [];
}

import * as z from 'zod/mini';
import { browser } from '../device/browser.ts';
import type { Frame } from '../privacy/private-pages.ts';

/** Runs inside each frame of the page, so it can use nothing from outside itself. It changes nothing there. */
function describeFrame(): Frame {
  const elements: Element[] = [];
  const roots: (Document | ShadowRoot)[] = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll('*')) {
      const closed = element instanceof HTMLElement && chrome.dom?.openOrClosedShadowRoot(element);
      // Firefox gives extensions a property where Chromium has the function.
      const inner = 'openOrClosedShadowRoot' in element ? element.openOrClosedShadowRoot : closed;
      if (inner instanceof ShadowRoot) roots.push(inner);
      if (element.matches('input, textarea, iframe, frame, embed, object')) elements.push(element);
    }
  }

  const fields = elements.filter(
    (element) => element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement,
  );
  const secret = /password|passwd|one-time-code|\bcc-|card.?(num|no\b)|credit.?card|\bcv[cv]/i;
  const shown = fields.filter((field) => field.getClientRects().length > 0);
  return {
    url: location.href,
    title: document.title,
    referrer: document.referrer,
    embedded: elements
      .flatMap((element) => ('src' in element ? element.src : element.getAttribute('data')) ?? [])
      .map(String),
    searches: shown
      .filter((field) =>
        field.matches('[type=search], [role=combobox], [role=searchbox], [role=search] *, [name=q], [name=query]'),
      )
      .map((field) => field.value),
    showsSecretField: shown.some((field) =>
      secret.test([field.type, field.name, field.id, field.placeholder, field.getAttribute('autocomplete')].join(' ')),
    ),
    isPorchlight: document.querySelector('meta[name="application-name"][content="Porchlight"]') !== null,
  };
}

const Results = z
  .array(
    z.object({
      result: z.object({
        url: z.string(),
        title: z.string(),
        referrer: z.string(),
        embedded: z.array(z.string()),
        searches: z.array(z.string()),
        showsSecretField: z.boolean(),
        isPorchlight: z.boolean(),
      }),
    }),
  )
  .check(z.minLength(1));

/** Throws if any frame that it can enter doesn't answer. */
export async function readFrames(tabId: number): Promise<Frame[]> {
  const results = await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    func: describeFrame,
    injectImmediately: true,
  });
  return Results.parse(results).map(({ result }) => result);
}

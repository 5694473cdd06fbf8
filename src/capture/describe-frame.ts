import type { Frame } from '../privacy/frame.ts';

declare global {
  /** The address at which this document was opened from help. Only the extension's scripts can see it. */
  var openedFromHelpAt: string | undefined;
}

/** Runs inside each frame of the page, so it can use nothing from outside itself. It changes nothing there. */
export async function describeFrame(): Promise<Frame> {
  const SECRET = /password|passwd|one-time-code|\bcc-|card.?(num|no\b)|credit.?card|\bcv[cv]/i;
  const ONE_LINE = 'input[type=text], input[type=search], input:not([type]), input[type=""]';
  const TALL_BOX =
    ':is(textarea, [contenteditable]):is([role=combobox], [role=searchbox], [name=q], [name=query], search *, [role=search] *)';
  const LABELS = ['type', 'name', 'id', 'class', 'role', 'placeholder', 'aria-label', 'title', 'enterkeyhint'];

  const roots: (Document | ShadowRoot)[] = [document];
  for (const root of roots) {
    for (const element of root.querySelectorAll('*')) {
      const closed = element instanceof HTMLElement && chrome.dom?.openOrClosedShadowRoot(element);
      // Firefox gives extensions a property where Chromium has the function.
      const inner = 'openOrClosedShadowRoot' in element ? element.openOrClosedShadowRoot : closed;
      if (inner instanceof ShadowRoot) roots.push(inner);
    }
  }
  const all = <Found extends Element = HTMLElement>(selector: string): Found[] =>
    roots.flatMap((root) => [...root.querySelectorAll<Found>(selector)]);
  const attributes = (element: Element, names: string[]): string =>
    names.flatMap((name) => element.getAttribute(name) ?? []).join(' ');
  const textOf = (element: Element): string => (element.textContent ?? '').trim().slice(0, 600);
  const captionOf = (field: HTMLInputElement): string => [...(field.labels ?? [])].map(textOf).join(' ');

  const secrets = all<HTMLInputElement>('input, textarea').filter((field) =>
    SECRET.test(
      `${attributes(field, ['type', 'name', 'id', 'placeholder', 'autocomplete', 'aria-label'])} ${captionOf(field)}`,
    ),
  );
  const frames = all<HTMLIFrameElement>('iframe, frame');
  const playing = all<HTMLVideoElement>('video').filter(
    (video) => !video.paused && !video.ended && video.readyState > 1,
  );

  // The browser works out clipping and scrolling when it next draws. It may never draw a frame that is out of sight.
  const measured = await new Promise<IntersectionObserverEntry[]>((resolve) => {
    const finish = (entries: IntersectionObserverEntry[]): void => {
      observer.disconnect();
      resolve(entries);
    };
    const observer = new IntersectionObserver(finish);
    const targets = [...secrets, ...frames, ...playing, ...(window === top ? [document.documentElement] : [])];
    for (const target of targets) observer.observe(target);
    if (targets.length === 0) finish([]);
    else setTimeout(() => finish([]), 500);
  });
  // Firefox leaves these two ways of hiding out of its measure. A dialog is drawn outside whatever holds it.
  function isClippedAway(element: Element | null): boolean {
    if (!element || element.matches(':modal, :popover-open')) return false;
    const { clip, clipPath, position } = getComputedStyle(element);
    const isCutOut = /absolute|fixed/.test(position) && /^rect\(([01]px,? ?){4}\)$/.test(clip);
    return (
      isCutOut || /^(inset\((50|100)%\)|circle\(0(px|%)[ )])/.test(clipPath) || isClippedAway(element.parentElement)
    );
  }
  function isInSight(element: Element): boolean {
    const { width, height } =
      measured.find(({ target }) => target === element)?.intersectionRect ?? element.getBoundingClientRect();
    // A field in use may be transparent, with its digits drawn in boxes beneath it.
    const isInUse = element.matches(':focus');
    return (
      width > 2 &&
      height > 2 &&
      !isClippedAway(element) &&
      element.checkVisibility({ checkOpacity: !isInUse, checkVisibilityCSS: true })
    );
  }

  const indexIn = (outer: Window, inner: Window | null): number =>
    Array.from({ length: outer.length }, (_, index) => outer[index]).indexOf(inner ?? undefined);
  const placeOf = (inner: Window): number[] =>
    inner === inner.parent ? [] : [...placeOf(inner.parent), indexIn(inner.parent, inner)];

  const fields = all<HTMLInputElement>(`${ONE_LINE}, ${TALL_BOX}`).filter((field) => !secrets.includes(field));
  const laidOut = fields.filter((field) => field.getClientRects().length > 0);
  const typedIn = (field: HTMLInputElement): string => (field.value ?? textOf(field)).trim();
  const boxes = fields.filter(typedIn).map((field) => ({
    text: typedIn(field),
    labels: [
      attributes(field, LABELS),
      field.closest('search, [role=search]') ? 'search' : '',
      field.form?.getAttribute('action'),
      captionOf(field),
    ].join(' '),
    alone: laidOut.includes(field) && laidOut.filter(({ form }) => form === field.form).length === 1,
  }));

  return {
    place: placeOf(window),
    hiddenFrames: frames.filter((frame) => !isInSight(frame)).map((frame) => indexIn(window, frame.contentWindow)),
    openedAt: performance.timeOrigin,
    // A page with nothing of its own to draw reports no paint. The last page's pixels don't outlast a few seconds.
    painted:
      document.readyState === 'complete' ||
      performance.getEntriesByType('paint').length > 0 ||
      (document.readyState === 'interactive' && measured.length > 0 && performance.now() > 10_000),
    url: location.href,
    title: document.title,
    descriptions: [
      ...all('meta:is([name=description i], [property="og:description"], [property="og:site_name"])').map((meta) =>
        attributes(meta, ['content']),
      ),
      ...all('h1').slice(0, 1).map(textOf),
    ],
    referrer: document.referrer,
    openedFromHelp: globalThis.openedFromHelpAt === location.href.split('#')[0],
    embedded: all('iframe, frame, embed, object').flatMap((element) =>
      'src' in element ? String(element.src) : (element.getAttribute('data') ?? []),
    ),
    boxes,
    calls: all('a:is([href^="tel:" i], [href^="sms:" i])').map((link) => ({
      number: attributes(link, ['href']).slice(4),
      label: textOf(link),
    })),
    controls: [
      ...new Set([
        ...all('a, button, [role=button]')
          .map((control) => attributes(control, ['aria-label']) || textOf(control))
          .filter((label) => label.length < 40),
        ...all(':is([class*=exit i], [id*=exit i], [class*=escape i], [id*=escape i])').map((element) =>
          attributes(element, ['id', 'class']),
        ),
      ]),
    ],
    showsSecretField: secrets.some(isInSight),
    videos: playing.filter(isInSight).map((video) => ({
      audible:
        !video.muted &&
        video.volume > 0 &&
        Boolean(Reflect.get(video, 'mozHasAudio') ?? Reflect.get(video, 'webkitAudioDecodedByteCount')),
      loops: video.loop,
      // A live stream lasts for ever, which JSON can't say.
      seconds: Math.min(video.duration || 0, 86_400),
      width: video.clientWidth,
    })),
    isPorchlight: document.querySelector('meta[name="application-name"][content="Porchlight"]') !== null,
  };
}

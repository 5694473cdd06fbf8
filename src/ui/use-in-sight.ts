import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Whether this tab is the one in front, in a window that is showing. */
export function usePageShowing(): boolean {
  const [, redraw] = useState(document.hidden);
  useEffect(() => {
    const onChange = (): void => redraw(document.hidden);
    document.addEventListener('visibilitychange', onChange);
    return () => document.removeEventListener('visibilitychange', onChange);
  }, []);
  return !document.hidden;
}

/** Whether an element has been on the screen yet. */
export function useHasBeenInSight(element: RefObject<Element | null>): boolean {
  const [seen, setSeen] = useState(false);
  const showing = usePageShowing();
  useEffect(() => {
    if (seen || !showing || !element.current) return undefined;
    const observer = new IntersectionObserver((changes) => {
      if (!document.hidden && changes.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [seen, showing]);
  return seen;
}

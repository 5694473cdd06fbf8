import { useEffect, useState } from 'preact/hooks';
import { useLocation as useRoute } from 'preact-iso';

/** The page's address, in a component that is drawn again when it changes. preact-iso follows all of it but the hash. */
export function useLocation(): URL {
  useRoute();
  const [, redraw] = useState('');
  useEffect(() => {
    const onChange = (): void => redraw(location.href);
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  }, []);
  return new URL(location.href);
}

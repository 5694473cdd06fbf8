import { browser } from './browser.ts';

/** The address of the hub whose install page is open, unless there is none or more than one. */
export async function hubOfInstallPage(): Promise<string | undefined> {
  const tabs = await browser.tabs.query({ url: ['*://*/install', '*://*/install?*'] });
  const hubs = new Set(
    tabs.flatMap(({ url, title }) => (url && title?.includes('Porchlight') ? new URL(url).origin : [])),
  );
  return hubs.size === 1 ? [...hubs][0] : undefined;
}

export function onReturnToPage(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Asks the worker, from any page of the extension. Throws unless it says that it is done. */
export async function command(page, message) {
  const reply = await page.evaluate((sent) => chrome.runtime.sendMessage(sent), message);
  if (reply.error) throw Object.assign(new Error(reply.error.message), reply.error);
  return reply;
}

/** Does what the child's buttons do. */
export async function act(page, action) {
  await command(page, { type: 'act', action });
}

export const writeNote = (page, text) => act(page, { type: 'note', about: 'today', text });

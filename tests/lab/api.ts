/** Calls the hub's API from a page of the dashboard, since the test itself is outside the lab's networks. */
export const callFrom = (page, path, body?, method = 'POST') =>
  page.evaluate(
    async (url, request) => {
      const reply = await (await fetch(url, request)).json();
      if (reply.error) throw new Error(reply.error.message);
      return reply;
    },
    path,
    body ? { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) } : {},
  );

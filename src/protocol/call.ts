/** What `fetch` takes. Not a Request, whose signal Node forgets once it is garbage, so that nothing could time out. */
export type Call = [url: string, init: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> }];

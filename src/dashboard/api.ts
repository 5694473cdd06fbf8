import * as z from 'zod/mini';
import { Problem, readProblem } from '../protocol/problem.ts';

type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';

const sessionNews = new EventTarget();

export function onSessionChange(listener: () => void): () => void {
  sessionNews.addEventListener('change', listener);
  return () => sessionNews.removeEventListener('change', listener);
}

export function sessionChanged(): void {
  sessionNews.dispatchEvent(new Event('change'));
}

export async function send(method: Method, path: string, body?: object): Promise<unknown> {
  const json = body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, { method, ...json }).catch(() => undefined);
  const reply: unknown = await response?.json().catch(() => undefined);
  if (response?.ok) return reply;
  const error = readProblem(reply);
  if (!error)
    throw new Problem('unreachable', 'The hub isn’t answering. Check that its computer is awake and on this network.');
  if (error.code === 'signed_out') sessionChanged();
  throw error;
}

export async function get<Schema extends z.ZodMiniType>(schema: Schema, path: string): Promise<z.infer<Schema>> {
  return z.parse(schema, await send('GET', path));
}

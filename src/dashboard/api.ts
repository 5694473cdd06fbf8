import * as z from 'zod/mini';
import { accountText } from '../messages/account.ts';
import { language } from '../messages/language.ts';
import { Problem, readProblem } from '../protocol/problem.ts';
import { forPeople } from '../ui/form-faults.ts';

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
  const headers = { 'Porchlight-Language': language(), ...(body && { 'content-type': 'application/json' }) };
  const response = await fetch(`/api/${path}`, { method, headers, body: JSON.stringify(body) }).catch(() => undefined);
  const reply: unknown = await response?.json().catch(() => undefined);
  if (response?.ok) return reply;
  const error = readProblem(reply);
  if (!error) throw new Problem('unreachable', accountText.hubSilent());
  if (error.code === 'signed_out') sessionChanged();
  throw new Problem(error.code, forPeople(error), { field: error.field });
}

export async function get<Schema extends z.ZodMiniType>(schema: Schema, path: string): Promise<z.infer<Schema>> {
  return z.parse(schema, await send('GET', path));
}

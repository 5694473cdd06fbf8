import { AsyncLocalStorage } from 'node:async_hooks';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { findLanguageBy, Language } from '../../messages/language.ts';
import { addAllTranslations } from '../../messages/translations/all.ts';

const asked = new AsyncLocalStorage<Language>();

function inAskedLanguage({ headers }: FastifyRequest, _reply: FastifyReply, goOn: () => void): void {
  asked.run(Language.safeParse(headers['porchlight-language']).data ?? 'en', goOn);
}

/** Not by Accept-Language, which a browser sends unasked: a program gets English unless it says otherwise. */
export function answerInAskedLanguage(app: FastifyInstance): void {
  addAllTranslations();
  findLanguageBy(() => asked.getStore() ?? 'en');
  app.addHook('onRequest', inAskedLanguage);
  // Reading a body loses the context.
  app.addHook('preValidation', inAskedLanguage);
}

import * as z from 'zod/mini';
import { channelText } from '../../messages/channels.ts';
import { type Alert, alertRequest, notYetOn } from '../../protocol/alerts.ts';
import type { ChannelSettings } from '../../protocol/channels.ts';
import { readRequest } from '../../protocol/ntfy.ts';
import { Problem } from '../../protocol/problem.ts';
import { SECOND } from '../../time/time.ts';

const TIMEOUT = 15 * SECOND;
const IMPLICIT_TLS_PORT = 465;

type Settings<Kind> = Extract<ChannelSettings, { kind: Kind }>;

const failed = (why: string): Problem => new Problem('channel_failed', why);

async function sendNtfy(settings: Settings<'ntfy'>, alert: Alert): Promise<void> {
  const response = await fetch(alertRequest(settings, alert, AbortSignal.timeout(TIMEOUT))).catch(() => {
    throw failed(channelText.ntfySilent());
  });
  await response.body?.cancel();
  if (!response.ok) throw failed(channelText.ntfyRefused({ status: String(response.status) }));
}

/** Of these events, those that the channel's topic has no alert about. */
export async function notYetSent<Event extends { id: string }>(
  settings: ChannelSettings,
  events: Event[],
): Promise<Event[]> {
  if (settings.kind !== 'ntfy' || settings.token) return events;
  const topic = { ...settings, server: settings.server.replace(/\/+$/, '') };
  return notYetOn(fetch(readRequest(topic, {}, AbortSignal.timeout(TIMEOUT))), events);
}

const MailError = z.object({ code: z.enum(['EAUTH', 'ETLS', 'EENVELOPE', 'EMESSAGE']) });

async function sendEmail(settings: Settings<'email'>, { id, title, body, link }: Alert): Promise<void> {
  const { host, port, user, password, to, from = user?.includes('@') ? user : to } = settings;
  // Loaded on first use, since most hubs never send mail and it is their largest library.
  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    host,
    port,
    secure: port === IMPLICIT_TLS_PORT,
    requireTLS: Boolean(user) && !/^(localhost|127(\.\d+){3})$/.test(host),
    auth: user ? { user, pass: password } : undefined,
    connectionTimeout: TIMEOUT,
    greetingTimeout: TIMEOUT,
    socketTimeout: TIMEOUT,
  });
  await transport
    .sendMail({
      from: { name: 'Porchlight', address: from },
      to,
      subject: title,
      text: `${body}\n\n${link}\n`,
      messageId: `<${id}@porchlight.invalid>`,
    })
    .catch((error: unknown) => {
      throw failed(channelText.mail[MailError.safeParse(error).data?.code ?? 'silent']());
    });
}

export function send(settings: ChannelSettings, alert: Alert): Promise<void> {
  return settings.kind === 'ntfy' ? sendNtfy(settings, alert) : sendEmail(settings, alert);
}

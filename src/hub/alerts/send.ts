import * as z from 'zod/mini';
import type { ChannelSettings } from '../../protocol/dashboard.ts';
import { Problem } from '../../protocol/problem.ts';
import { SECOND } from '../../time/time.ts';
import type { AlertWords } from '../../wording/alerts.ts';

const TIMEOUT = 15 * SECOND;
const IMPLICIT_TLS_PORT = 465;

export interface Alert extends AlertWords {
  /** The same for each try, so that a mail server can drop a repeat. */
  id: string;
  link: string;
}

type Settings<Kind> = Extract<ChannelSettings, { kind: Kind }>;

const failed = (why: string): Problem => new Problem('channel_failed', why);

const NTFY_REFUSALS: Record<number, string> = {
  401: 'Check the access token.',
  403: 'Check that the token may publish to this topic.',
  429: 'Its limit on messages is used up for now.',
};

async function sendNtfy({ server, topic, token }: Settings<'ntfy'>, { title, body, link }: Alert): Promise<void> {
  const response = await fetch(server, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ topic, title, message: `${body}\n${link}`, click: link }),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT),
  }).catch(() => {
    throw failed('The ntfy server didn’t answer. Check its address and the hub’s connection.');
  });
  await response.body?.cancel();
  if (response.ok) return;
  throw failed(
    `The ntfy server answered ${response.status}. ${NTFY_REFUSALS[response.status] ?? 'Check its address.'}`,
  );
}

const MailError = z.object({ code: z.string() });
const MAIL_FAULTS: Record<string, string> = {
  EAUTH: 'The mail server refused the user name or password. Many providers need an app password.',
  ETLS: 'The mail server offers no encryption, so the password wasn’t sent. Try port 465 or 587.',
  EENVELOPE: 'The mail server refused the sender or the recipient. Check both addresses.',
  EMESSAGE: 'The mail server refused the message. Check the account’s sending limits.',
};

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
      const fault = MAIL_FAULTS[MailError.safeParse(error).data?.code ?? ''];
      throw failed(fault ?? 'The mail server didn’t answer, or its certificate isn’t valid. Check its name and port.');
    });
}

export function send(settings: ChannelSettings, alert: Alert): Promise<void> {
  return settings.kind === 'ntfy' ? sendNtfy(settings, alert) : sendEmail(settings, alert);
}

import type { Alert } from '../../protocol/alerts.ts';
import type { ChannelSettings } from '../../protocol/channels.ts';
import { sendEmail } from './send-email.ts';
import { notYetOnTopic, sendNtfy } from './send-ntfy.ts';

/** Of these events, those that the channel's topic has no alert about. */
export async function notYetSent<Event extends { id: string }>(
  settings: ChannelSettings,
  events: Event[],
): Promise<Event[]> {
  return settings.kind === 'ntfy' ? notYetOnTopic(settings, events) : events;
}

export function send(settings: ChannelSettings, alert: Alert): Promise<void> {
  return settings.kind === 'ntfy' ? sendNtfy(settings, alert) : sendEmail(settings, alert);
}

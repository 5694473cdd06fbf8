import type { Alert } from '../../protocol/alerts.ts';
import type { ChannelSettings } from '../../protocol/channels.ts';
import { sendEmail } from './send-email.ts';
import { sendNtfy } from './send-ntfy.ts';

export function send(settings: ChannelSettings, alert: Alert): Promise<void> {
  return settings.kind === 'ntfy' ? sendNtfy(settings, alert) : sendEmail(settings, alert);
}

import { alerts } from '../../../src/events/alerts.ts';
import { readEvent } from '../../../src/events/event.ts';
import { PHONE_TOPIC } from '../household.ts';
import { named } from './events.ts';

/** An alert's link ends with the last characters of the id of each event that it is about. */
const isAbout = ({ click }, { id }) => click.includes(id.slice(-12));

export async function auditAlerts({ mailbox }, { onHub }) {
  const shown = await mailbox.ntfy.messages(PHONE_TOPIC);
  const due = onHub.filter((event) => alerts(readEvent(event), 'parent'));
  const told = (event) => shown.filter((alert) => isAbout(alert, event));
  return {
    figures: { due: due.length, messages: shown.length },
    promises: {
      'the phone is told of every alert': due.filter((event) => told(event).length === 0).map(named),
      'the phone is told nothing twice': onHub
        .filter((event) => told(event).length > 1)
        .map(
          (event) =>
            `${named(event)} at ${told(event).map(({ time }) => new Date(time * 1000).toLocaleTimeString('en-GB'))}`,
        ),
    },
  };
}

import type { Lasting } from '../events/actions.ts';
import type { EventBody, EventOf, Gap, Limit, RecordEvent, Stamp } from '../events/event.ts';
import { atMostWords, counted, nameList, spanWords } from '../messages/format.ts';
import type { Side } from '../schema/fields.ts';
import { changeWords } from './terms.ts';
import { confidenceWords, VERDICT_MESSAGES, VPN_CONTEXT, verdictReasons } from './verdict.ts';

export const QUIET_BUTTONS: Record<Lasting, string> = {
  network: 'Quiet on this network',
  hour: 'Quiet for an hour',
  day: 'Quiet for a day',
};

export const ALWAYS_UNCOVERED = 'Private windows, other browsers and other apps aren’t covered.';

export const GAP_WORDS: Record<Gap, { open: string; closed: string }> = {
  site_access: {
    open: 'The extension’s access to sites is limited, so screenshots may be missing',
    closed: 'The extension has access to sites again',
  },
  capture_failing: { open: 'Screenshots keep failing on this device', closed: 'Screenshots are working again' },
  companion_gone: {
    open: 'The companion stopped answering, so VPN checks are less sure',
    closed: 'The companion is back',
  },
  entries_refused: {
    open: 'The hub couldn’t accept some entries. They stay on the device and are offered again when the hub is updated',
    closed: 'The hub has accepted every entry',
  },
  clock: {
    open: 'The device’s clock and the hub’s disagree, so times may be wrong',
    closed: 'The device’s clock and the hub’s agree again',
  },
};

export function usedUpWords(limit: Limit): string {
  return `Today’s allowance of ${limit === 'hours' ? 'monitored hours' : 'data'} is used up. Screenshots wait for tomorrow`;
}

const ALERTS_OF: Record<Side, string> = { child: 'Alerts on the device', parent: 'Parents’ alerts' };

export function quietWords(side: Side, lasting: Lasting): string {
  return `${ALERTS_OF[side]} are ${QUIET_BUTTONS[lasting].toLowerCase()}`;
}

function lookWords({ parent = 'Someone at the hub', how, count }: Omit<EventOf<'looked'>, keyof Stamp>): string {
  const screenshots = counted(count, 'screenshot');
  if (how === 'viewed') return `${parent} looked at ${screenshots}`;
  return `${parent} ${how === 'exported' ? 'exported' : 'backed up'} the record, with ${screenshots}`;
}

const QUIET_CLEARED = { lifted: '', moved: ' because the network changed', time_up: ' because the quiet time is over' };

type Words = [message: string, ...details: string[]];

function words(event: EventBody & { at: number; message?: string }): Words {
  switch (event.type) {
    case 'vpn_detected':
    case 'vpn_continues':
      return [
        VERDICT_MESSAGES.detected,
        ...(event.type === 'vpn_continues' ? [`Still on after ${spanWords(event.at - event.since)}.`] : []),
        `${verdictReasons(event)} ${confidenceWords(event)}`,
        VPN_CONTEXT,
      ];
    case 'vpn_ended':
      return ['VPN no longer detected', `It was first detected ${spanWords(event.at - event.since)} earlier.`];
    case 'screenshot':
      return [`Screenshot of ${event.site}`, ...(event.title ? [event.title] : [])];
    case 'agreed':
      return [`${event.child} agreed, and monitoring started`, `Who can look: ${nameList(event.parents)}.`];
    case 'proposal':
      return [
        `${event.by.name} proposed a change to the agreement`,
        ...changeWords(event.before ?? event.terms, event.terms),
      ];
    case 'proposal_answered':
      return [`${event.by.name} said ${event.accepted ? 'yes' : 'no'} to a proposal`];
    case 'proposal_withdrawn':
      return [`${event.by.name} withdrew a proposal`];
    case 'agreement_changed':
      return ['The agreement changed', ...changeWords(event.before, event.terms)];
    case 'agreement_ended':
      return ['The agreement reached its end date', 'Monitoring is off until both sides renew it.'];
    case 'parent_asked':
      return [`${event.parent.name} asked to be able to look`];
    case 'parent_answered':
      return [`${event.by.name} said ${event.accepted ? 'yes' : 'no'} to ${event.parent.name} looking`];
    case 'note':
      return [`${event.by.name} wrote a note`, event.text];
    case 'paused':
      return [`${event.by.name} paused monitoring for ${event.minutes} minutes`];
    case 'pause_lifted':
      return [`${event.by.name} ended the pause`];
    case 'pause_ended':
      return ['The pause ended'];
    case 'left':
      return event.why === 'chose_to'
        ? [`${event.by.name} left, and monitoring stopped`]
        : [`${event.by.name} pressed “I didn’t agree to this”, and monitoring stopped`];
    case 'quiet_requested':
      return [`${event.by.name} pressed “${QUIET_BUTTONS[event.lasting]}”`];
    case 'quiet_lifted':
      return [`${event.by.name} pressed “Resume notices”`];
    case 'quiet_set':
      return [quietWords(event.side, event.lasting), 'The status and the record go on.'];
    case 'quiet_cleared':
      return [`${ALERTS_OF[event.side]} resumed${QUIET_CLEARED[event.why]}`];
    case 'network_marked':
      return [`${event.by.name} marked a network “VPN expected here”`, `Label: ${event.label}`];
    case 'network_unmarked':
      return [`${event.by.name} removed a “VPN expected here” mark`];
    case 'network_not_found':
      return ['A request about a network wasn’t applied', 'The device has left that network, or can’t recognise it.'];
    case 'allowance_reached':
      return [usedUpWords(event.limit), 'Notices go on.'];
    case 'limit_kept':
      return [`${event.by.name} kept the daily limit`];
    case 'coverage_changed':
      return [GAP_WORDS[event.gap][event.open ? 'open' : 'closed']];
    case 'switched_off':
      return [`The extension was switched off for ${atMostWords(event.at - event.since)}`];
    case 'images_dropped':
      return [
        `The device made space by deleting its ${counted(event.count, 'oldest image')}`,
        `${event.unsent || 'None'} of them had yet to reach the hub. Their entries stay in the record.`,
      ];
    case 'looked':
      return [lookWords(event)];
    case 'not_heard':
      return [
        `This device hasn’t been heard from for ${spanWords(event.at - event.since)}`,
        'The cause is unknown. It may be switched off or away from home.',
      ];
    case 'extension_removed':
      return ['The extension reported that it was removed'];
    case 'device_removed':
      return [`${event.parent} removed this device, and monitoring stopped`];
    case 'digest':
      return [
        'The week in brief',
        `${counted(event.screenshots, 'screenshot')}, ${counted(event.pauses, 'pause')} and ${counted(event.episodes, 'VPN notice')}.`,
        ...(event.vpnTime ? [`A VPN was on for ${atMostWords(event.vpnTime)} in all.`] : []),
        event.vpnTime
          ? 'A way to start talking: “What is the VPN useful for? Does our agreement still fit?”'
          : 'A way to start talking: “What was good online this week? Does our agreement still fit?”',
      ];
    case 'unfamiliar':
      return [event.message || 'An entry from a newer version of Porchlight'];
  }
}

export interface Description {
  message: string;
  details: string[];
}

/** The one source of what either side reads about an event. */
export function describe(event: RecordEvent): Description {
  const [message, ...details] = words(event);
  return { message, details };
}

export function stamp<Body extends EventBody>(
  body: Body,
  origin: Stamp['origin'],
  seq: number,
  at: number,
): Body & Stamp {
  return { ...body, id: crypto.randomUUID(), origin, seq, at, message: words({ ...body, at })[0] };
}

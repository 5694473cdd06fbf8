import type { VNode } from 'preact';
import type { Terms } from '../agreement/terms.ts';
import { megabytesPerHour } from '../events/allowance.ts';
import type { Limit } from '../events/event.ts';
import { eventText } from '../messages/events.ts';
import { counted } from '../messages/format.ts';
import type { DeviceView } from '../protocol/dashboard.ts';
import { Button } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useViewpoint } from '../ui/viewpoint.ts';

interface Option {
  label: string;
  cost: string;
  allowance?: Terms['allowance'];
}

const MOST: Record<Limit, number> = { megabytes: 10_000, hours: 24 };

function dataWords(megabytes: number): string {
  const [amount, unit] = megabytes < 1 ? [megabytes * 1000, 'KB'] : [megabytes, 'MB'];
  return `${amount.toLocaleString('en', { maximumSignificantDigits: 2 })} ${unit}`;
}

function options(terms: Terms, limit: Limit): Option[] {
  const { allowance } = terms;
  const now = allowance[limit] ?? 0;
  const doubled = Math.min(2 * now, MOST[limit]);
  const perHour = megabytesPerHour(terms);
  const raise: Option = {
    label: `Raise it to ${limit === 'hours' ? counted(doubled, 'hour') : `${doubled} MB`} a day`,
    cost:
      limit === 'hours'
        ? `About ${dataWords((doubled - now) * perHour)} more a day.`
        : `Up to ${doubled - now} MB more a day.`,
    allowance: { ...allowance, [limit]: doubled },
  };
  return [
    { label: 'Keep the limit', cost: 'No more data for screenshots today. They start again tomorrow.' },
    ...(doubled > now ? [raise] : []),
    {
      label: 'Exempt this device',
      cost: `About ${dataWords(perHour)} for each hour of use, with no limit.`,
      allowance: { ...allowance, exempt: true },
    },
  ];
}

export function needsAllowanceChoice({ status, waiting }: DeviceView): boolean {
  return status?.usedUp?.answered === false && !waiting.some((type) => type === 'limit_kept' || type === 'proposal');
}

export function AllowanceDialog({ deviceName }: { deviceName: string }): VNode | null {
  const { status, act } = useViewpoint();
  const { usedUp, terms, childName } = status;
  if (!usedUp) return null;
  return (
    <Dialog title={`${childName}, ${deviceName}`}>
      <p>{eventText.usedUp[usedUp.limit]()}. Notices go on.</p>
      <ul class="plain choices">
        {options(terms, usedUp.limit).map(({ label, cost, allowance }) => (
          <li key={label}>
            <Button
              onPress={() => act(allowance ? { type: 'proposal', changes: { allowance } } : { type: 'limit_kept' })}
            >
              {label}
            </Button>
            <small>{cost}</small>
          </li>
        ))}
      </ul>
      <p class="muted">A higher limit waits for {childName}’s yes. Screenshots then start again by themselves.</p>
    </Dialog>
  );
}

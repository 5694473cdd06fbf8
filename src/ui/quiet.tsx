import type { VNode } from 'preact';
import { Lasting } from '../events/actions.ts';
import { eventText } from '../messages/events.ts';
import { SIDES } from '../schema/fields.ts';
import { Button } from './controls.tsx';
import { useViewpoint } from './viewpoint.ts';

function QuietButtons(): VNode | null {
  const { side, status, act } = useViewpoint();
  const { notice } = status;
  if (status.quiet[side])
    return (
      <div class="row">
        <Button onPress={() => act({ type: 'quiet_lifted' })}>Resume notices</Button>
      </div>
    );
  if (!notice) return null;
  return (
    <div class="row small">
      {Lasting.options.map((lasting) => (
        <Button key={lasting} onPress={() => act({ type: 'quiet_requested', notice, lasting })}>
          {eventText.quietButton[lasting]()}
        </Button>
      ))}
    </div>
  );
}

/** Each side sees both sides' quiet, and can change only its own. */
export function Quiet(): VNode {
  const { quiet } = useViewpoint().status;
  return (
    <>
      {SIDES.map(
        (side) =>
          quiet[side] && (
            <p key={side} class="aside">
              {eventText.quiet[side][quiet[side].lasting]()}, as {quiet[side].by} asked.
            </p>
          ),
      )}
      <QuietButtons />
    </>
  );
}

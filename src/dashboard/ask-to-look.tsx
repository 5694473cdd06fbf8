import type { VNode } from 'preact';
import { familyText } from '../messages/family.ts';
import type { Family } from '../protocol/dashboard.ts';
import { Button } from '../ui/controls.tsx';
import { send } from './api.ts';

const text = familyText.looking;

/** In place of a device that this parent can't look at. */
export function AskToLook({ family, childName, id }: { family: Family; childName: string; id: string }): VNode {
  const name = <bdi>{childName}</bdi>;
  if (!family.refusedOn.includes(id)) return <p>{text.noAnswer.rich({ name })}</p>;
  return (
    <div class="row">
      <p>{text.no.rich({ name })}</p>
      <Button onPress={() => send('POST', `devices/${id}/ask`)}>{text.askAgain()}</Button>
    </div>
  );
}

import type { VNode } from 'preact';
import { ask } from '../device/worker-client.ts';
import { childText as text } from '../messages/child.ts';
import { consentText } from '../messages/consent.ts';
import { Form } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { AS_TYPED, Field } from '../ui/fields.tsx';
import { useViewpoint } from '../ui/viewpoint.ts';
import { ExportButton } from './export.tsx';
import { Disown } from './questions.tsx';
import { WhoCanLook } from './who-can-look.tsx';

function Leaving(): VNode {
  const { act } = useViewpoint();
  return (
    <section class="card stack">
      <h2>{text.leaving()}</h2>
      <p>{text.leavingDoes()}</p>
      <div class="row">
        <Confirm
          label={text.leavePorchlight()}
          question={text.leaveQuestion()}
          confirm={text.leave()}
          onConfirm={() => act({ type: 'left', why: 'chose_to' })}
        >
          {text.leaveDoes()}
        </Confirm>
        <Disown />
      </div>
    </section>
  );
}

export function ThisDevice({ hub }: { hub?: string }): VNode {
  const { status } = useViewpoint();
  return (
    <>
      {!status.left && <WhoCanLook />}
      <section class="card stack">
        <h2>{text.yourCopy()}</h2>
        <p>
          {text.looksAreRecorded()} {consentText.unrecordedLooks()}
        </p>
        <div class="row">
          <ExportButton />
        </div>
      </section>
      {hub && (
        <section class="card stack">
          <h2>{text.hub()}</h2>
          <p>{text.hubIsAt.rich({ address: <code>{hub}</code> })}</p>
          <Form
            submit={text.useAddress()}
            done={text.hubAnswered()}
            onSubmit={(value) => ask({ type: 'move_hub', address: value('address') })}
          >
            <Field label={text.newAddress()} name="address" inputMode="url" required {...AS_TYPED} />
          </Form>
        </section>
      )}
      {!status.left && <Leaving />}
    </>
  );
}

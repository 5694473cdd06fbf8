import { downloadZip } from 'client-zip';
import type { VNode } from 'preact';
import { readImage } from '../device/images.ts';
import { queryEvents } from '../device/record.ts';
import { ask } from '../device/worker-client.ts';
import { archiveFiles } from '../events/archive.ts';
import { childText as text } from '../messages/child.ts';
import { consentText } from '../messages/consent.ts';
import { MINUTE } from '../time/time.ts';
import { Button, Form } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { useViewpoint } from '../ui/viewpoint.ts';
import { AS_TYPED } from './connect.tsx';
import { Disown } from './questions.tsx';
import { WhoCanLook } from './who-can-look.tsx';

async function saveRecord(timeZone: string): Promise<void> {
  const zip = await downloadZip(archiveFiles({ events: await queryEvents({}), timeZone, image: readImage })).blob();
  const href = URL.createObjectURL(zip);
  Object.assign(document.createElement('a'), { href, download: 'porchlight-record.zip' }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE);
}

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
          <Button onPress={() => saveRecord(status.terms.timeZone)}>{text.export()}</Button>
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
            <Field label={text.newAddress()} name="address" inputMode="url" {...AS_TYPED} />
          </Form>
        </section>
      )}
      {!status.left && <Leaving />}
    </>
  );
}

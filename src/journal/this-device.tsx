import { downloadZip } from 'client-zip';
import type { VNode } from 'preact';
import { readImage } from '../device/images.ts';
import { queryEvents } from '../device/record.ts';
import { ask } from '../device/worker-client.ts';
import { archiveFiles } from '../events/archive.ts';
import { MINUTE } from '../time/time.ts';
import { Button, Form } from '../ui/controls.tsx';
import { Confirm } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { useViewpoint } from '../ui/viewpoint.ts';
import { AS_TYPED } from './connect.tsx';
import { UNRECORDED_LOOKS } from './consent.tsx';
import { Disown } from './questions.tsx';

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
      <h2>Leaving</h2>
      <p>Either button stops everything at once, even offline. The record will say which you pressed.</p>
      <div class="row">
        <Confirm
          label="Leave Porchlight"
          question="Stop monitoring on this browser?"
          confirm="Leave"
          onConfirm={() => act({ type: 'left', why: 'chose_to' })}
        >
          Your parents will be told. The record stays until it expires. Starting again takes a new pairing code.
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
      <section class="card stack">
        <h2>Your copy</h2>
        <p>The record says when a parent looks at screenshots, exports them or backs them up. {UNRECORDED_LOOKS}</p>
        <div class="row">
          <Button onPress={() => saveRecord(status.terms.timeZone)}>Export the record</Button>
        </div>
      </section>
      {hub && (
        <section class="card stack">
          <h2>The hub</h2>
          <p>
            It is at <code>{hub}</code>. If that changes, your record and your pairing stay.
          </p>
          <Form
            submit="Use this address"
            done="The hub answered there."
            onSubmit={(value) => ask({ type: 'move_hub', address: value('address') })}
          >
            <Field label="The hub’s new address" name="address" inputMode="url" {...AS_TYPED} />
          </Form>
        </section>
      )}
      {!status.left && <Leaving />}
    </>
  );
}

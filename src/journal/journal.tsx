import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { childsAccess } from '../device/childs-access.ts';
import { onCommit, readState } from '../device/database.ts';
import type { DeviceState } from '../device/state.ts';
import type { Status } from '../events/status.ts';
import { nameList } from '../messages/format.ts';
import { Agreement, Renewal } from '../ui/agreement/agreement.tsx';
import { Proposals } from '../ui/agreement/proposals.tsx';
import { Brand } from '../ui/brand.tsx';
import { Trouble } from '../ui/controls.tsx';
import { ExpectedNetworks } from '../ui/expected.tsx';
import { HubContact } from '../ui/hub-contact.tsx';
import { Pause } from '../ui/pause.tsx';
import { Quiet } from '../ui/quiet.tsx';
import { Coverage, MonitoringLine, VpnStatus } from '../ui/status.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { Timeline } from '../ui/timeline/timeline.tsx';
import { useLive } from '../ui/use-loaded.ts';
import { useLocation } from '../ui/use-location.ts';
import { ViewpointContext } from '../ui/viewpoint.ts';
import { Connect } from './connect.tsx';
import { Help } from './help.tsx';
import { FirstOffer, Undecided } from './offer.tsx';
import { ParentsAsking, Review } from './questions.tsx';
import { ThisDevice } from './this-device.tsx';

function Running({ state, status }: { state: DeviceState; status: Status }): VNode {
  return (
    <>
      <Review />
      <ParentsAsking />
      <Proposals />
      <section class="card stack">
        <MonitoringLine />
        <p>{nameList(status.parents.map(({ name }) => name))} can see what is in this record, and nothing more.</p>
        <Renewal />
        <VpnStatus />
        <Quiet />
        {!status.pinned && (
          <p class="aside">To keep the badge in sight, press the puzzle piece in the toolbar and pin Porchlight.</p>
        )}
        <HubContact {...state} />
        <Coverage />
        <Pause />
      </section>
    </>
  );
}

function Stopped({ state }: { state: DeviceState }): VNode {
  return (
    <>
      <section class="card stack">
        <MonitoringLine />
        <p>
          Nothing is captured or checked. The record stays here and on the hub until it expires, and looks from now on
          can’t be shown here. {state.pairing && 'The hub will be told when it can be reached.'}
        </p>
      </section>
      <Connect />
    </>
  );
}

function Pages({ state, revision }: { state: DeviceState; revision: number }): VNode {
  const status = state.ledger?.status;
  const asksForHelp = useLocation().hash === '#help';
  if (asksForHelp && (state.invitation || !status || status.undecided)) return <Help />;
  if (state.invitation) return <FirstOffer offer={state.invitation.offer} replacesRecord={Boolean(status)} />;
  if (!status) {
    return (
      <>
        <h1>Monitoring that you can see all of</h1>
        <Connect />
      </>
    );
  }
  if (status.undecided)
    return (
      <ViewpointContext.Provider value={{ ...childsAccess(state), status, revision }}>
        <Undecided />
      </ViewpointContext.Provider>
    );
  return (
    <ViewpointContext.Provider value={{ ...childsAccess(state), status, revision }}>
      <h1>
        <bdi>{status.childName}</bdi>’s journal
      </h1>
      {status.left ? <Stopped state={state} /> : <Running state={state} status={status} />}
      <Tabs
        sections={{
          Record: <Timeline />,
          Agreement: (
            <>
              <Agreement />
              <ExpectedNetworks />
            </>
          ),
          Help: <Help />,
          'This device': <ThisDevice hub={state.pairing?.hub} />,
        }}
      />
    </ViewpointContext.Provider>
  );
}

export function Journal(): VNode {
  const { value: state, error, revision } = useLive(readState, onCommit);
  useEffect(() => void scrollTo(0, 0), [Boolean(state?.invitation), state?.ledger?.status.left]);
  return (
    <div class="page stack">
      <header>
        <Brand />
      </header>
      <main class="stack">
        <Trouble>{error}</Trouble>
        {state && <Pages state={state} revision={revision} />}
      </main>
    </div>
  );
}

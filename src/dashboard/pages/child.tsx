import type { VNode } from 'preact';
import type { Family } from '../../protocol/dashboard.ts';
import { ChildsRecord, DeviceLinks, NoRecord } from '../childs-record.tsx';
import { ToTalkAbout } from '../childs-week.tsx';

export function Child({ family, id }: { family: Family; id?: string }): VNode {
  const child = family.children.find((each) => each.id === id);
  if (!child?.devices.some(({ status }) => status)) return <NoRecord />;
  return (
    <>
      <h1>
        <bdi>{child.name}</bdi>
      </h1>
      <DeviceLinks child={child} />
      <ToTalkAbout child={child} />
      <ChildsRecord child={child} />
    </>
  );
}

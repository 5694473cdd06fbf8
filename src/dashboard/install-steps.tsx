import type { VNode } from 'preact';
import { StepsFor } from './install/steps.tsx';
import { useTarget } from './install/target.tsx';

export function ExtensionSteps(): VNode {
  const { target, chooser } = useTarget();
  return (
    <>
      {chooser}
      <StepsFor {...target} />
    </>
  );
}

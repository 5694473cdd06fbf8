import type { VNode } from 'preact';
import { monitoring } from '../events/status.ts';
import { controlText } from '../messages/controls.ts';
import { useNow } from './clock.tsx';
import { Button } from './controls.tsx';
import { useViewpoint } from './viewpoint.ts';

export function Pause(): VNode | null {
  const { status, act } = useViewpoint();
  const state = monitoring(status, useNow());
  if (state === 'paused')
    return (
      <div class="row small">
        <Button onPress={() => act({ type: 'pause_lifted' })}>{controlText.endPause()}</Button>
      </div>
    );
  if (state !== 'on') return null;
  return (
    <div class="row small">
      {([15, 60] as const).map((minutes) => (
        <Button key={minutes} onPress={() => act({ type: 'paused', minutes })}>
          {controlText.pause({ minutes })}
        </Button>
      ))}
    </div>
  );
}

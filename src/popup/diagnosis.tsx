import type { VNode } from 'preact';
import { browser } from '../device/browser.ts';
import { ask } from '../device/worker-client.ts';
import { diagnose, Facts, type Finding, report } from '../protocol/diagnosis.ts';
import { Button } from '../ui/controls.tsx';
import { Ticks } from '../ui/ticks.tsx';

export interface Diagnosis {
  findings: Finding[];
  report: string;
}

export async function checkConnection(): Promise<Diagnosis> {
  const findings = diagnose(Facts.parse(await ask({ type: 'diagnose' })));
  const { os } = await browser.runtime.getPlatformInfo();
  return { findings, report: report(findings, { version: browser.runtime.getManifest().version, platform: os }) };
}

export function Findings({ findings, report, onClose }: Diagnosis & { onClose(): void }): VNode {
  return (
    <>
      <h2>Connection</h2>
      <Ticks ticks={findings} />
      <details>
        <summary>A report with no names or addresses in it</summary>
        <pre>{report}</pre>
      </details>
      <div class="row">
        <Button kind="primary" onPress={onClose}>
          Back
        </Button>
        <Button onPress={() => navigator.clipboard.writeText(report)} done="Copied.">
          Copy the report
        </Button>
      </div>
    </>
  );
}

import type { VNode } from 'preact';
import { browser, version } from '../device/browser.ts';
import { ask } from '../device/worker-client.ts';
import { connectionText } from '../messages/connection.ts';
import { controlText } from '../messages/controls.ts';
import { popupText as text } from '../messages/popup.ts';
import { diagnose, Facts, type Finding, logLines, report } from '../protocol/diagnosis.ts';
import { Button } from '../ui/controls.tsx';
import { Ticks } from '../ui/ticks.tsx';

export interface Diagnosis {
  findings: Finding[];
  faults: string[];
  report: string;
}

export async function checkConnection(): Promise<Diagnosis> {
  const facts = Facts.parse(await ask({ type: 'diagnose' }));
  const findings = diagnose(facts);
  const { os } = await browser.runtime.getPlatformInfo();
  return {
    findings,
    faults: logLines(facts.log ?? []),
    report: report(findings, { version: version(), platform: os }, facts.log),
  };
}

export function Findings({ findings, faults, report, onClose }: Diagnosis & { onClose(): void }): VNode {
  return (
    <>
      <h2>{text.connection()}</h2>
      <Ticks ticks={findings} />
      {faults.length > 0 && (
        <details>
          <summary>{connectionText.recentFaults()}</summary>
          <pre>{faults.join('\n')}</pre>
        </details>
      )}
      <details>
        <summary>{text.report()}</summary>
        <pre>{report}</pre>
      </details>
      <div class="row">
        <Button kind="primary" onPress={onClose}>
          {text.back()}
        </Button>
        <Button onPress={() => navigator.clipboard.writeText(report)} done={controlText.copied()}>
          {text.copyReport()}
        </Button>
      </div>
    </>
  );
}

import type { Reason, Verdict } from '../detection/verdict.ts';
import { verdictText } from '../messages/verdict.ts';

const isReason = (code: string): code is Reason => Object.hasOwn(verdictText.reason, code);

/** A reason from a newer version has no words here, and is left out. */
export function verdictReasons({ reasons }: Pick<Verdict, 'reasons'>): string {
  return reasons
    .filter(isReason)
    .map((reason) => verdictText.reason[reason]())
    .join(' ');
}

export function confidenceWords({ confidence }: Pick<Verdict, 'confidence'>): string {
  return verdictText.confidence[confidence]();
}

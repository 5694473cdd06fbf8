#!/usr/bin/env node
import { whyNodeIsTooOld } from '../companion/node-version.js';

const tooOld = whyNodeIsTooOld();
if (tooOld) {
  console.error(tooOld);
  process.exitCode = 1;
} else {
  // Loaded only now, because an old Node fails on the imports themselves, with a stack trace.
  void import('./program.ts').then(({ run }) => run(import.meta.filename));
}

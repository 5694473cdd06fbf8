import { defineConfig } from 'vitest/config';

const withBrowser = {
  setupFiles: ['tests/support/setup.ts'],
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000, interval: 100 } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        oxc: { jsx: { importSource: 'preact' } },
        test: { name: 'unit', include: ['tests/unit/**/*.test.{ts,tsx}'], testTimeout: 30_000 },
      },
      { test: { name: 'worker', include: ['tests/worker/**/*.test.ts'], testTimeout: 120_000 } },
      { test: { name: 'hub', include: ['tests/hub/**/*.test.ts'], ...withBrowser } },
      { test: { name: 'browser', include: ['tests/browser/**/*.test.ts'], ...withBrowser } },
      { test: { name: 'network', include: ['tests/network/**/*.test.ts'], ...withBrowser } },
    ],
  },
});

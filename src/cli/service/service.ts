export type CommandLine = [program: string, ...parameters: string[]];

export interface Account {
  name: string;
  uid: number;
  home: string;
  env: Record<string, string | undefined>;
}

export interface Step {
  run: CommandLine;
  /** Failing is normal, as when stopping a hub that isn't running. */
  mayFail?: true;
  /** How often to try, a second apart. */
  tries?: number;
}

/** How one system starts the hub by itself: a file, and the commands that put it into effect and take it out. */
export interface Service {
  path: string;
  describe(hub: CommandLine): Buffer;
  start: Step[];
  stop: Step[];
  /** Run once the file is gone. */
  forget: Step[];
  /** Where the system has a way to start the hub before anyone signs in. */
  atBoot?: { run: CommandLine; afterUninstall: string };
  signInNote: string;
  outputNote: string;
}

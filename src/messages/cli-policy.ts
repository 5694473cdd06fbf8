import { catalogue } from './catalogue.ts';

export const policyText = catalogue('policy', {
  about: 'print browser policy that pins Porchlight’s icon',
  options: {
    browser: 'the child’s browser',
    system: 'the child’s system',
    noPrivateWindows: 'also turn off private and guest windows',
  },
  profileTitle: 'Porchlight for {browser}',
  apply: {
    linux: 'On the child’s computer, save this as {file}, as root and readable by everyone.',
    macos:
      'On the child’s computer, save this as porchlight.mobileconfig, open it in the child’s account, and approve it in System Settings.',
    windows: 'On the child’s computer, save this as porchlight.reg and open it as an administrator.',
  },
  undo: {
    linux: 'To undo it, delete that file.',
    macos: 'To undo it, remove the profile “{title}” in System Settings.',
    windows: 'To undo it, delete {values} under {key}.',
  },
  lookFirst: 'First look at {page}: if policies are listed there, add these to them, since this may replace them.',
  restart: 'Then restart {browser}.',
  icon: {
    gecko: 'Firefox puts the icon on the toolbar when Porchlight is added, and your child can still move it.',
    chromium: 'The icon stays on the toolbar while Porchlight is installed.',
  },
  noForce: 'Nothing is installed by force, and your child can still leave.',
  personalEdge:
    'Edge ignores the icon’s policy in a profile that is signed in to a personal Microsoft account. Pin the icon by hand there.',
  costOfNoPrivateWindows: `This also turns off private and guest windows, and that has a cost. A child who needs help, perhaps about
someone at home, loses the simplest way to look for it without leaving a trace. Porchlight skips the helplines and
searches for help that it knows, but it can’t know them all, and the browser’s history keeps them. Tell your child
first, and make sure that they have another private way to ask for help.`,
});

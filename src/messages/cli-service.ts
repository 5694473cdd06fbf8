import { catalogue } from './catalogue.ts';

export const serviceText = catalogue('service', {
  about: 'start the hub with this computer',
  aboutInstall: 'run the hub now and from now on, with the options of serve',
  aboutUninstall: 'stop the hub and no longer start it, keeping its data',
  unsupported: 'Porchlight can’t install a service on {system}. Have its own start-up system run {command} serve.',
  controlCharacter: 'A path or option has a line break or other control character. Use one without.',
  variable: 'Windows would replace %{variable}% in the hub’s command. Use a path without it.',
  writing: 'Writing {file}',
  removing: 'Removing {file}',
  running: 'Running {line}',
  noProgram: 'this computer has no {program}',
  stepFailed: '{line} failed ({cause})',
  exitStatus: 'status {status}',
  undoing: 'That failed. Undoing the changes.',
  installFailed:
    'The service was not installed: {cause}. Put that right and try again, or run {command} serve by hand.',
  installed: 'Installed. The service runs: {line}',
  starts: {
    atBoot: 'The hub starts with the computer, before anyone signs in.',
    atSignIn:
      'The hub starts when you sign in and stops when you sign out. After a restart, someone has to sign in as you.',
    withoutLingering:
      'The hub runs only while you are signed in. To start it with the computer: sudo loginctl enable-linger {user}',
  },
  output: {
    journal: 'To read what the hub prints: journalctl --user --unit {unit}',
    file: 'What the hub prints goes to {file}',
    window: 'The hub runs in a window of its own. Minimise it: closing it stops the hub for up to 5 minutes.',
  },
  stayAwake: 'Alerts wait until the device can reach a hub that is awake, so keep this computer from sleeping.',
  noAccountYet:
    'No parent account yet? Uninstall the service, run {command} serve once for the setup link, then install again.',
  notInstalled: 'The service is not installed. Nothing was changed.',
  uninstallFailed:
    'The service was not removed: {cause}. Put that right and try again, or delete {file} if the service is gone already.',
  removed: 'Removed. The hub’s data is untouched. Alerts wait until a hub is running again.',
  lingeringStays: 'Lingering is left as it is, since other services may need it. To end it: loginctl disable-linger',
  title: 'Porchlight hub',
});

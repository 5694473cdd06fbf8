import { catalogue } from './catalogue.ts';

/** The installer has these compiled in, so they take no values. */
export const setupText = catalogue('setup', {
  whose: 'Whose computer is this?',
  whoseHint: 'Porchlight is installed for this Windows account only.',
  parent: 'A parent’s',
  parentHint:
    'Installs the family’s hub, which runs whenever you are signed in. Windows will ask whether “Node.js JavaScript Runtime” may use the network. That is the hub: allow it, or your child’s computer can’t reach it.',
  child: 'A child’s',
  childHint:
    'Use the child’s own Windows account. Installs the browser extension’s files and the companion, which makes VPN checks surer. Nothing is captured or checked until your child agrees.',
  needsRole: 'Choose whose computer this is.',
  upgraded: 'Porchlight is up to date, and its data is kept. On a child’s computer, restart the browser to finish.',
  didNotRun: 'Porchlight’s program didn’t run. Check whether security software has blocked it, then install it again.',
  notCopied: 'Some files couldn’t be written. Check that the disk has space, restart the computer, and install again.',
  uninstall: 'Remove Porchlight',
  uninstallHint: 'It is removed from this Windows account.',
  uninstallHub:
    'The hub stops. Its accounts and the family’s record are kept for the next install, unless you tick this.',
  deleteData: 'Also delete the accounts and the record, for good. Backups stay.',
  uninstallChild:
    'The extension’s files are removed. First leave in Porchlight’s journal, so that your family is told, then remove Porchlight on the browser’s extensions page.',
  menuDashboard: 'Porchlight dashboard',
  menuPassword: 'Reset a Porchlight password',
  menuBackup: 'Back up Porchlight',
  menuRestore: 'Restore a Porchlight backup',
  menuSteps: 'Add Porchlight to a browser',
  menuPrompt: 'Porchlight command prompt',
});

export const desktopText = catalogue('desktop', {
  portInUse:
    'The hub can’t start, because port {port} is taken. Another program has it, or a Porchlight hub in another account on this computer. Close that, then open “{dashboard}” in the Start menu.',
  didNotStart: 'The hub didn’t start. Restart the computer, and if that doesn’t help, look in {log}.',
  didNotStop: 'The hub didn’t stop. Restart the computer and try again.',
  noParent: 'This hub has no parent yet. Open “{dashboard}” in the Start menu to make your account.',
  whichParent: 'Whose password? This hub has {names}. Type a name and press Enter: ',
  unseenTyping: 'Type the new password and press Enter. It isn’t shown as you type.',
  backupsFolder: 'Porchlight backups',
  whichBackup: 'Drag a backup into this window, then press Enter: ',
  inUse:
    'This hub has accounts, and a restore never overwrites them. To replace it, uninstall Porchlight and tick the box that deletes its data. Then install it again, and restore before you make an account.',
  close: 'Press Enter to close this window.',
});

import { catalogue } from './catalogue.ts';

export const popupText = catalogue('popup', {
  openJournal: 'Open journal',
  help: 'Help',
  asked: 'A parent has asked you something. You can answer in your journal.',
  checkNow: 'Check now',
  checked: 'Checked.',
  due: 'Due within 30 s.',
  checkConnection: 'Check connection',
  connection: 'Connection',
  report: 'A report with no names or addresses in it',
  back: 'Back',
  copyReport: 'Copy the report',
  offAnyMore: 'Nothing is captured or checked any more.',
  twin: 'This browser profile is a copy of another, or was put back from a backup, so monitoring has stopped in it. It can be paired as a new device.',
  offUntilAgreed: 'Nothing is captured or checked until you agree.',
  readAgreement: 'Read the agreement',
  connect: 'Connect to a hub',
});

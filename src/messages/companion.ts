import { catalogue } from './catalogue.ts';

export const companionText = catalogue('companion', {
  unsupportedSystem: 'The companion runs on Linux, macOS and Windows only.',
  snapshotFile: {
    missing: 'Can’t check {path}. There is no such file.',
    folder: 'Can’t check {path}. It is a folder.',
    forbidden: 'Can’t check {path}. You don’t have permission to read it.',
    unreadable: 'Can’t check {path}. It can’t be read ({code}).',
    tooLarge: 'Can’t check {path}. It is over 1 MB, the limit for a snapshot.',
    notJson: 'Can’t check {path}. It isn’t valid JSON saved as UTF-8.',
    notObject: 'Can’t check {path}. It isn’t a snapshot: the file should be a JSON object.',
    wrongType: 'Can’t check {path}. It isn’t a snapshot: {field} should be a JSON {type}.',
    wrongValue: 'Can’t check {path}. It isn’t a snapshot: {field} should be one of {values}.',
    tooLong: 'Can’t check {path}. It isn’t a snapshot: {field} should be at most {most} long.',
    notAddress: 'Can’t check {path}. It isn’t a snapshot: {field} should be an IP address.',
  },
});

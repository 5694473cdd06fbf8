import { catalogue } from './catalogue.ts';

export const hubStartText = catalogue('hubStart', {
  badProxy: '“{address}” isn’t an IP address. Give --trust-proxy the proxy’s, such as 127.0.0.1.',
  portInUse:
    'Port {port} is in use, perhaps by a hub that is already running. Stop that, or choose another with --port.',
  portReserved: 'Port {port} needs an administrator’s rights. Choose one above 1023 with --port.',
  cannotListen: 'Can’t listen on {host} ({cause}). Give --host an address of this computer.',
  busy: 'The hub is taking in too much at once. Try again in a minute.',
  cutShort: 'The request ended before all of it had arrived. Send it again.',
  tls: {
    certificateUnread: 'Can’t read the certificate {file} ({cause}). Check --tls-cert.',
    keyUnread: 'Can’t read the key {file} ({cause}). Check --tls-key.',
    notACertificate: '{file} isn’t a certificate ({cause}). Give a PEM file.',
    notAKey: '{file} isn’t a private key ({cause}). Give a PEM file with no passphrase.',
    otherKey: '{keyFile} isn’t the key of {certFile}. Give the certificate’s own key.',
    expired: '{file} expired on {date}. Renew it, and start the hub again.',
    unusable: 'Can’t use {file} ({cause}). Give a PEM certificate and its own key.',
  },
});

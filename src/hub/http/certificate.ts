import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { messageOf, Problem } from '../../protocol/problem.ts';

export interface Tls {
  cert: Buffer;
  key: Buffer;
}

const refusal = (message: string): Problem => new Problem('bad_certificate', message);

function attempt<Result>(work: () => Result, fault: string, advice: string): Result {
  try {
    return work();
  } catch (error) {
    throw refusal(`${fault} (${messageOf(error)}). ${advice}`);
  }
}

/** Refuses at the start what every browser would refuse later, with less explanation. */
export function readTls(certFile: string, keyFile: string, now: number): Tls {
  const cert = attempt(() => readFileSync(certFile), 'Can’t read the certificate', 'Check --tls-cert.');
  const key = attempt(() => readFileSync(keyFile), 'Can’t read the key', 'Check --tls-key.');
  const certificate = attempt(() => new X509Certificate(cert), `${certFile} isn’t a certificate`, 'Give a PEM file.');
  const privateKey = attempt(
    () => createPrivateKey({ key, passphrase: '' }),
    `${keyFile} isn’t a private key`,
    'Give a PEM file with no passphrase.',
  );
  if (!certificate.checkPrivateKey(privateKey)) {
    throw refusal(`${keyFile} isn’t the key of ${certFile}. Give the certificate’s own key.`);
  }
  if (Date.parse(certificate.validTo) < now) {
    throw refusal(`${certFile} expired on ${certificate.validTo}. Renew it, and start the hub again.`);
  }
  attempt(() => createSecureContext({ cert, key }), `Can’t use ${certFile}`, 'Give a PEM certificate and its own key.');
  return { cert, key };
}

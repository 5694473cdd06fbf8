import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { hubStartText } from '../../messages/hub-start.ts';
import { messageOf, Problem } from '../../protocol/problem.ts';

export interface Tls {
  cert: Buffer;
  key: Buffer;
}

const refusal = (message: string): Problem => new Problem('bad_certificate', message);

type Fault = (values: { file: string; cause: string }) => string;

function attempt<Result>(work: () => Result, fault: Fault, file: string): Result {
  try {
    return work();
  } catch (error) {
    throw refusal(fault({ file, cause: messageOf(error) }));
  }
}

/** Refuses at the start what every browser would refuse later, with less explanation. */
export function readTls(certFile: string, keyFile: string, now: number): Tls {
  const text = hubStartText.tls;
  const cert = attempt(() => readFileSync(certFile), text.certificateUnread, certFile);
  const key = attempt(() => readFileSync(keyFile), text.keyUnread, keyFile);
  const certificate = attempt(() => new X509Certificate(cert), text.notACertificate, certFile);
  const privateKey = attempt(() => createPrivateKey({ key, passphrase: '' }), text.notAKey, keyFile);
  if (!certificate.checkPrivateKey(privateKey)) throw refusal(text.otherKey({ keyFile, certFile }));
  if (Date.parse(certificate.validTo) < now) throw refusal(text.expired({ file: certFile, date: certificate.validTo }));
  attempt(() => createSecureContext({ cert, key }), text.unusable, certFile);
  return { cert, key };
}

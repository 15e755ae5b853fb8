import { createPrivateKey, subtle, type KeyObject, type webcrypto } from 'node:crypto';
import type { CryptoKey } from 'oauth4webapi';

/** By a key's curve, or else its type. They sign as RS256, ES256, ES384, ES512 and Ed25519. */
const ALGORITHMS: Record<string, webcrypto.RsaHashedImportParams | webcrypto.EcKeyImportParams | string> = {
  rsa: { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256' },
  prime256v1: { name: 'ECDSA', namedCurve: 'P-256' },
  secp384r1: { name: 'ECDSA', namedCurve: 'P-384' },
  secp521r1: { name: 'ECDSA', namedCurve: 'P-521' },
  ed25519: 'Ed25519',
};

const kindOf = (key: KeyObject): string =>
  key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType ?? '';

/** Gives nothing if `pem` is not a key that can sign a client assertion. */
export function readPrivateKey(pem: string): KeyObject | undefined {
  try {
    const key = createPrivateKey(pem);
    return kindOf(key) in ALGORITHMS ? key : undefined;
  } catch {
    return undefined;
  }
}

export function toSigningKey(key: KeyObject): Promise<CryptoKey> {
  const der = key.export({ type: 'pkcs8', format: 'der' });
  return subtle.importKey('pkcs8', der, ALGORITHMS[kindOf(key)] ?? '', false, ['sign']) as Promise<CryptoKey>;
}

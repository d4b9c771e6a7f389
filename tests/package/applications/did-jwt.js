import { createJWS, ES256KSigner, ES256Signer, toEthereumAddress, verifyJWS } from 'did-jwt';
import { getPublicKey as onP256 } from 'ox/P256';
import { toHex } from 'ox/PublicKey';
import { getPublicKey as onSecp256k1 } from 'ox/Secp256k1';
import { KEYS, refusal } from './keys.js';

export async function didJwt() {
  const output = [];
  for (const key of KEYS) {
    const [k1, r1] = [onSecp256k1, onP256].map((derive) => toHex(derive({ privateKey: key })).slice(2));
    const ways = [
      ['ES256K', ES256KSigner(key), { publicKeyHex: k1 }],
      ['ES256K-R', ES256KSigner(key, true), { ethereumAddress: toEthereumAddress(k1) }],
      ['ES256', ES256Signer(key), { publicKeyHex: r1 }],
    ];
    for (const [alg, signer, material] of ways) {
      const method = { id: alg, type: 'JsonWebKey2020', controller: 'did:example:1', ...material };
      const [token, other] = await Promise.all([1, 2].map((claim) => createJWS({ claim }, signer, { alg })));
      const forged = token.replace(/[^.]*$/, other.split('.')[2]);
      output.push(token, verifyJWS(token, method) === method, await refusal(() => verifyJWS(forged, method)));
    }
  }
  return output;
}

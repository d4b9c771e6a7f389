import { p2tr, p2wpkh, Transaction } from '@scure/btc-signer';
import * as musig from '@scure/btc-signer/musig2.js';
import { elligatorSwift } from '@scure/btc-signer/p2p.js';
import { pubECDSA, pubSchnorr } from '@scure/btc-signer/utils.js';
import { filled, KEYS } from './keys.js';

function spend(key, payment) {
  const transaction = new Transaction();
  const witnessUtxo = { script: payment.script, amount: 5000n };
  transaction.addInput({ ...payment, txid: filled(9), index: 0, witnessUtxo });
  transaction.addOutputAddress(payment.address, 4000n);
  transaction.sign(key);
  transaction.finalize();
  return [payment.address, transaction.hex];
}

/** MuSig2 works on points and scalars, rather than on whole signatures. */
function signTogether(keys, message) {
  const publicKeys = keys.map((key) => musig.IndividualPubkey(key));
  const nonces = keys.map((key, i) => musig.nonceGen(publicKeys[i], key));
  const shown = nonces.map((nonce) => nonce.public);
  const session = new musig.Session(musig.nonceAggregate(shown), publicKeys, message, [filled(8)], [true]);
  const parts = keys.map((key, i) => session.sign(nonces[i].secret, key));
  return [session.partialSigVerify(parts[1], shown, 1), session.partialSigAgg(parts)];
}

export function btcSigner() {
  return [
    ...KEYS.flatMap((key) => [...spend(key, p2tr(pubSchnorr(key))), ...spend(key, p2wpkh(pubECDSA(key)))]),
    ...signTogether(KEYS.slice(0, 3), filled(7)),
    elligatorSwift.getSharedSecret(KEYS[0], filled(3, 64)),
  ];
}

import { BIP32Factory } from 'bip32';
import { crypto, initEccLib, Psbt, payments } from 'bitcoinjs-lib';
import { ECPairFactory } from 'ecpair';
import * as ecc from 'tiny-secp256k1';
import { filled, KEYS } from './keys.js';

function spend(signer, { address, output }, input, validator) {
  const psbt = new Psbt()
    .addInput({ hash: filled(9), index: 0, witnessUtxo: { script: output, value: 5000n }, ...input })
    .addOutput({ address, value: 4000n })
    .signInput(0, signer);
  return [
    psbt.validateSignaturesOfInput(0, validator),
    psbt.finalizeAllInputs().extractTransaction().toHex(),
  ];
}

/** Each of the three packages first runs its own test of the library that it is given. */
export function bitcoinjs() {
  initEccLib(ecc);
  const [bip32, pairs] = [BIP32Factory(ecc), ECPairFactory(ecc)];
  const isEcdsa = (key, hash, signature) => pairs.fromPublicKey(key).verify(hash, signature);
  const isSchnorr = (key, hash, signature) => ecc.verifySchnorr(hash, key, signature);
  return KEYS.flatMap((seed) => {
    const account = bip32.fromSeed(seed).derivePath("m/86'/0'/0'");
    const child = account.derivePath('0/5');
    const pair = pairs.fromWIF(child.toWIF());
    const tapInternalKey = pair.publicKey.slice(1);
    const tweak = crypto.taggedHash('TapTweak', tapInternalKey);
    const taproot = payments.p2tr({ internalPubkey: tapInternalKey });
    return [
      child.toBase58(),
      account.neutered().derivePath('0/5').toBase58(),
      child.sign(seed, true),
      ...spend(pair, payments.p2wpkh({ pubkey: pair.publicKey }), {}, isEcdsa),
      ...[pair, child].flatMap((signer) =>
        spend(signer.tweak(tweak), taproot, { tapInternalKey }, isSchnorr),
      ),
    ];
  });
}

// The entries by `require`, as the CommonJS builds of ethers and bitcoinjs would load them.
const { secp256k1, p256 } = require('fieldcurves/compat/noble-v1');
const ecc = require('fieldcurves/compat/tiny-secp256k1');

const seed = new Uint8Array(32).fill(1);
const child = require('bip32').BIP32Factory(ecc).fromSeed(seed).derivePath("m/86'/0'/0'/0/5");
const verdicts = [secp256k1, p256].map((curve) =>
  curve.verify(curve.sign(seed, seed), seed, curve.getPublicKey(seed)),
);
console.log(child.toBase58(), ...verdicts);

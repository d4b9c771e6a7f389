// ethers and bip32 on this library, beside the same packages on their own.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import * as ecc from 'fieldcurves/compat/tiny-secp256k1';
import * as tiny from 'tiny-secp256k1';
import { randomBytes } from './protocols.js';
import { mustAgree, type Race } from './race.js';

const SOURCE = 'tests/package/applications';
const FOLDER = resolve('build/applications');
const require = createRequire(import.meta.url);

/** Bundles a package in the version that the tests use, which is installed on first need. */
function load(name: string, alias: Record<string, string> = {}) {
  const lockOf = (folder) => readFileSync(`${folder}/package-lock.json`, 'utf8');
  if (!existsSync(`${FOLDER}/node_modules`) || lockOf(FOLDER) !== lockOf(SOURCE)) {
    cpSync(SOURCE, FOLDER, { recursive: true });
    execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit'], { cwd: FOLDER });
  }
  const outfile = `${FOLDER}/out/${name}-${Object.keys(alias).length}.cjs`;
  const stdin = { contents: `export * from '${name}';`, resolveDir: FOLDER };
  buildSync({ stdin, outfile, alias, bundle: true, platform: 'node', logLevel: 'error' });
  return require(outfile);
}

const ethersOnBoth = () => [
  load('ethers', { '@noble/curves/secp256k1': resolve('dist/compat-noble-v1.js') }),
  load('ethers'),
];

const bip32OnBoth = () => [ecc, tiny].map((library) => load('bip32').BIP32Factory(library));

/** `job` takes one side's package and a secret, and gives a function of 32 random bytes. */
function race(work: string, peer: string, sides, job): Race {
  return {
    work,
    peer,
    async prepare() {
      const [secret, sample] = [randomBytes(32), randomBytes(32)];
      const [ours, theirs] = sides().map((side) => ({
        input: () => randomBytes(32),
        run: job(side, secret),
      }));
      mustAgree(work, await ours.run(sample), await theirs.run(sample));
      return { ours, theirs };
    },
  };
}

const inEthers = (what, job) =>
  race(`ethers ${what}`, 'on @noble/curves 1.2', ethersOnBoth, (ethers, secret) =>
    job(new ethers.Wallet(ethers.hexlify(secret)), ethers),
  );

const inBip32 = (what, job) =>
  race(`bip32 ${what}`, 'on tiny-secp256k1', bip32OnBoth, (bip32, seed) => job(bip32.fromSeed(seed)));

export const APPLICATION_RACES: Race[] = [
  inEthers('signMessage', (wallet) => (bytes) => wallet.signMessage(bytes)),
  inEthers('signTransaction', (wallet) => (bytes) => {
    return wallet.signTransaction({
      to: wallet.address,
      nonce: bytes[0],
      value: BigInt(bytes[1]),
      chainId: 1,
    });
  }),
  inEthers('verifyMessage', (wallet, ethers) => {
    const signature = wallet.signMessageSync('hello');
    // Under any other message the signature recovers another address, at the same cost.
    return (bytes) => ethers.verifyMessage(bytes, signature);
  }),
  inBip32(
    'path of five from a secret key',
    (root) => (bytes) => root.derivePath(`m/84'/0'/0'/0/${bytes[0]}`).publicKey,
  ),
  inBip32('child of a public key', (root) => {
    const account = root.neutered();
    return (bytes) => account.derive(256 * bytes[0] + bytes[1]).publicKey;
  }),
];

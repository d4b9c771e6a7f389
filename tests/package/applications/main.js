// Prints what each application makes, as JSON. Every check within an application must give true.
import { bitcoinjs } from './bitcoinjs.js';
import { btcSigner } from './btc-signer.js';
import { didJwt } from './did-jwt.js';
import { ethers } from './ethers.js';
import { hex } from './keys.js';
import { nostrTools } from './nostr-tools.js';
import { viem } from './viem.js';

// Keys, nonces and auxiliary bytes must be the same on either library, however often each draws some.
crypto.getRandomValues = (array) => array.fill(7);

function printable(_, value) {
  if (typeof value === 'bigint') return String(value);
  return value instanceof Uint8Array ? hex(value) : value;
}

async function main() {
  const outputs = {};
  for (const [name, run] of Object.entries({ ethers, viem, didJwt, nostrTools, btcSigner, bitcoinjs })) {
    outputs[name] = await run();
  }
  console.log(JSON.stringify(outputs, printable));
}

main();

import * as P256 from 'ox/P256';
import * as Secp256k1 from 'ox/Secp256k1';
import { parseSignature, recoverTransactionAddress, serializeSignature, verifyMessage } from 'viem';
import { generatePrivateKey, mnemonicToAccount, privateKeyToAccount } from 'viem/accounts';
import { hex, KEYS, MNEMONIC } from './keys.js';

/** ox is the library beneath viem, which also has P-256 for passkeys. */
function onOx(curve, privateKey) {
  const [payload, publicKey] = [privateKey, curve.getPublicKey({ privateKey })];
  const signature = curve.sign({ payload, privateKey });
  return [
    signature,
    curve.verify({ payload, publicKey, signature }),
    curve.recoverPublicKey({ payload, signature }),
    curve.getSharedSecret({ privateKey, publicKey }),
  ];
}

export async function viem() {
  const root = mnemonicToAccount(MNEMONIC, { addressIndex: 3 });
  const output = [root.address, await root.signMessage({ message: 'hello' }), generatePrivateKey()];
  for (const key of KEYS) {
    const privateKey = `0x${hex(key)}`;
    const { address, signMessage, signTransaction } = privateKeyToAccount(privateKey);
    const signature = await signMessage({ message: 'hello' });
    const transfer = { to: root.address, value: 1n, chainId: 1, gas: 21000n, maxFeePerGas: 9n };
    const serializedTransaction = await signTransaction(transfer);
    output.push(
      serializeSignature(parseSignature(signature)),
      await verifyMessage({ address, message: 'hello', signature }),
      serializedTransaction,
      (await recoverTransactionAddress({ serializedTransaction })) === address,
      ...onOx(Secp256k1, privateKey),
      ...onOx(P256, privateKey),
    );
  }
  return output;
}

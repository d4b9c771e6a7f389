import { HDNodeWallet, SigningKey, Transaction, verifyMessage, Wallet } from 'ethers';
import { hex, KEYS, MNEMONIC } from './keys.js';

export async function ethers() {
  const root = HDNodeWallet.fromPhrase(MNEMONIC);
  const output = [root.address, root.deriveChild(7).privateKey, root.neuter().deriveChild(7).address];
  for (const key of KEYS) {
    const wallet = new Wallet(`0x${hex(key)}`);
    const signature = await wallet.signMessage('hello');
    const transfer = { to: root.address, value: 1n, chainId: 1, gasLimit: 21000, maxFeePerGas: 9n };
    const transaction = await wallet.signTransaction(transfer);
    output.push(
      signature,
      verifyMessage('hello', signature) === wallet.address,
      transaction,
      Transaction.from(transaction).from === wallet.address,
      wallet.signingKey.computeSharedSecret(root.publicKey),
      SigningKey.addPoints(wallet.signingKey.publicKey, root.publicKey, true),
    );
  }
  return output;
}

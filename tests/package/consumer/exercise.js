/** Signs, verifies and multiplies on each curve. `Bytes` is the Uint8Array of the caller's realm. */
export function exercise(curves, Bytes = Uint8Array) {
  const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const lines = curves.map((curve) => {
    const secretKey = new Bytes(curve.lengths.secretKey).fill(7, 1);
    const message = Bytes.of(1, 2, 3);
    const signature = Bytes.from(curve.sign(message, secretKey));
    const publicKey = Bytes.from(curve.getPublicKey(secretKey));
    const verdicts = [message, Bytes.of(4)].map((signed) => curve.verify(signature, signed, publicKey));
    return `${curve.name} ${hex(signature)} ${verdicts} ${curve.Point.BASE.multiply(12345n).toHex()}`;
  });
  return lines.join('\n');
}

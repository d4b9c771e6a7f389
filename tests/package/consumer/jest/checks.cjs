// What Jest checks in each of its modes. `load` gives an entry by that mode's own means.
const { readFileSync } = require('node:fs');

module.exports = function checks(load) {
  test('keys, signatures and files', async () => {
    const { p256 } = await load('fieldcurves/prime');
    const { exportKey, importKey } = await load('fieldcurves/keys');
    const pair = p256.keygen();
    const pem = exportKey({ curve: p256, ...pair }, 'pkcs8');
    const { curve, secretKey } = importKey(Uint8Array.from(pem, (char) => char.charCodeAt(0)));
    const message = readFileSync('package.json');
    expect(curve).toBe(p256);
    expect(p256.verify(curve.sign(message, secretKey), message, pair.publicKey)).toBe(true);
  });

  test('every entry loads, and the entries share their classes', async () => {
    const { exports: entries } = require('fieldcurves/package.json');
    for (const entry of Object.keys(entries).filter((name) => !name.endsWith('.json'))) {
      expect(Object.keys(await load(`fieldcurves${entry.slice(1)}`))).not.toEqual([]);
    }
    const { count } = await load('fieldcurves/lab');
    const { field } = (await load('fieldcurves/binary')).sect233k1;
    expect(count(() => field.mul(2n, 3n)).field.mul).toBe(1);
  });
};

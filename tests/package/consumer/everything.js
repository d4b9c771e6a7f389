import { createPool } from 'fieldcurves/pool';
import { useAnalysis } from './analysis.js';
import { curves, useEntries } from './entries.js';

/** Leaves the pool open, which must not keep a process alive. */
export async function useEverything() {
  const pool = createPool({ workers: 2 });
  for (const curve of curves) {
    const { secretKey, publicKey } = curve.keygen();
    const messages = [Uint8Array.of(1), Uint8Array.of(2)];
    const signatures = await pool.signBatch(curve, messages, secretKey);
    if (!curve.verify(signatures[1], messages[1], publicKey)) throw new Error('the pool signed wrongly');
  }
  await useAnalysis();
  return useEntries();
}

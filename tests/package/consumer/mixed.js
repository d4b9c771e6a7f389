// A curve from `require` goes to entries that were imported.
import { createRequire } from 'node:module';
import { exportKey, importKey } from 'fieldcurves/keys';
import { createPool } from 'fieldcurves/pool';
import { useEntries } from './entries.js';

const { p256 } = createRequire(import.meta.url)('fieldcurves/prime');
const { secretKey, publicKey } = p256.keygen();
const [signature] = await createPool().signBatch(p256, [publicKey], secretKey);
const { curve } = importKey(exportKey({ curve: p256, publicKey }, 'spki'));
if (curve !== p256 || !curve.verify(signature, publicKey, publicKey))
  throw new Error('two copies of a curve');
console.log(useEntries());

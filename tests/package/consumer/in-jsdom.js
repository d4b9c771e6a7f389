// Uses the library across realms both ways: from outside a window with the window's bytes, and from inside it,
// as the script named in the arguments, with ours.
import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';
import { useEntries } from './entries.js';

const { window } = new JSDOM('', { runScripts: 'outside-only' });
if (window.Uint8Array === Uint8Array) throw new Error('the window has no realm of its own');
const outside = useEntries(window.Uint8Array);
window.eval(readFileSync(process.argv[2], 'utf8'));
if (window.library.useEntries(Uint8Array) !== outside) throw new Error('the realms disagree');
console.log(outside);

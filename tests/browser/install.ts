// Runs before the tests, so that no two of them install a browser at once or time out waiting for it.
import { ensureChromium } from './chromium.js';

ensureChromium();

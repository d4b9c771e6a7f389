import { Core } from './core.js';
import { compileEmbedded } from './embedded.js';
import { encodedModule } from './generated/p384.js';

export const p384Core: Core = /* @__PURE__ */ new Core('p384', () => compileEmbedded(encodedModule));

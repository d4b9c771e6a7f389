import { Core } from './core.js';
import { compileEmbedded } from './embedded.js';
import { encodedModule } from './generated/p256.js';

export const p256Core: Core = /* @__PURE__ */ new Core('p256', () => compileEmbedded(encodedModule));

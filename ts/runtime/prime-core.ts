import { Core } from './core.js';
import { compileEmbedded } from './embedded.js';
import { encodedModule } from './generated/prime.js';

export const primeCore: Core = /* @__PURE__ */ new Core('prime', () => compileEmbedded(encodedModule));

import { Core } from './core.js';
import { compileEmbedded } from './embedded.js';
import { encodedModule } from './generated/ed25519.js';

export const ed25519Core: Core = /* @__PURE__ */ new Core('ed25519', () => compileEmbedded(encodedModule));

import { Core } from './core.js';
import { compileEmbedded } from './embedded.js';
import { encodedModule } from './generated/secp256k1.js';

export const secp256k1Core: Core = /* @__PURE__ */ new Core('secp256k1', () =>
  compileEmbedded(encodedModule),
);

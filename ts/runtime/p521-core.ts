import { Core } from './core.js';
import { compileEmbedded } from './embedded.js';
import { encodedModule } from './generated/p521.js';

export const p521Core: Core = /* @__PURE__ */ new Core('p521', () => compileEmbedded(encodedModule));

import { Core } from './core.js';
import { compileEmbedded } from './embedded.js';
import { encodedModule } from './generated/binary.js';

export const binaryCore: Core = /* @__PURE__ */ new Core('binary', () => compileEmbedded(encodedModule));

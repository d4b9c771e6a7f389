import { Core } from './core.js';
import { compileEmbedded } from './embedded.js';
import { encodedModule } from './generated/extension.js';

export const extensionCore: Core = /* @__PURE__ */ new Core('extension', () =>
  compileEmbedded(encodedModule),
);

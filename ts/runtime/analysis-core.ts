import { Core } from './core.js';
import { compileEmbedded } from './embedded.js';
import { encodedModule } from './generated/analysis.js';

export const analysisCore: Core = /* @__PURE__ */ new Core('analysis', () => compileEmbedded(encodedModule));

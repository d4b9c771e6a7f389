import { useAnalysis } from './analysis.js';
import { useEntries } from './entries.js';

export default { test: () => useAnalysis().then(() => console.log(useEntries())) };

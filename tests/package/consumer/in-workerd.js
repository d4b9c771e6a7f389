import { useEntries } from './entries.js';

export default { test: () => console.log(useEntries()) };

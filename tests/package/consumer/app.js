import { useEverything } from './everything.js';

useEverything().then(console.log, (error) => console.log(`${error.code}: ${error.message}`));

import checks from './checks.cjs';

checks((name) => import(name));

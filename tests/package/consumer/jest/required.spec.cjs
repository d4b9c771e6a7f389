require('./checks.cjs')(require);

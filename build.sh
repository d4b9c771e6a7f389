#!/usr/bin/env bash
# Builds fieldcurves. `./build.sh --help` lists the targets.
set -euo pipefail
cd "$(dirname "$0")"

if [ ! -x node_modules/.bin/tsx ] || [ package-lock.json -nt node_modules/.package-lock.json ]; then
  # Without scripts, since the package's own `postprepare` script is this file.
  npm ci --include=dev --ignore-scripts >&2
fi
exec node_modules/.bin/tsx scripts/build/main.ts "$@"

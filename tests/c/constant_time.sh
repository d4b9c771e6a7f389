#!/bin/sh
# Builds and runs the constant-time check. Arguments name curves; CC chooses the compiler.
set -eu
cd "$(dirname "$0")/../.."
command -v valgrind >/dev/null || { echo 'The constant-time check needs valgrind.' >&2; exit 1; }
./build.sh native valgrind
program=build/native-valgrind/constant_time
printf 'Variable-time controls are flagged: '
valgrind --log-file=/dev/null "$program" --controls
printf 'Protocols are not: '
valgrind --quiet --error-exitcode=1 --error-limit=no "$program" "$@"

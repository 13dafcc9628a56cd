#!/usr/bin/env bash
# fuzz.sh PARSER [SECONDS] fuzzes the parser of rules, arff, xlsx, json, csv or model files under both sanitizers.
set -euo pipefail
export PARSER=${1:?Give a parser: rules, arff, xlsx, json, csv or model.}
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
install_dependencies
install_packages clang libclang-rt-dev libomp-dev
cd "$root"
cmake --preset fuzz --log-level=WARNING
cmake --build build-fuzz --target fuzz

corpus=build-fuzz/corpus/$PARSER
mkdir -p "$corpus"
if [[ $PARSER == model ]]; then cp tests/data/*.rwmodel "$corpus"; else cp "tests/fuzz/seed.$PARSER"* "$corpus"; fi
build-fuzz/bin/fuzz "$corpus" -max_total_time="${2:-300}" -timeout=10 -max_len=8192 -artifact_prefix=build-fuzz/

#!/usr/bin/env bash
# Builds Rulewright and opens it. Without a display, runs the main job on a sample in the terminal.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
build rulewright rulewright-cli

if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
    exec "$root/build/bin/rulewright" "$@"
fi

cli() {
    printf '\n$ rulewright-cli %s\n' "$*"
    "$root/build/bin/rulewright-cli" "$@"
}

echo "There is no display, so here is the main job on a sample, in build/demo."
mkdir -p "$root/build/demo"
cd "$root/build/demo"
printf '%s\n' text 'a small songbird with a red breast' 'a thick soup of lentils and onions' \
    'the capital and largest city of a northern province' >new.csv
cli samples .
cli inspect wordnet-topics.csv
cli train wordnet-topics.csv -o topics.rwmodel
cli predict topics.rwmodel new.csv

#!/usr/bin/env bash
# Remakes the shipped results table from a folder that holds NAME.csv.gz for each corpus in docs/corpora.md.
set -euo pipefail
data=$(cd "${1:?Give the folder of the corpora.}" && pwd)
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
build rulewright-cli
cd "$root"

mapfile -t corpora < <(tail -n +2 resources/results.csv | cut -d, -f1 | uniq | sed "s|.*|$data/&.csv.gz|")
rm -f build/results.csv
build/bin/rulewright-cli study "${corpora[@]}" --families resources/results.csv --limit 4000 --repeats 3 -o build/results.csv
mv build/results.csv resources/results.csv

#!/usr/bin/env bash
# Remakes the shipped results tables, memories and rules, from a folder that holds NAME.csv.gz for each corpus in
# docs/corpora.md. It needs every known encoder, and goes on where it was if it is stopped.
set -euo pipefail
data=$(cd "${1:?Give the folder of the corpora.}" && pwd)
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
build rulewright-cli
cd "$root"

# Scores again the corpora that a shipped table has scores for, in one column and at about one size.
study() {
    local table=$1 column=$2 above=$3 limit=$4 corpora
    shift 4
    mapfile -t corpora < <(awk -F, -v column="score_$column" -v above="$above" -v limit="$limit" -v data="$data" '
        NR == 1 { for (i = 1; i <= NF; ++i) at[$i] = i }
        NR > 1 && $at[column] != "" && $at["size"] > above && $at["size"] <= limit && !seen[$1]++ { print data "/" $1 ".csv.gz" }
    ' "resources/$table")
    build/bin/rulewright-cli study "${corpora[@]}" --families "resources/$table" --limit "$limit" -o "build/$table" "$@"
}

study results.csv mnb 0 300 --methods '(?!ehhr).*' --repeats 10
study results.csv mnb 300 4000 --methods '(?!ehhr).*' --repeats 3
study results.csv mnb 4000 12000 --methods '(?!ehhr).*' --repeats 3
ehhr=(--pool ehhr --set ehhr --grid full --no-halves)
study ehhr-results.csv ehhr-tfidf-knn 0 2500 --methods 'ehhr-tfidf.*' "${ehhr[@]}"
study ehhr-results.csv ehhr-bert-knn 0 800 --methods 'ehhr-bert.*' "${ehhr[@]}"
mv build/results.csv build/ehhr-results.csv resources/
packaging/remake-recipe-table.sh "$data"

for input in tfidf bert; do
    build/bin/rulewright-cli ehhr fit --table resources/ehhr-results.csv --input $input -o resources/ehhr-$input.json
done
packaging/remake-rules.sh

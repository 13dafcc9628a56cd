#!/usr/bin/env bash
# Evolves both default rule sets on FOLDER/results.csv, into FOLDER. Further arguments go to evolve.
set -euo pipefail
folder=${1:?Give the folder of the results table.}
shift
here=$(dirname "$0")

# Every training would have to wait for these meta-features.
slow='pca.*|cmxWds|ttr|uber|hapax|mtld|ls[12]|lwv|vv2|nv|adjv|mlws|mls|flesch.*|misspelled|hardExamples|avg.*'

evolve() {
    local rules=$folder/$1.rules ignored=$2
    shift 2
    "$here/../build/bin/rulewright-cli" evolve --table "$folder/results.csv" --settings "$here/shipped-rules.json" \
        --ignore "$ignored" -o "$rules" "$@"
    # A range makes Rulewright measure its meta-feature, even if no rule uses that.
    local used
    used=$(grep -v '^#' "$rules" | tr '\n' ' ')
    awk -v used="$used" '$2 != "range" || index(used, " " $3 " ")' "$rules" > "$rules.new"
    mv "$rules.new" "$rules"
}

evolve without-encoder "$slow|.*sentence.*" "$@"
evolve with-encoder "$slow" "$@"

#!/usr/bin/env bash
# Evolves the quick and the normal rules on resources/recipe-results.csv. Further arguments go to evolve.
set -euo pipefail
cd "$(dirname "$0")/.."

# Meta-features that mean something to a person and cost nothing, and the recipes that need no encoder.
kept='nDocs|nTops|dptMed|wpdMed|classEntropy|words-svm|pairs-nbsvm|blend-(?!.*sentence).*'

# The table cannot teach the first two rules: it has no corpus that large, and no times of encoding.
evolve() {
    local rules=resources/$1.rules price=$2 encodes=$3
    shift 3
    build/bin/rulewright-cli evolve --table resources/recipe-results.csv --settings packaging/shipped-rules.json \
        --time-price "$price" --ignore "(?!($kept)\$).*" -o "$rules.new" "$@"
    {
        echo "# Unlocked rules were evolved, at a time price of $price."
        echo
        echo "# The usual encoder reads only English."
        echo "if $encodes then blend-fitted-sentence  # locked"
        echo "# Too large for character n-grams."
        echo "if nDocs > 700000 then blend-fitted-words  # locked"
        grep -v '^#' "$rules.new" | grep .
    } > "$rules"
    rm "$rules.new"
}

evolve quick 0.005 'englishShare > 0.5 and nDocs < 1000' "$@"
evolve normal 0.0005 'englishShare > 0.5' "$@"

#!/usr/bin/env bash
# Evolves the quick and the normal rules on resources/recipe-results.csv. Further arguments go to evolve.
#
# A table does not know which encoders a user has, so each set is made of tiers: rules for the accurate encoder, the
# same for the fast one, and rules for none. The locked rules are those that the table has too few corpora to teach.
set -euo pipefail
cd "$(dirname "$0")/.."
options=("$@")
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cp resources/recipe-results.csv "$scratch/all.csv"
grep -vE '^(de|es|zh)-' resources/recipe-results.csv > "$scratch/english.csv"

ngrams='words-svm|pairs-nbsvm|blend-(light|ngrams|fitted.*)'

# It offers the meta-features that mean something to a person and cost nothing.
evolved() {
    local table=$1 price=$2 recipes=$3
    "${CLI:-build/bin/rulewright-cli}" evolve --table "$scratch/$table.csv" "${@:4}" \
        --time-price "$price" --ignore "(?!(nDocs|nTops|dptMed|wpdMed|classEntropy|$recipes)\$).*" \
        -o "$scratch/tier.rules" "${options[@]}" >&2
    grep -v '^#' "$scratch/tier.rules" | grep .
}

only_if() {
    sed -E "s/^if /if $1 and /; s/^else /if $1 then /"
}

accurate=$(evolved english 0.005 "$ngrams|(fast|accurate)-.*|blend-(fast|half|accurate|style)" \
    --settings packaging/shipped-rules.json)
fast=${accurate//accurate/fast}

too_large='# Too large for character n-grams.
if nDocs > 700000 then blend-fitted-words  # locked'

{
    echo "# Unlocked rules were evolved, at a time price of 0.005."
    echo
    echo "# Not English. XLM-RoBERTa needs more labels than the multilingual encoder does."
    echo "if englishShare < 0.5 and dptMed > 20 then blend-xlm  # locked"
    echo "if englishShare < 0.5 then blend-multilingual  # locked"
    echo "# With the accurate encoder."
    only_if 'englishShare > 0.5' <<< "$accurate"
    echo "# With too little time for all its layers."
    echo "if englishShare > 0.5 then blend-half  # locked"
    echo "# The same with the fast encoder."
    only_if 'englishShare > 0.5' <<< "$fast"
    echo "$too_large"
    # It leads the lighter blend by about 0.002 on thousands of documents, which the table has few of.
    echo "else blend-fitted  # locked"
} > "$scratch/normal.rules"

{
    echo "# Unlocked rules were evolved, at a time price of 0.005. They leave out the accurate encoder."
    echo
    echo "# An encoder is quick only on a small dataset."
    echo "if englishShare < 0.5 and nDocs < 300 then blend-multilingual  # locked"
    only_if 'englishShare > 0.5 and nDocs < 1000' <<< "$fast"
    echo "$too_large"
    evolved all 0.005 "$ngrams" --preset robust
} > "$scratch/quick.rules"

mv "$scratch"/{normal,quick}.rules resources/

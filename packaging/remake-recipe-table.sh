#!/usr/bin/env bash
# Remakes resources/recipe-results.csv, from a folder that holds NAME.csv.gz for each of its corpora. It needs every
# encoder but EHHR's, and goes on where it was if it is stopped. A second argument is a table to take the corpora from.
set -euo pipefail
data=$(cd "${1:?Give the folder of the corpora.}" && pwd)
cd "$(dirname "$0")/.."
earlier=${2:-resources/recipe-results.csv}
table=build/recipe-results.csv

ngrams='words-svm|pairs-nbsvm|blend-(light|ngrams|fitted|fitted-light|fitted-words)'
english="$ngrams|(fast|accurate)-guided|accurate-layers|blend-(fast|half|accurate|style)"
others="$ngrams|multilingual-guided|blend-(multilingual|xlm)"

# Each corpus with the largest size that it has. Every row of it comes from one sample, which is encoded once.
awk -F, 'NR > 1 && $4 > size[$1] { size[$1] = $4 } END { for (name in size) print name, size[name] }' "$earlier" | sort |
    while read -r name size; do
        methods=$english
        [[ $name != @(de|es|zh)-* ]] || methods=$others
        study() {
            for features in thesis extended encoder; do
                "${CLI:-build/bin/rulewright-cli}" study "$data/$name.csv.gz" --families "$earlier" --no-halves --limit "$size" \
                    --methods "$methods" --set $features -o "$table" "$@"
            done
        }
        study --repeats 2
        study --repeats 4 --fit-on 8/class
        study --repeats 3 --fit-on 200
    done
mv "$table" resources/

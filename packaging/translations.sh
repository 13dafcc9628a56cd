#!/usr/bin/env bash
# Brings translations/*.ts up to date with the sources, for Qt Linguist. With --check it changes nothing, and fails if
# they are out of date or any string is untranslated.
set -euo pipefail
cd "$(dirname "$0")/.."
folder=translations
if [[ ${1:-} == --check ]]; then
    folder=$(mktemp -d)
    trap 'rm -r "$folder"' EXIT
    cp translations/*.ts "$folder"
fi

"$(qtpaths6 --query QT_HOST_BINS)/lupdate" -silent -no-obsolete -locations none -I . app core -ts "$folder"/*.ts
if grep -A 2 '<name>Tr</name>' "$folder"/*.ts; then
    echo "lupdate lost the context of this string, which would stay in English. Call ::rulewright::Tr::tr there." >&2
    exit 1
fi
if grep -B 1 'type="unfinished"' "$folder"/*.ts | grep '<source>\|</source>' || ! diff -r translations "$folder"; then
    echo "Run packaging/translations.sh, and translate these in Qt Linguist." >&2
    exit 1
fi

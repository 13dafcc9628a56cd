#!/usr/bin/env bash
# Remakes the manual's pictures, which the window's tests take as they go.
set -euo pipefail
shots=$(mktemp -d)
trap 'rm -r "$shots"' EXIT
RULEWRIGHT_SCREENSHOTS=$shots "$(dirname "$0")/test.sh" -R 'advice|main_job|evolving|rule_editor|workspace_window|label_page|course|research'
for picture in "$(dirname "$0")"/../docs/images/*.png; do
    cp "$shots/$(basename "$picture")" "$picture"
done

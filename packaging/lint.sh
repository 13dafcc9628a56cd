#!/usr/bin/env bash
# Checks all C++ with clang-format and clang-tidy, all Python with ruff and mypy, and the scripts with ShellCheck.
# It also fails on an untranslated string, and on folders that include each other.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
install_dependencies
install_packages clang-format clang-tidy libomp-dev pybind11-dev python3-dev python3-venv shellcheck
cd "$root"

find app benchmarks core examples tests \( -name '*.cpp' -o -name '*.h' \) -exec clang-format --dry-run --Werror {} +
shellcheck .ci/run packaging/*.sh packaging/*/*.sh packaging/linux/*.bash tests/*.sh
packaging/translations.sh --check
grep -rE '^#include "' app core | sed -E 's|/[^/]*:#include "(.*)/.*| \1|' | tsort >/dev/null

[[ -x build-lint/python/bin/mypy ]] || {
    python3 -m venv build-lint/python
    build-lint/python/bin/pip install --quiet ruff==0.6.9 mypy==1.11.2 numpy==2.1.3
}
build-lint/python/bin/ruff check app benchmarks tests
build-lint/python/bin/ruff format --check app benchmarks tests
build-lint/python/bin/mypy --strict --ignore-missing-imports app/python/rulewright benchmarks

# clang-tidy spends most of its time in Qt's headers, so it is given many sources at once.
cmake --preset lint --log-level=WARNING -DPython_EXECUTABLE=/usr/bin/python3
cmake --build build-lint --target test-mocs
run-clang-tidy -quiet -p build-lint -j "$(nproc)" "/Unity/|^$root/(app|benchmarks|core|examples)/" | sed 's/\x1b\[[0-9;]*m//g'

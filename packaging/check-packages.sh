#!/usr/bin/env bash
# Checks, in two minimal Debian 12 roots, what a newcomer would do with the last commit. It needs root.
# A folder, if one is given, gets the packages.
# In the first, a clone must run the README's first command, and build the packages. In the second, which never has a
# checkout, each package must install and do its job.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
install_packages git
# shellcheck source=packaging/minimal-root.sh
source "$root/packaging/minimal-root.sh"
cp -a "$work/user" "$work/builder"

git clone --quiet "file://$root" "$work/builder/rulewright"
first_command=$(grep -m 1 -A 1 '^```sh' "$root/README.md" | tail -n 1)
inside builder <<STEP
cd /rulewright
$first_command
test -s build/demo/topics.rwmodel
packaging/package.sh
STEP
echo "PASSED: a clone runs the README's first command, and builds the packages."

cp "$work"/builder/rulewright/build/packages/*.deb "$work/user/root"
cp "$work"/builder/rulewright/build/packages/*.deb "${1:-$work}"
inside user <<'STEP'
cd
install() { apt-get install -y -qq --no-install-recommends "$@" >/dev/null; }
apt-get update -qq

install ./librulewright0_*.deb ./rulewright-cli_*.deb
if dpkg-query -W -f '${Package} ${db:Status-Status}\n' | grep -E '^(libqt6gui6|libx11-6|libgl1) installed'; then exit 1; fi
rulewright-cli samples .
rulewright-cli train wordnet-topics.csv -o topics.rwmodel >/dev/null
printf 'text\na small songbird with a red breast\n' >new.csv
rulewright-cli predict topics.rwmodel new.csv | grep ,animal,
rulewright-cli ehhr recommend wordnet-verbs.csv >/dev/null
LANGUAGE=es rulewright-cli inspect --help | grep Opciones
source /usr/share/bash-completion/completions/rulewright-cli
complete_line() { COMP_WORDS=(rulewright-cli "$@") COMP_CWORD=$# && _rulewright_cli rulewright-cli && echo "${COMPREPLY[*]}"; }
[[ $(complete_line pre) == predict && $(complete_line ehhr f) == fit ]]
[[ $(complete_line study --slu) == --slurm && $(complete_line train --effort q) == quick ]]
echo "PASSED: the command line does the main job with no GUI libraries."

install ./rulewright_*.deb
install xvfb xauth xdotool
xvfb-run -a sh drive.sh rulewright
echo "PASSED: the window goes from its first start to a labelled file."

install appstream desktop-file-utils man-db
desktop-file-validate /usr/share/applications/org.rulewright.Rulewright.desktop
# The project has no web address to give.
appstreamcli validate --no-net /usr/share/metainfo/org.rulewright.* | grep '^[EW]:' | grep -v url-homepage-missing && exit 1
grep 'rulewright-model:\*.rwmodel' /usr/share/mime/globs2
for page in rulewright rulewright-cli; do
    man --warnings "$page" 2>warnings | grep SYNOPSIS
    [[ ! -s warnings ]]
done
echo "PASSED: the desktop entry, AppStream data, file types and man pages are valid."

install ./librulewright-dev_*.deb cmake g++ make
cmake -S /usr/share/doc/librulewright-dev/examples/library -B example >/dev/null
cmake --build example >/dev/null
[[ $(example/classify wordnet-topics.csv 'a thick soup of lentils') == food ]]
echo "PASSED: an outside project finds and uses the library."
STEP

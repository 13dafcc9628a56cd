#!/usr/bin/env bash
# Checks that the archive and the wheel in build/packages do the main job in a minimal Debian 12, which has no checkout,
# no compiler and no Qt. It needs root, and the wheel must be for Debian's Python.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"
# shellcheck source=packaging/minimal-root.sh
source "$root/packaging/minimal-root.sh"

mkdir "$work/user/opt/any folder"
tar --extract --strip-components 1 --file "$root"/build/packages/rulewright-*-linux-*.tar.xz -C "$work/user/opt/any folder"
cp "$root"/build/packages/*.whl "$work/user/root"
# pip runs out here, where it knows the user's index and certificates.
python3 -m pip install --quiet --root-user-action ignore --target "$work/user/opt/python" "$work"/user/root/*.whl pandas

inside user <<'STEP'
useradd --create-home analyst
cp /root/drive.sh /home/analyst
as_analyst() { runuser --login analyst --command "export LANG=C.UTF-8 PATH='/opt/any folder/bin':\$PATH; set -e; $1"; }
install() { apt-get install -y -qq --no-install-recommends "$@" >/dev/null; }

as_analyst '
rulewright-cli samples .
rulewright-cli train wordnet-topics.csv -o topics.rwmodel >/dev/null
rulewright-cli predict topics.rwmodel wordnet-verbs.csv -o labelled.csv
rulewright-cli ehhr recommend wordnet-verbs.csv >/dev/null
LANGUAGE=es rulewright-cli inspect --help | grep Opciones'
echo "PASSED: the archive's command line does the main job, with nothing installed."

apt-get update -qq
install python3
cat >/home/analyst/job.py <<'JOB'
import pandas, rulewright
topics, labelled = pandas.read_csv("wordnet-topics.csv"), pandas.read_csv("labelled.csv")
for classifier in rulewright.Classifier().fit(topics.text, topics.label), rulewright.load("topics.rwmodel"):
    assert classifier.label(labelled.text)["predicted"] == labelled.predicted.tolist()
assert rulewright.meta_features(topics.text, topics.label, set="all")["nDocs"] == len(topics)
JOB
as_analyst 'PYTHONPATH=/opt/python python3 -W ignore job.py'
echo "PASSED: the wheel trains, and gives the command line's labels."

install libfontconfig1 fonts-dejavu-core xauth xdotool xvfb
as_analyst 'xvfb-run -a sh drive.sh rulewright'
echo "PASSED: the archive's window goes from its first start to a labelled file."
STEP

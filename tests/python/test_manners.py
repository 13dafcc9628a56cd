"""What the package owes the program around it."""

import contextlib
import os
import re
import signal
import subprocess
import sys
import threading
import time
import warnings
from pathlib import Path

import pytest

import rulewright

FRONT_END = re.compile(r"--[a-z]|rulewright-cli|File >|\bpage\b|\bwindow\b|\bmenu\b")
TEXTS = [f"text number {word}" for word in "one two three four five six".split()]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: rulewright.Classifier().fit(TEXTS, ["a"] * 6), "only one class"),
        (lambda: rulewright.Classifier().fit(TEXTS, [None] * 6), "no document has a label"),
        (lambda: rulewright.Classifier().fit(TEXTS, ["a", "b"]), "has 6 rows"),
        (lambda: rulewright.Classifier().fit([], []), "no documents"),
        (lambda: rulewright.Classifier().fit(TEXTS, ["a", "b", "a;b", "a;c", "a;d", "b"]), "multi_label"),
        (lambda: rulewright.Classifier(effort="hard").fit(TEXTS, list("ababab")), "quick, normal, thorough"),
        (lambda: rulewright.Classifier(method="mbn").fit(TEXTS, list("ababab")), "mnb"),
        (lambda: rulewright.Classifier(encoder="no/such").fit(TEXTS, list("ababab")), 'get_encoder("no/such")'),
        (lambda: rulewright.load(__file__), "model"),
        (lambda: rulewright.evolve(generatons=3), "generations"),
    ],
)
def test_errors_name_the_cause_in_pythons_terms(call, cause):
    with pytest.raises(rulewright.Error, match=re.escape(cause)) as raised:
        call()
    assert not FRONT_END.search(str(raised.value))


def test_warnings_are_in_pythons_terms(corpus):
    with pytest.warns(rulewright.DataWarning) as raised:
        rulewright.Classifier().fit(corpus[0], [corpus[1][0].upper(), *corpus[1][1:]])
    messages = "\n".join(str(warning.message) for warning in raised)
    assert "keep_case" in messages
    assert not FRONT_END.search(messages)
    assert {warning.filename for warning in raised} == {__file__}


def test_a_lone_text_is_no_list_of_letters(corpus):
    with pytest.raises(TypeError, match="list"):
        rulewright.Classifier().fit("ababab", list("ababab"))
    with pytest.raises(FileNotFoundError):
        rulewright.load("absent.rwmodel")


def test_other_threads_run_and_ctrl_c_stops():
    """The evolution would take minutes. The thread that interrupts it can only do so without the interpreter's lock."""

    def interrupt():
        time.sleep(0.3)
        signal.raise_signal(signal.SIGINT)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        rulewright.evolve(preset="thesis", runs=100, population=1000, generations=5000)
    signal.signal(signal.SIGINT, previous)
    assert rulewright.evolve(runs=1, generations=1)["rules"] >= 1


@pytest.mark.parametrize("start", ["job()", "worker = threading.Thread(target=job); worker.start(); worker.join()"])
def test_python_ends_cleanly_after_using_an_encoder(data_folder, start):
    program = f"""
import threading
def job():
    import rulewright
    encoder = {str(data_folder / "tiny-bert")!r}
    rulewright.Classifier(method="blend-fitted-sentence", encoder=encoder).fit({TEXTS * 9}, list("ab") * 27)
    print("fitted")
{start}"""
    # The C library then spoils what is freed, so that using it shows.
    environment = {**os.environ, "MALLOC_PERTURB_": "165", "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0"}
    ended = subprocess.run([sys.executable, "-Wignore", "-c", program], env=environment, capture_output=True, text=True)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "fitted\n", "")


def test_loads_no_gui_library():
    maps = Path("/proc/self/maps")
    if not maps.exists():
        pytest.skip("Only Linux lists what a process has loaded.")
    assert "Qt6Core" in maps.read_text()
    assert not re.search("Qt6Gui|Qt6Widgets|libX11", maps.read_text())


def test_the_manuals_examples_run(corpus, write_csv, tmp_path, monkeypatch):
    write_csv("tickets.csv", text=corpus[0], label=corpus[1])
    write_csv("next-month.csv", text=corpus[0])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(rulewright, "get_encoder", str)
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    with warnings.catch_warnings(), contextlib.redirect_stdout(None):
        warnings.simplefilter("ignore", rulewright.DataWarning)
        exec("\n".join(re.findall("```python\n(.*?)```", page, re.DOTALL)), {})
    assert (tmp_path / "tickets.rwmodel").exists()


def test_has_the_projects_version():
    project = (Path(__file__).parents[2] / "pyproject.toml").read_text()
    assert f'version = "{rulewright.__version__}"' in project

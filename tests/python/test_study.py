import math

import pandas as pd
import pytest

import rulewright


def test_meta_features_are_the_command_lines(corpus, cli, write_csv):
    expected = cli("features", write_csv("a.csv", text=corpus[0], label=corpus[1]), "--set", "all")
    expected = {name: math.nan if value is None else value for name, value in expected.items()}
    assert rulewright.meta_features(*corpus, set="all") == pytest.approx(expected, nan_ok=True)


def test_pool_scores_are_the_command_lines(corpus, cli, write_csv):
    expected = cli("evaluate", write_csv("a.csv", text=corpus[0], label=corpus[1]), "--seed", 4)["methods"]
    scores = rulewright.pool_scores(*corpus, random_state=4)
    assert len(scores) == 60
    assert [(one["id"], one["macro_f1"]) for one in scores] == [(one["id"], one["macro_f1"]) for one in expected]


def test_evolves_the_command_lines_rules(cli, write_csv, tmp_path):
    sizes = range(60)
    path = write_csv(
        "table.csv",
        dataset=[f"d{size}" for size in sizes],
        feature_size=sizes,
        score_small=[0.9 - size / 100 for size in sizes],
        score_large=[0.3 + size / 100 for size in sizes],
    )
    expected = cli("evolve", "--table", path, "--runs", 3, "--seed", 2, "--validate", "-o", tmp_path / "a.rules")
    for table in (path, pd.read_csv(path, float_precision="round_trip").set_index("dataset")):
        evolved = rulewright.evolve(table, runs=3, random_state=2, validate=True)
        assert evolved["text"] == (tmp_path / "a.rules").read_text()
        assert evolved["unseen"] == expected["unseen"]
        assert evolved["unseen"]["gap_closed"] > 0.9


@pytest.mark.filterwarnings("ignore::rulewright.DataWarning")
def test_rules_choose_what_is_trained(corpus, tmp_path):
    (tmp_path / "own.rules").write_text("if nDocs > 100 then knn-1-cosine\nelse mnb\n")
    classifier = rulewright.Classifier(rules=tmp_path / "own.rules").fit(*corpus)
    assert (classifier.method_, classifier.report_["rule"]) == ("knn-1-cosine", 1)

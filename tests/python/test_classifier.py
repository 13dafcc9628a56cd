import csv
import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone, is_classifier
from sklearn.exceptions import NotFittedError
from sklearn.metrics import accuracy_score, log_loss
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.preprocessing import MultiLabelBinarizer

import rulewright

pytestmark = pytest.mark.filterwarnings("ignore::rulewright.DataWarning")


def test_answers_as_the_command_line_does(corpus, make_corpus, cli, write_csv, tmp_path):
    texts, labels = corpus
    texts, labels = [*texts, "", "no label"], [*labels, "refund", ""]
    new = [*make_corpus(200, seed=2)[0], "¿?"]
    report = cli("train", write_csv("old.csv", text=texts, label=labels), "-o", tmp_path / "cli.rwmodel")
    expected = cli("predict", tmp_path / "cli.rwmodel", write_csv("new.csv", text=new), "--probabilities")
    expected = pd.DataFrame(expected["predictions"])

    fitted = rulewright.Classifier().fit(texts, labels)
    assert (fitted.method_, fitted.report_["macro_f1"]) == (report["method"], report["macro_f1"])
    for classifier in (fitted, rulewright.load(tmp_path / "cli.rwmodel")):
        assert classifier.label(new)["predicted"] == [*expected.predicted[:-1], None]
        assert classifier.label(new)["confidence"] == pytest.approx(expected.confidence.tolist(), abs=1e-4)
        assert classifier.predict(new)[:-1].tolist() == expected.predicted[:-1].tolist()
        assert classifier.predict(new)[-1] in classifier.classes_
        wanted = expected[[f"p_{name}" for name in classifier.classes_]][:-1].to_numpy(float)
        np.testing.assert_allclose(classifier.predict_proba(new)[:-1], wanted, atol=1e-5)


def test_the_command_line_opens_a_saved_model(corpus, cli, write_csv, tmp_path):
    frame = pd.DataFrame({"body": corpus[0], "topic": corpus[1]})
    classifier = rulewright.Classifier(method="mnb").fit(frame.body, frame.topic)
    classifier.save(tmp_path / "own.rwmodel")
    rows = cli("predict", tmp_path / "own.rwmodel", write_csv("new.csv", note=corpus[0][::-1], body=corpus[0]))
    assert [row["predicted"] for row in rows["predictions"]] == classifier.predict(frame).tolist()


def test_opens_a_model_of_the_first_release(data_folder):
    with (data_folder / "format-1" / "default.csv").open(encoding="utf-8-sig") as file:
        saved = pd.DataFrame(csv.DictReader(file))
    classifier = rulewright.load(data_folder / "format-1" / "default.rwmodel")
    assert classifier.predict(saved).tolist() == saved.predicted.tolist()


@pytest.mark.parametrize("classes", [(10, 2, -1), (True, False), (0.0, 1.0, 2.0), ("Ünïcode", "=1+1", "a b")])
@pytest.mark.parametrize("container", [list, np.array, pd.Series, lambda y: pd.Series(y, dtype="category")])
def test_labels_keep_their_kind(make_corpus, classes, container):
    texts, labels = make_corpus(150, classes=classes)
    classifier = rulewright.Classifier(method="lr-1-lbfgs").fit(texts, container(labels))
    predicted, probabilities = classifier.predict(texts), classifier.predict_proba(texts)
    assert classifier.classes_.tolist() == sorted(classes)
    assert classifier.score(texts, container(labels)) == pytest.approx(accuracy_score(labels, predicted))
    assert accuracy_score(labels, predicted) > 0.8
    assert classifier.classes_[probabilities.argmax(axis=1)].tolist() == predicted.tolist()
    assert log_loss(labels, probabilities) < np.log(len(classes))


def test_missing_values_are_empty_cells(corpus):
    texts, labels = corpus
    clean = rulewright.Classifier(method="mnb").fit(texts, labels)
    with pytest.warns(rulewright.DataWarning, match="no label: 2"):
        messy = rulewright.Classifier(method="mnb").fit(
            pd.Series([*texts, None, np.nan, "one", "two"], index=range(7, 411)), [*labels, "x", "x", pd.NA, np.nan]
        )
    np.testing.assert_array_equal(messy.predict_proba(texts), clean.predict_proba(texts))
    assert messy.label([None, "a\0b", texts[0]])["predicted"] == [None, None, clean.predict(texts[:1])[0]]
    assert messy.predict([]).shape == (0,)
    assert messy.predict_proba([]).shape == (0, 3)


def test_spellings_of_a_label_are_one_class(corpus):
    texts, labels = corpus
    typed = [label.upper() + " " if row % 5 == 0 else label for row, label in enumerate(labels)]
    classifier = rulewright.Classifier(method="mnb").fit(texts, typed)
    assert classifier.classes_.tolist() == ["billing", "delivery", "refund"]
    assert classifier.score(texts, typed) == pytest.approx(accuracy_score(labels, classifier.predict(texts)))
    assert len(classifier.set_params(keep_case=True).fit(texts, typed).classes_) == 6


def test_several_labels_in_any_form(make_corpus):
    first, second = make_corpus(300), make_corpus(300, seed=2)
    texts = [f"{one} {other}" for one, other in zip(first[0], second[0], strict=True)]
    sets = [sorted({*pair}) for pair in zip(first[1], second[1], strict=True)]
    binariser = MultiLabelBinarizer().fit(sets)
    rows = pd.DataFrame(binariser.transform(sets), columns=[f"{name} " for name in binariser.classes_]).iloc[:, ::-1]

    predicted = rulewright.Classifier().fit(texts, sets).predict(texts).tolist()
    assert {len(labels) for labels in predicted} >= {1, 2}
    assert rulewright.Classifier().fit(texts, list(map(";".join, sets))).predict(texts).tolist() == predicted
    by_rows = rulewright.Classifier().fit(texts, rows)
    np.testing.assert_array_equal(by_rows.predict(texts), binariser.transform(predicted)[:, ::-1])
    assert by_rows.score(texts, rows) == pytest.approx(accuracy_score(rows, by_rows.predict(texts)))


def test_reads_the_other_columns_of_a_model(corpus, cli, write_csv, tmp_path):
    texts, labels = corpus
    tiers = ["gold" if row % 4 == 0 else "plain" for row in range(len(texts))]
    (tmp_path / "text.rules").write_text('if tier is "gold" then refund\n')
    path = write_csv("old.csv", text=texts, tier=tiers, label=labels)
    cli("train", path, "--label", "label", "--text-rules", tmp_path / "text.rules", "-o", tmp_path / "m.rwmodel")
    classifier = rulewright.load(tmp_path / "m.rwmodel")
    assert set(classifier.predict(pd.read_csv(path))[::4]) == {"refund"}
    assert classifier.label(pd.read_csv(path))["label_source"][:3] == ["rule", "model", "model"]
    with pytest.raises(rulewright.Error, match="no column “tier”"):
        classifier.predict(texts)


def test_a_loaded_model_keeps_the_order_of_numbered_columns(make_corpus, tmp_path):
    texts, labels = make_corpus(600, classes=range(12))
    rows = np.eye(12, dtype=int)[labels]
    fitted = rulewright.Classifier(method="words-svm").fit(texts, rows)
    fitted.save(tmp_path / "m.rwmodel")
    loaded = rulewright.load(tmp_path / "m.rwmodel")
    np.testing.assert_array_equal(loaded.predict_proba(texts), fitted.predict_proba(texts))
    assert loaded.score(texts, rows) == fitted.score(texts, rows) > 0.5


def test_scores_against_labels_of_another_type(make_corpus):
    texts, labels = make_corpus(100, classes=(False, True))
    classifier = rulewright.Classifier(method="mnb").fit(texts, labels)
    assert classifier.score(texts, np.array(labels, dtype=int)) == classifier.score(texts, labels) > 0.8
    with pytest.raises(rulewright.Error, match="knows none of these labels"):
        classifier.score(texts, ["yes" if label else "no" for label in labels])


def test_finds_its_columns_without_a_header(corpus, cli, tmp_path):
    texts, labels = corpus
    frame = pd.DataFrame(zip(labels, texts[::-1], texts, texts[1:] + texts[:1], strict=True))
    frame.to_csv(tmp_path / "a.csv", header=False, index=False)
    cli("train", tmp_path / "a.csv", "--header", "no", "--text", 3, "--label", 1, "-o", tmp_path / "m.rwmodel")
    classifier = rulewright.load(tmp_path / "m.rwmodel")
    assert classifier.predict(frame).tolist() == classifier.predict(texts).tolist()
    assert classifier.score(frame, frame[0]) == classifier.score(texts, labels)


def test_works_in_scikit_learn(corpus):
    classifier = rulewright.Classifier(method="mnb", random_state=3)
    assert is_classifier(classifier)
    assert clone(classifier).get_params() == classifier.get_params()
    assert cross_val_score(classifier, *corpus, cv=3, scoring="f1_macro", n_jobs=2).min() > 0.6
    search = GridSearchCV(classifier, {"method": ["mnb", "knn-1-cosine"]}, cv=2, error_score="raise").fit(*corpus)
    assert search.best_params_ == {"method": "mnb"}
    copy = pickle.loads(pickle.dumps(search.best_estimator_))
    np.testing.assert_array_equal(copy.predict_proba(corpus[0]), search.predict_proba(corpus[0]))
    with pytest.raises(NotFittedError):
        classifier.predict(["not yet"])


def test_threads_do_not_change_a_result(corpus):
    alone, together = (rulewright.Classifier(n_jobs=count).fit(*corpus).predict_proba(corpus[0]) for count in (1, 3))
    np.testing.assert_array_equal(alone, together)


def test_an_encoder_that_has_moved_can_be_named(corpus, data_folder, tmp_path):
    (tmp_path / "before").symlink_to(data_folder / "tiny-bert")
    classifier = rulewright.Classifier(method="blend-fitted-sentence", encoder=tmp_path / "before").fit(*corpus)
    classifier.save(tmp_path / "m.rwmodel")
    again = rulewright.load(tmp_path / "m.rwmodel", encoder=data_folder / "tiny-bert")
    np.testing.assert_array_equal(again.predict(corpus[0]), classifier.predict(corpus[0]))

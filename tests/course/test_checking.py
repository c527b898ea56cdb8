"""The checks refuse wrong answers with the right reason, and accept right ones in any form."""

from importlib import import_module

import numpy as np
import pandas as pd
import pytest
import torch
import torch.nn.functional as F
from scipy.stats import sem
from sklearn.feature_extraction.text import TfidfTransformer

from hsd.course import Exercise, NotYet, check
from hsd.course.checking import UNKNOWN

EXERCISES = {
    exercise.name: exercise
    for number in range(1, 9)
    for exercise in vars(import_module(f"hsd.course.lesson_{number}")).values()
    if isinstance(exercise, Exercise)
}


def refusal(name, answer):
    with pytest.raises(NotYet) as refused:
        check(answer, EXERCISES[name])
    return str(refused.value)


def rates(cases, threshold):
    return (cases["alarm"] > threshold).groupby(cases["group"]).mean()


def gradient(weights, vectors, gold):
    return vectors.T @ ((vectors @ weights).softmax(1) - F.one_hot(gold)) / len(gold)


@pytest.mark.parametrize("name", EXERCISES)
def test_every_listed_mistake_is_refused_with_its_own_hint(name):
    mistakes = EXERCISES[name].mistakes
    assert len(mistakes) >= 5
    for hint, mistake in mistakes.items():
        assert refusal(name, mistake).startswith(hint)


@pytest.mark.parametrize(
    ("name", "answer", "reason"),
    [
        # Each of these is right on zero weights, one query or an identity matrix.
        ("step", lambda w, x, y, rate: -rate * gradient(w, x, y), "only the change"),
        (
            "prototype_loss",
            lambda q, y, c: -(-(torch.cdist(q, c) ** 2)).log_softmax(1)[range(len(y)), y].sum(),
            "mean, not the sum",
        ),
        ("fits", lambda t, p, bars: 10 * t / t.norm(dim=1)[:, None] - 3, "ignores the parts"),
        ("fits", lambda t, p, bars: (10 * t @ p.T).sub(bars), "dot product"),
        (
            "correction",
            lambda k, g, r, ridge: g[0] @ (g + ridge * torch.eye(len(g))).inverse() @ r,
            UNKNOWN,
        ),
        ("majority", lambda votes: print(votes.argmax(1)), "Does it end with `return`?"),
        (
            "majority",
            lambda votes: votes.argmax(1)[:, None],
            "of shape (4,), but yours is of shape (4, 1)",
        ),
        ("majority", lambda votes: dict(enumerate(votes.argmax(1))), "or rows of numbers"),
        ("majority", lambda votes: [[0], [1, 2]], "or rows of numbers"),
        ("majority", lambda: 0, "raised TypeError"),
        ("majority", lambda votes: votes[:, :3].argmax(1), UNKNOWN),
        ("kappa", lambda votes: float("nan"), "nan or inf"),
        ("effects", lambda words, score: score(" ".join(words)), "takes a list of texts"),
        ("false_positive_rates", lambda c, t: rates(c, t).set_axis(["b", "a", "c"]), UNKNOWN),
    ],
)
def test_a_wrong_answer_is_told_why(name, answer, reason):
    assert reason in refusal(name, answer)


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("majority", lambda votes: [list(row).index(max(row)) for row in votes]),
        ("majority", lambda votes: (row.argmax() for row in votes)),
        ("majority", lambda votes: pd.DataFrame(votes).idxmax(axis=1)),
        ("idf", lambda counts: tuple(TfidfTransformer().fit(counts).idf_)),
        ("tfidf", lambda counts: TfidfTransformer().fit_transform(counts)),
        ("tfidf", lambda counts: pd.DataFrame(TfidfTransformer().fit_transform(counts).toarray())),
        ("leaked", lambda train, test: set(EXERCISES["leaked"].solution(train, test))),
        ("leaked", lambda train, test: EXERCISES["leaked"].solution(train, test[::-1])),
        ("standard_error", lambda scores: scores.sort() or sem(scores)),
        ("cross_entropy", lambda logits, gold: F.cross_entropy(logits, gold).item()),
        ("step", lambda w, x, y, rate: (w - rate * gradient(w, x, y)).detach().numpy()),
        ("false_positive_rates", lambda cases, t: dict(rates(cases, t)[::-1])),
        ("false_positive_rates", lambda cases, t: rates(cases, t).sort_values()),
    ],
)
def test_a_right_answer_passes_in_another_form(name, answer, capsys):
    check(answer, EXERCISES[name])
    assert capsys.readouterr().out.startswith("Right")


def test_a_refusal_shows_the_first_input_that_failed_as_it_was_given():
    def draw(random, size):
        return {"numbers": np.arange(size)}

    def wrong_on_long_ones(numbers):
        numbers += len(numbers) > 5
        return numbers.sum()

    with pytest.raises(NotYet) as refused:
        check(wrong_on_long_ones, Exercise("total", draw, np.sum, {"Not 21.": lambda _: 21}))
    listing = "numbers = [0, 1, 2, 3, 4, 5]\nexpected = 15\nyours = 21"
    assert str(refused.value) == f"{UNKNOWN}\n\n{listing}"


def test_a_crash_names_the_students_line():
    def majority(votes):
        return np.argmax(votes, axis=2)

    said = refusal("majority", majority)
    assert "raised AxisError" in said
    assert "from the line: return np.argmax(votes, axis=2)\n\nvotes = [[" in said


def test_a_right_answer_is_not_blamed_for_an_earlier_wrong_one():
    names = {"agreement": lambda votes: ...}
    kappa = eval("lambda votes: agreement(votes).mean()", names)
    assert "make that pass its check first" in refusal("kappa", kappa)
    names["agreement"] = EXERCISES["agreement"].solution
    assert "chance still in it" in refusal("kappa", kappa)

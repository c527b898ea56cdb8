"""How a definition is cut into parts, corrected, and scored."""

import numpy as np
import pytest
import torch
from scipy.sparse import csr_matrix

import hsd
from hsd import HsdError
from hsd.models.definitions.kernel import Reading
from hsd.models.definitions.meanings import Meanings
from hsd.models.definitions.parts import clauses


@pytest.mark.parametrize(
    ("definition", "expected"),
    [
        ("No spam, e.g. adverts. Links are fine!", ["No spam, e.g. adverts.", "Links are fine!"]),
        ("No spam; links are fine", ["No spam", "links are fine"]),
        ("No spam, but links are fine", ["No spam", "links are fine"]),
        ("No insults (banter is fine).", ["No insults.", "banter is fine"]),
        ("No insults unless aimed at oneself.", ["No insults / not: aimed at oneself"]),
        ("Insults, except mild ones, are removed.", ["Insults are removed. / not: mild ones"]),
        ("Insults (other than mild ones) go.", ["Insults go. / not: mild ones"]),
        ("Unless it is a quote, do not swear.", ["do not swear. / not: it is a quote"]),
        ("Rude, but not for their identity.", ["Rude / not: for their identity"]),
        ("No threats — even as a joke.", ["No threats / also: as a joke"]),
        ("Jokes are no exception.", ["Jokes are no exception."]),
        ("- slurs\n- threats", ["- slurs", "threats"]),
    ],
)
def test_clauses(definition, expected):
    found = [
        c.statement + f" / {'not' if c.is_opposite else 'also'}: {c.qualifier}" * bool(c.qualifier)
        for c in clauses(definition)
    ]
    assert found == expected


def test_the_score_is_its_equation():
    # Label 0 has a rule and an exception, and label 1 is the catch-all.
    meanings = Meanings(
        torch.tensor([[1.0, 0], [0, 1], [0, 0]]),
        torch.tensor([3.0, 3, 0]),
        torch.tensor([0, 0, 1]),
        torch.tensor([False, True, False]),
    )
    pieces = [[[1, 0]], [[0.8, 0.6]], [[0.6, 0.8]], [[0, 1], [1, 0]]]
    texts = Reading(np.zeros((4, 1, 2)), csr_matrix((4, 1)), [np.float32(own) for own in pieces])
    torch.testing.assert_close(
        meanings.scores(texts), torch.tensor([[7.0, 0], [4, 0], [-4, 0], [7, 0]])
    )


def test_corrections_and_examples_reach_the_score(tiny_encoder, tmp_path):
    file = tmp_path / "rules.yaml"
    model = hsd.DefinitionClassifier(file, multi_label=True, encoder=tiny_encoder)
    texts = ["cat dog cat dog", "horse sheep", "rain snow fog"]

    def chances(more):
        file.write_text(f"animal:\n  definition: cat dog horse sheep\n{more}")
        return model.predict_proba(texts)[:, 0]

    before = chances("")
    for more in ("  exceptions: horse sheep", "  Counter-examples: [horse sheep]"):
        assert before[1] > 0.5 > chances(more)[1]
    assert chances("  examples: [rain snow fog]")[2] > max(0.99, before[2])
    assert model.parts().to_numpy().tolist() == [
        ["animal", "cat dog horse sheep", "counts"],
        ["animal", "rain snow fog", "example"],
    ]
    for more, message in {
        "  ignored: plum": "no part 'plum' to ignore",
        "  ignored: Cat dog horse sheep.": "Nothing is left",
        "  exemples: plum": "Did you mean 'examples'",
        "  examples:\n    - a: b": "must be a list of texts",
    }.items():
        with pytest.raises(HsdError, match=message):
            chances(more)


def test_a_hashtag_does_not_cut_a_definition_in_silence(tmp_path):
    file = tmp_path / "rules.yaml"
    file.write_text("fine: Harmless.  # a comment\nhate: It uses tags such as #killall to attack.")
    with pytest.raises(HsdError, match=r"Line 2 of .* would be cut at #killall"):
        hsd.read_definitions(file)
    file.write_text('fine: Harmless.  # a comment\nhate: "Tags such as #killall."')
    assert hsd.read_definitions(file) == {"fine": "Harmless.", "hate": "Tags such as #killall."}

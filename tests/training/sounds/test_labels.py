import json

import numpy as np
import pytest

from tutor.lexicon.sentence import parse
from tutor.skills.sounds.pairing import pair_phones
from tutor.training.sounds.experts import read_marks
from tutor.training.sounds.trials import random_change


def test_each_experts_marks_are_lined_up_with_the_dictionarys_phones(tmp_path):
    word = {"accuracy": [4, 9, 6], "phones": ["(S) T {AR0} T", "S T AA1 T [ AX0 ]", "{S} T AR0 (T)"]}
    sentence = {name: [6, 7, 8] for name in ("accuracy", "fluency", "prosody", "total")}
    (tmp_path / "experts.jsonl").write_text(json.dumps({"audio": "a.wav", "words": [word], **sentence}))
    marks = read_marks(tmp_path)[(tmp_path / "a.wav").resolve()]
    means = marks.of_phones(0, ("S", "T", "AA", "R", "T", "S"))
    assert means == pytest.approx([1 / 2, 1, 5 / 6, 5 / 6, 2 / 3, np.nan], nan_ok=True)
    assert (marks.words[0].added_share, marks.words[0].accuracy) == (pytest.approx(1 / 3), 6)
    assert marks.sentence == pytest.approx([0.7] * 4)
    assert read_marks(tmp_path / "none") == {}


def test_a_changed_text_differs_by_just_the_phone_that_it_names():
    rng, kinds = np.random.default_rng(0), set()
    for token in parse("sheep support a eye estate black") * 40:
        said = token.accepted[0].phones
        if change := random_change(token, token.accepted[0], rng):
            asked = change.token.accepted[0].phones
            differences = [
                (place, "" if own is None else said[own])
                for place, own in pair_phones(asked, said)[1]
                if place is None or own is None or asked[place] != said[own]
            ]
            assert differences == [(change.place, change.said)]
            kinds.add(len(asked) - len(said))
    assert kinds == {-1, 0, 1}

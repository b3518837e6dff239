from dataclasses import dataclass, field

import numpy as np
import pytest

from tutor.training.papers.baselines import Dictionary
from tutor.training.papers.networks import published
from tutor.training.papers.scores import Criterion, accuracy, confusions
from tutor.training.papers.syllables import all_in_word
from tutor.training.papers.tasks import accent_task, is_synthetic, mix_task, real_task


def test_folds_keep_speakers_whole_and_only_long_real_words_are_scored(made_up):
    parts = made_up("readers", speakers=23), made_up("words", speakers=1), made_up("synthetic-test")
    task = real_task(np.concatenate(parts), 10)
    assert len(set(zip(task.syllables["person"], task.folds, strict=True))) == 23
    assert set(task.folds[task.scored]) == set(range(10))
    assert set(task.syllables["length"][task.scored]) == {3, 4}
    assert set(task.syllables["length"][~task.scored]) == {2}


def test_one_speaker_or_no_label_gives_no_task(made_up):
    assert real_task(made_up("readers", speakers=1), 10) is None
    assert mix_task(made_up("readers"), 10, 0) is None
    assert accent_task(made_up("readers"), 10) is None


def test_the_dictionary_scores_the_papers_figure_on_the_mix(made_up, bench):
    syllables = np.concatenate([made_up("readers", speakers=8), made_up("synthetic-test", moved_share=0.5)])
    task = mix_task(syllables, 2, 0)
    assert accuracy(task, bench.cross_validate(Dictionary(), task, "")) == pytest.approx(83.7, abs=0.4)
    assert task.scored[is_synthetic(task.syllables) & (task.syllables["length"] > 2)].all()
    assert (all_in_word(task.scored, task.syllables) | all_in_word(~task.scored, task.syllables)).all()


def test_the_inputs_are_the_published_ones(made_up):
    syllables = made_up("prominence")
    stress, accent = real_task(syllables, 2), accent_task(syllables, 2)
    assert published(accent).inputs(accent).shape[1] == 20 + 15
    rows, dictionary = published(stress).inputs(stress), stress.syllables["dictionary"]
    assert rows.shape[1] == 20 + 10
    # Section 3.2's example: the second syllable of a word stressed 0100.
    second = np.flatnonzero(
        (stress.syllables["length"] == 4) & (dictionary == 1) & np.roll(stress.syllables["starts_word"], 1)
    )[0]
    assert rows[second, 20:].tolist() == [1, 1, 0, 0, 0, 1, 0, 0, 0, 0]
    assert not rows[second, :4].any()


@dataclass
class Spy:
    calls: list = field(default_factory=list, repr=False)

    def classify(self, task, known, asked, bench):
        self.calls.append((set(task.syllables["person"][known]), set(task.syllables["person"][asked])))
        return task.labels[asked]


def test_no_system_learns_from_a_speaker_that_it_is_asked_about(made_up, bench):
    task, spy = real_task(made_up("readers", speakers=7), 2), Spy()
    assert accuracy(task, bench.cross_validate(spy, task, "")) == 100
    assert [known & asked for known, asked in spy.calls] == [set(), set()]


def test_a_result_is_reused_until_the_data_change(made_up, bench):
    spy, syllables = Spy(), made_up("readers")
    for _ in range(2):
        bench.cross_validate(spy, real_task(syllables, 2), "")
    assert len(spy.calls) == 2
    syllables["v_dur"] *= -1
    bench.cross_validate(spy, real_task(syllables, 2), "")
    assert len(spy.calls) == 4


def test_the_criteria_give_the_papers_table_4_from_its_table_3():
    # In our order: none, primary, secondary.
    counts = np.array([[14_669, 275, 711], [217, 5064, 667], [703, 527, 2751]])
    labels, classes = (axis.ravel().repeat(counts.ravel()) for axis in np.indices((3, 3)))
    found = [100 * Criterion(name).right(classes, labels, None).mean() for name in ("P-S-N", "S-N", "P-N")]
    assert found == pytest.approx([87.87, 92.54, 93.41], abs=0.02)


def test_a_word_is_right_only_if_all_its_syllables_are():
    syllables = {"starts_word": np.array([1, 0, 0, 1, 0, 0], bool)}
    labels, classes = np.array([2, 0, 1, 1, 0, 0]), np.array([0, 0, 1, 1, 0, 0])
    assert Criterion("P-S-N", by_word=True).right(classes, labels, syllables).tolist() == [False, True]
    assert Criterion("P-N", by_word=True).right(classes, labels, syllables).tolist() == [True, True]


def test_confusions_have_a_row_for_each_label():
    assert confusions("", "aab", "abb", "ab").rows == [("a", "1", "1"), ("b", "0", "1")]

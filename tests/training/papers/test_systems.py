from dataclasses import replace

import numpy as np
import pytest
import torch

from tutor.training.networks.rbm import pretrain_stack
from tutor.training.papers.baselines import Commonest
from tutor.training.papers.dbn import MDDBN, AssociativeMemory
from tutor.training.papers.mixtures import Mixtures, prominence
from tutor.training.papers.networks import Network
from tutor.training.papers.patterns import CLASSIFIERS, cross_validate, words_of, z_scores
from tutor.training.papers.scores import accuracy
from tutor.training.papers.selection import select_features
from tutor.training.papers.tasks import real_task
from tutor.training.papers.validation import Effort

NETWORK = Network((32, 32), lexical=False)


@pytest.mark.parametrize("system", [Mixtures(), Mixtures(True), NETWORK, replace(NETWORK, generative=True)])
def test_each_system_hears_stress_in_new_speakers(system, made_up, bench):
    task, bench = (
        real_task(made_up("readers", words=300), 2),
        replace(bench, effort=Effort(folds=2, epochs=30)),
    )
    assert accuracy(task, bench.cross_validate(Commonest(), task, "")) < 65
    assert accuracy(task, bench.cross_validate(system, task, "")) > 85


def test_without_lexical_input_the_dictionary_cannot_reach_a_network(made_up):
    syllables = made_up("readers")
    before = NETWORK.inputs(real_task(syllables, 2))
    syllables["dictionary"] = 0
    assert np.array_equal(NETWORK.inputs(real_task(syllables, 2)), before)


def test_a_network_is_seeded(made_up, bench, tmp_path):
    task, bench = (
        real_task(made_up("readers", words=300, noise=1), 2),
        replace(bench, effort=Effort(folds=2, epochs=30)),
    )
    network = replace(NETWORK, generative=True)
    first, second = (replace(bench, work=tmp_path / name).cross_validate(network, task, "") for name in "ab")
    assert len(set(first[task.scored])) > 1
    assert np.array_equal(first, second)


def test_prominence_is_the_excess_over_neighbours_in_the_same_group():
    values = np.array([[1], [4], [1], [9]], np.float32)
    assert prominence(values, np.array([0, 0, 0, 1]))[:, 0] == pytest.approx([-2, 3, -2, 0])


def test_the_memory_gives_the_exact_class_posterior():
    torch.manual_seed(0)
    memory, features = AssociativeMemory(2, 3, 2), torch.tensor([[1.0, 0.0]])
    for parameter in memory.parameters():
        parameter.normal_()
    hidden = torch.cartesian_prod(*[torch.tensor([0.0, 1.0])] * 2)
    visible = torch.cat([features.repeat(3, 1), torch.eye(3)], 1)
    joint = (
        visible @ memory.weight.T @ hidden.T
        + hidden @ memory.hidden_bias
        + visible @ memory.visible_bias[:, None]
    ).exp()
    assert torch.allclose(memory.log_odds(features).softmax(1)[0], joint.sum(1) / joint.sum(), atol=1e-5)
    assert torch.allclose(memory.visible_mean(hidden)[:, 2:].sum(1), torch.ones(4))


def test_up_down_teaches_an_untrained_belief_net_to_redraw_and_class_its_data():
    torch.manual_seed(0)
    labels = torch.randint(2, (128,))
    rows = 0.3 * torch.randn(128, 6) + 2 * labels[:, None] - 1
    stack = pretrain_stack(rows, 6, (8,), epochs=0)
    untouched, belief = stack[0].weight.clone(), MDDBN(stack, 2, 8)
    for _ in range(500):
        belief.up_down(rows, labels, rate=0.05)
    redrawn = belief.generative[0].visible_mean(belief.recognition[0].hidden_mean(rows))
    assert ((redrawn - rows) ** 2).mean() < 0.3
    assert torch.equal(belief(rows).argmax(1), labels)
    assert torch.equal(stack[0].weight, untouched)


def test_z_scores_remove_each_phones_own_length():
    values, phones = np.array([1, 3, 10, 30, 5], np.float32), np.array(["IH", "IH", "AY", "AY", "OY"], object)
    assert z_scores(values, phones) == pytest.approx([-1, 1, -1, 1, 0])


def test_selection_keeps_one_of_two_copies_and_drops_noise():
    rng = np.random.default_rng(0)
    a, b, noise = rng.normal(size=(3, 2000))
    assert select_features(np.column_stack([noise, a, a, b]), 2 * (a > 0.25) + (b > 0.25)) == [1, 3]


def test_a_four_syllable_word_has_the_papers_36_features(made_up):
    corpus = made_up("words")
    assert words_of(corpus, 4).rows.shape[1] == 36
    assert not [name for name in words_of(corpus, 4, pitch=False).names if name.startswith(("f0", "slope"))]


@pytest.mark.parametrize("name", CLASSIFIERS)
def test_each_classifier_finds_patterns_and_none_in_noise(name, made_up):
    def score(noise):
        words = words_of(made_up("words", noise=noise), 3)
        return (
            cross_validate(name, words, np.arange(len(words.rows)) % 2, 0, select=True) == words.patterns
        ).mean()

    assert score(0.2) > 0.9
    assert score(100) < 0.5

"""The machines here are so small that every state can be listed, so their likelihood is exact."""

import itertools
import math

import pytest
import torch
from torch.distributions import Normal

from tutor.training.networks.rbm import RBM, pretrain_stack, sample


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def states(count):
    return torch.tensor(list(itertools.product((0.0, 1.0), repeat=count)))


def energies(rbm, visible):
    """E(v, h) from its definition, for each row and every hidden state."""
    hidden, count = states(len(rbm.hidden_bias)), rbm.gaussian
    own = ((visible - rbm.visible_bias)[:, :count] ** 2).sum(1) / 2 - visible[:, count:] @ rbm.visible_bias[
        count:
    ]
    return own[:, None] - hidden @ rbm.hidden_bias - visible @ rbm.weight.T @ hidden.T


def log_likelihood(rbm, data):
    """Given the hidden state, each visible unit sums or integrates out by itself."""
    hidden, count = states(len(rbm.hidden_bias)), rbm.gaussian
    drive, bias = hidden @ rbm.weight + rbm.visible_bias, rbm.visible_bias[:count]
    linear = ((drive[:, :count] ** 2 - bias**2) / 2 + math.log(2 * math.pi) / 2).sum(1)
    log_z = (hidden @ rbm.hidden_bias + linear + drive[:, count:].exp().log1p().sum(1)).logsumexp(0)
    return float(((-energies(rbm, data)).logsumexp(1) - log_z).mean())


def two_clusters(gaussian, binary, count=1024):
    """One hidden cause shifts every real value by 1 either way, and sets every bit 85 times in 100.

    The clusters overlap, as CD-1 cannot weigh clusters between which its one step never moves.
    """
    cause = torch.randint(2, (count, 1)).float()
    bits = (torch.rand(count, binary) < 0.15 + 0.7 * cause).float()
    return torch.cat([torch.randn(count, gaussian) + 2 * cause - 1, bits], 1), cause[:, 0]


def true_log_likelihood(data, gaussian):
    given_cause = [
        Normal(2.0 * cause - 1, 1).log_prob(data[:, :gaussian]).sum(1)
        + (data[:, gaussian:] == cause).float().mul(0.7).add(0.15).log().sum(1)
        for cause in (0, 1)
    ]
    return float(torch.logaddexp(*given_cause).mean()) - math.log(2)


def random_rbm(gaussian, binary, hidden):
    rbm = RBM(gaussian, binary, hidden)
    for parameter in rbm.parameters():
        parameter.normal_(0, 0.7)
    return rbm


def test_free_energy_sums_the_hidden_states_out():
    rbm, (data, _) = random_rbm(2, 3, 4), two_clusters(2, 3, 20)
    assert torch.allclose(rbm.free_energy(data), -(-energies(rbm, data)).logsumexp(1), atol=1e-4)


def test_hidden_means_are_the_exact_posterior():
    rbm, (data, _) = random_rbm(2, 3, 4), two_clusters(2, 3, 20)
    assert torch.allclose(rbm.hidden_mean(data), (-energies(rbm, data)).softmax(1) @ states(4), atol=1e-4)


def test_visible_means_are_the_exact_posterior():
    rbm = random_rbm(1, 2, 3)
    grid = torch.tensor(
        list(itertools.product(torch.linspace(-10, 10, 401).tolist(), (0.0, 1.0), (0.0, 1.0)))
    )
    assert torch.allclose(rbm.visible_mean(states(3)), (-energies(rbm, grid)).softmax(0).T @ grid, atol=1e-3)


def test_samples_are_binary_with_the_given_means():
    drawn = sample(torch.tensor([0.0, 0.2, 0.9, 1.0]).repeat(5000, 1))
    assert set(drawn.unique().tolist()) == {0, 1}
    assert drawn.mean(0).tolist() == pytest.approx([0, 0.2, 0.9, 1], abs=0.02)


@pytest.mark.parametrize(("gaussian", "binary"), [(0, 6), (3, 0), (2, 4)])
def test_exact_likelihood_of_new_data_rises_to_near_the_true_model(gaussian, binary):
    (data, _), (unseen, _) = two_clusters(gaussian, binary), two_clusters(gaussian, binary)
    best = true_log_likelihood(unseen, gaussian)
    rbm = RBM(gaussian, binary, 3)
    before = log_likelihood(rbm, unseen)
    rbm.fit(data, epochs=80)
    assert best + 0.1 > log_likelihood(rbm, unseen) > best - 0.35 * (best - before)


def test_a_stack_finds_the_hidden_cause_without_labels():
    data, cause = two_clusters(2, 4)
    stack = pretrain_stack(data, 2, (8, 4), epochs=30)
    assert [rbm.gaussian for rbm in stack] == [2, 0]
    top = stack[1].hidden_mean(stack[0].hidden_mean(data))
    assert (top[cause == 1].mean(0) - top[cause == 0].mean(0)).abs().max() > 0.5

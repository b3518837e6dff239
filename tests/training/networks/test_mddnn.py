import pytest
import torch

from tutor.training.networks.mddnn import ACCENT_HIDDEN, MDDNN, STRESS_HIDDEN


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def exclusive_or(count=1024):
    """The class needs both a real value, far from unit scale, and a bit."""
    values, bits = 100 + 20 * torch.randn(count, 2), torch.randint(2, (count, 2)).float()
    return torch.cat([values, bits], 1), ((values[:, 0] > 100) ^ (bits[:, 0] > 0)).long()


def test_the_published_shapes():
    def shapes(network):
        return [tuple(layer.weight.shape) for layer in (*network.hidden, network.output)]

    assert shapes(MDDNN(20, 10, STRESS_HIDDEN, 3)) == [(128, 30), (128, 128), (128, 128), (3, 128)]
    assert shapes(MDDNN(20, 15, ACCENT_HIDDEN, 2)) == [(256, 35), (256, 256), (2, 256)]


def test_pretraining_scales_the_real_values_and_leaves_the_bits():
    rows, _ = exclusive_or()
    network = MDDNN(2, 2, (8,), 2)
    network.pretrain(rows, epochs=1)
    scaled = network.standardised(rows)
    assert scaled[:, :2].mean(0).tolist() == pytest.approx([0, 0], abs=1e-4)
    assert scaled[:, :2].std(0).tolist() == pytest.approx([1, 1], abs=1e-4)
    assert torch.equal(scaled[:, 2:], rows[:, 2:])


def test_the_hidden_layers_start_as_the_rbms():
    rows, _ = exclusive_or()
    network = MDDNN(2, 2, (8, 6), 2).eval()
    bottom, top = network.pretrain(rows, epochs=2)
    expected = network.output(top.hidden_mean(bottom.hidden_mean(network.standardised(rows))))
    assert torch.allclose(network(rows), expected, atol=1e-6)


def test_it_learns_from_both_kinds_of_input_and_skips_unlabelled_rows():
    (rows, labels), (unseen, truth) = exclusive_or(2048), exclusive_or()
    labels[::2] = -1
    network = MDDNN(2, 2, (32,), 2)
    network.pretrain(rows, epochs=5)
    network.fit(rows, labels, epochs=40, rate=0.05)
    assert (network(unseen).argmax(1) == truth).float().mean() > 0.95


def test_dropout_acts_only_in_training_and_keeps_the_mean():
    network, rows = MDDNN(2, 0, (16,), 2), torch.ones(20_000, 2)
    network.output.weight.data.fill_(1)
    dropped, whole = network.train()(rows), network.eval()(rows)
    assert dropped.std(0).min() > 0.1
    assert whole.std(0).max() < 1e-5
    assert torch.allclose(dropped.mean(0), whole[0], atol=0.03)

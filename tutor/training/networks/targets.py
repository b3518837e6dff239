"""Labels for each said syllable, and the losses on them."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from tutor.acoustics.said import SaidWord
from tutor.lexicon.matching import accepted_places
from tutor.training.data.clips import Clip

_IMPOSSIBLE = -1e4


@dataclass(frozen=True)
class Choice:
    """One of `rows` stands out. It is among `likely`, except with the chance `p_elsewhere`."""

    rows: range
    likely: tuple[int, ...]
    p_elsewhere: float = 0.0

    def after(self, count: int) -> Choice:
        """The same choice when `count` more rows come first."""
        rows = range(self.rows.start + count, self.rows.stop + count)
        return Choice(rows, tuple(row + count for row in self.likely), self.p_elsewhere)


@dataclass
class Targets:
    """Labels for the said syllables of some clips, in order; -1 where there is none."""

    stress: list[int]  # 0 none, 1 primary, 2 secondary
    accent: list[int]
    words: list[Choice]  # of the primary stress
    sentences: list[Choice]  # of the main accent

    def extend(self, other: Targets) -> None:
        """Go on with the labels of more syllables."""
        self.words += [choice.after(len(self.stress)) for choice in other.words]
        self.sentences += [choice.after(len(self.stress)) for choice in other.sentences]
        self.stress += other.stress
        self.accent += other.accent


def targets_of(clips: Sequence[Clip]) -> Targets:
    targets = Targets([], [], [], [])
    for clip in clips:
        first, focus = len(targets.stress), None
        for token, word, label in zip(clip.tokens, clip.words, clip.labels, strict=True):
            if word is None:
                continue
            rows = range(len(targets.stress), len(targets.stress) + len(word.syllables))
            places = accepted_places(token, word.reading) if label.stressed is None else {label.stressed}
            likely = tuple(
                row for row, said in zip(rows, word.syllables, strict=True) if said.index in places
            )
            elsewhere = label.p_elsewhere
            chosen = elsewhere is not None and 0 < len(likely) < len(rows) and len(word.reading.syllables) > 1
            if chosen:
                targets.words.append(Choice(rows, likely, elsewhere or 0.0))
            certain = chosen and len(likely) == 1 and elsewhere == 0
            targets.stress += _stresses(word, likely[0] - rows.start) if certain else [-1] * len(rows)
            bearers = likely or tuple(rows)
            targets.accent += [_accent(label.accented, row, bearers) for row in rows]
            focus = bearers if label.focus else focus
        if focus and len(focus) < len(targets.stress) - first:
            targets.sentences.append(Choice(range(first, len(targets.stress)), focus))
    return targets


def _stresses(word: SaidWord, primary: int) -> list[int]:
    secondary = {place for place, digit in enumerate(word.reading.pattern) if digit == "2"}
    return [1 if at == primary else 2 * (said.index in secondary) for at, said in enumerate(word.syllables)]


def _accent(accented: bool | None, row: int, bearers: tuple[int, ...]) -> int:
    """Of an accented word whose stress may fall on several syllables, nothing is known about those."""
    if accented is None:
        return -1
    if not accented or row not in bearers:
        return 0
    return 1 if len(bearers) == 1 else -1


def choice_losses(scores: Tensor, choices: Sequence[Choice]) -> Tensor:
    """Each choice's cross-entropy, under a softmax over its rows' scores."""
    if not choices:
        return scores[:0]
    width = max(len(choice.rows) for choice in choices)
    rows = torch.tensor([choice.rows.start for choice in choices])[:, None] + torch.arange(width)
    inside = rows < torch.tensor([choice.rows.stop for choice in choices])[:, None]
    likely = torch.tensor(
        [[choice.rows.start + at in choice.likely for at in range(width)] for choice in choices]
    )
    log_p = scores[rows * inside].masked_fill(~inside, _IMPOSSIBLE).log_softmax(1)
    # A little smoothing, as dictionaries and synthetic voices are not always followed.
    elsewhere = torch.tensor([max(choice.p_elsewhere, 0.01) for choice in choices])
    here = log_p.masked_fill(~likely, _IMPOSSIBLE).logsumexp(1)
    return -(1 - elsewhere) * here - elsewhere * log_p.masked_fill(likely, _IMPOSSIBLE).logsumexp(1)


def binary_losses(scores: Tensor, labels: Tensor, positive: int) -> Tensor:
    known = labels >= 0
    wanted = (labels[known] == positive).float()
    return functional.binary_cross_entropy_with_logits(scores[known], wanted, reduction="none")

"""What a manifest's columns, or failing them the dictionary, say about each word."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.errors import TutorError
from tutor.hearing.comparison import can_be_wrong
from tutor.lexicon.matching import accepted_places
from tutor.lexicon.words import Token
from tutor.messages import say
from tutor.training.data.corpora import Utterance

WRONG_VOTES = 3  # this many or more is an error; one or two is neither right nor wrong
_INTELLIGIBLE_FROM = 5  # of 10: the experts' median accuracy for the word
_INSERTED = re.compile(r"\[[^\]]*\]")
# The chance that the stress was really wrong, by how many of five experts said so.
_WRONG_BY_VOTES = (0.0, 0.15, 0.4, 0.75, 0.85, 0.9)
_VALUES = {
    "stressed_syllable": (*map(str, range(1, 65)), "right", "wrong"),
    "wrong_stress_votes": tuple("012345"),
    "prominence": tuple("012"),
}


@dataclass(frozen=True)
class WordLabel:
    stressed: int | None = None  # the syllable that is known to be stressed; else the dictionary's is meant
    p_elsewhere: float | None = None  # the chance that the stress is on another; None for no stress label
    accented: bool | None = None
    focus: bool = False
    garbled: bool = False
    misspoken: tuple[bool, ...] = ()  # for each phone that listeners expected, whether they marked it


def _column(utterance: Utterance, name: str, count: int) -> list[str]:
    """Each word's value: "-" for no label, and "" where the manifest has no such column."""
    if name not in utterance.cells:
        return [""] * count
    values = ["-" if value in "-–—" else value.lower() for value in utterance.labels(name) or ["-"] * count]
    for value in set(values) - {"-", *_VALUES[name]}:
        listed = _VALUES[name]
        allowed = ", ".join(listed if len(listed) < 10 else (*listed[:3], "…", *listed[-2:]))
        raise TutorError(
            say(
                "{0}: {1} has “{2}”. Write one of {3}, or - for no label.",
                utterance.audio,
                name,
                value,
                allowed,
            )
        )
    return values


def _stress_label(token: Token, heard: str, votes: str) -> tuple[int | None, float | None]:
    if heard.isdigit():
        return int(heard) - 1, 0.0
    if token.guessed or "-" in (heard, votes):
        return None, None
    return None, _WRONG_BY_VOTES[5 if heard == "wrong" else int(votes or 0)]


def garbled_words(utterance: Utterance, count: int) -> list[bool]:
    """Listeners often call the stress of such a word wrong, when the fault is in its sounds."""
    scores = utterance.labels("word_accuracy") or ["-"] * count
    return [score.replace(".", "", 1).isdecimal() and float(score) < _INTELLIGIBLE_FROM for score in scores]


def word_labels(utterance: Utterance, tokens: Sequence[Token]) -> tuple[WordLabel, ...]:
    columns = [_column(utterance, name, len(tokens)) for name in _VALUES]
    marks = utterance.labels("phones_marked", "|") or [""] * len(tokens)
    return tuple(
        WordLabel(
            *((None, None) if garbled else _stress_label(token, heard, votes)),
            accented=prominence != "0" if prominence.isdigit() else None,
            garbled=garbled,
            misspoken=tuple(phone[0] in "{(" for phone in _INSERTED.sub(" ", marked).split()),
        )
        for token, heard, votes, prominence, marked, garbled in zip(
            tokens, *columns, marks, garbled_words(utterance, len(tokens)), strict=True
        )
    )


def wrong_votes(utterance: Utterance, tokens: Sequence[Token]) -> list[int | None]:
    """For each word, how many of five listeners call its stress wrong; a sure label counts as 0 or 5.

    None where there is no label or nothing to get wrong. With no label column, every word is right.
    """
    columns = [_column(utterance, name, len(tokens)) for name in ("stressed_syllable", "wrong_stress_votes")]
    found: list[int | None] = []
    for at, (token, heard, votes) in enumerate(zip(tokens, *columns, strict=True)):
        if votes.isdigit() and not token.guessed and len(token.accepted[0].syllables) > 1:
            found.append(int(votes))
        elif "-" in (heard, votes) or not can_be_wrong(token):
            found.append(None)
        elif heard.isdigit():
            # The number counts syllables in the reading given to a voice, or else in the one taught.
            synthetic = "phones_said" in utterance.cells
            reading = utterance.tokens_said()[at].readings[0] if synthetic else token.accepted[0]
            found.append(0 if int(heard) - 1 in accepted_places(token, reading) else 5)
        else:
            found.append(5 if heard == "wrong" else 0)
    return found

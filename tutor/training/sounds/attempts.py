"""What `evaluate` asks of the sounds skill on one recording: its own text, and texts with a rival word."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from tutor.analysis import judge
from tutor.errors import Refusal
from tutor.findings import Verdict
from tutor.hearing.alignment import STRIDE, align
from tutor.hearing.graph import COLUMN, PHONES
from tutor.hearing.models import Models
from tutor.hearing.signal import Signal
from tutor.lexicon.phones import VOWELS
from tutor.lexicon.sentence import parse
from tutor.lexicon.words import Token
from tutor.result import Word
from tutor.skills.sounds.pairing import pair_phones
from tutor.training.data.corpora import Utterance
from tutor.training.sounds.trials import swapped

# sheep/ship, bed/bad, pool/pull, late/let, cup/cop, bird/bud
_NEIGHBOURS = (("IY", "IH"), ("EH", "AE"), ("UW", "UH"), ("EY", "EH"), ("AH", "AA"), ("ER", "AH"))
_FLOOR = 1e-3
NOT_FOUND = float(np.log(_FLOOR))


@dataclass(frozen=True)
class Plain:
    """The baseline's view of a word: the encoder's posteriors alone."""

    phones: tuple[str, ...]
    goodness: tuple[float, ...]  # each phone's mean log posterior
    likeliest: tuple[str, ...]  # of the other phones, in each one's place

    @property
    def worst(self) -> float:
        return min(self.goodness)


@dataclass(frozen=True)
class Trial:
    """A word against its own text or a rival's."""

    kind: str  # "rhyme" or "vowel"
    said: str | None  # the phone that was said in place of the text's, "" for none; None if the text is true
    verdict: Verdict  # "unscored" if the word was refused or not heard
    named: bool  # whether a wrong sound was heard as `said`
    plain_goodness: float
    plain_named: bool


@dataclass(frozen=True)
class SoundsOutcome:
    plain: tuple[Plain, ...] = ()  # for each word of the true text
    trials: tuple[Trial, ...] = ()


def _plain(signal: Signal, tokens: Sequence[Token]) -> tuple[Plain, ...]:
    posteriors, words = signal.encoded.posteriors, []
    for token, word in zip(tokens, align(posteriors, tokens), strict=True):
        said = [phone for phone in word.phones if phone.syllable is not None] if word else []
        goodness, likeliest = [], []
        for phone in said:
            logs = np.log(posteriors[phone.start // STRIDE : phone.end // STRIDE] + _FLOOR).mean(axis=0)
            goodness.append(float(logs[COLUMN[phone.name]]))
            logs[COLUMN[phone.name]] = -np.inf
            likeliest.append(PHONES[logs.argmax()])
        phones = tuple(phone.name for phone in said) or token.accepted[0].phones
        words.append(Plain(phones, tuple(goodness) or (NOT_FOUND,) * len(phones), tuple(likeliest)))
    return tuple(words)


def _trial(kind: str, said: str | None, word: Word | None, plain: Plain) -> Trial:
    named = word is not None and any(one.verdict == "wrong" and one.heard == said for one in word.sounds)
    plain_named = bool(plain.likeliest) and plain.likeliest[int(np.argmin(plain.goodness))] == said
    return Trial(kind, said, word.sounds_verdict if word else "unscored", named, plain.worst, plain_named)


@cache
def _said_instead(true: tuple[str, ...], asked: tuple[str, ...]) -> str:
    for ours, theirs in pair_phones(true, asked)[1]:
        if ours is None or theirs is None or true[ours] != asked[theirs]:
            return "" if ours is None else true[ours]
    return ""


def _rivals(utterance: Utterance, tokens: Sequence[Token]) -> Iterator[tuple[str, str, Token]]:
    """For the last word: the manifest's `rivals`, and its neighbouring vowels if it has but one."""
    token = tokens[-1]
    reading = token.accepted[0]
    for rival in utterance.cells.get("rivals", "").split():
        asked = parse(re.sub(r"\w+(?=\W*$)", rival, utterance.text))[-1]
        yield "rhyme", _said_instead(reading.phones, asked.accepted[0].phones), asked
    vowel, coda = reading.syllables[0].vowel, reading.syllables[0].coda
    # Before these consonants, natives merge the neighbours.
    if len(reading.syllables) == 1 and coda and coda[0] not in ("R", "NG") and not token.function_word:
        place = next(at for at, phone in enumerate(reading.phones) if phone in VOWELS)
        for pair in _NEIGHBOURS:
            if vowel in pair:
                yield "vowel", vowel, swapped(token, reading, place, pair[pair[0] == vowel]).token


def try_sounds(utterance: Utterance, signal: Signal, models: Models) -> SoundsOutcome:
    """Rivals are tried only on speech that is known to be right."""
    tokens = parse(utterance.text)

    def last_word(script: Sequence[Token]) -> Word | None:
        try:
            return judge(utterance.text, script, signal, models).words[-1]
        except Refusal:
            return None

    plain = _plain(signal, tokens)
    rivals = list(_rivals(utterance, tokens)) if is_native(utterance) and not tokens[-1].guessed else []
    true = last_word(tokens) if rivals else None
    trials = [_trial(kind, None, true, plain[-1]) for kind in dict.fromkeys(kind for kind, _, _ in rivals)]
    for kind, said, token in rivals:
        script = (*tokens[:-1], token)
        trials.append(_trial(kind, said, last_word(script), _plain(signal, script)[-1]))
    return SoundsOutcome(plain, tuple(trials))


def is_native(utterance: Utterance) -> bool:
    """Learners' corpora mark their words, and `accents` names each speaker's first language."""
    cells = utterance.cells
    marked = any(cells.get(name) for name in ("word_accuracy", "wrong_stress_votes", "stressed_syllable"))
    return not marked and cells.get("first_language", "english") == "english"

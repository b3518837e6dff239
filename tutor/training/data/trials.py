"""Trying a pipeline on a recording: with its own text, and with texts that it does not say."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.lexicon.sentence import parse
from tutor.training.data.corpora import Utterance


@dataclass(frozen=True)
class Decoys:
    """Texts that an utterance does not say."""

    sentence: str | None
    with_other_word: str | None
    other_word: int  # which token was changed


def _bare(text: str) -> list[str]:
    return [token.text.lower() for token in parse(text)]


def _other_sentence(utterance: Utterance, texts: Sequence[str], rng: random.Random) -> str | None:
    own = set(_bare(utterance.text))
    for text in rng.sample(texts, min(10, len(texts))):
        words = _bare(text)
        if sum(word in own for word in words) <= len(words) / 3:
            return text
    return None


def decoys_for(utterances: Sequence[Utterance], seed: int) -> list[Decoys]:
    """Another text of the corpus; and the true text with one word of several syllables swapped.

    The new word has as many syllables as the old one, where the corpus has one, and other first letters.
    """
    rng = random.Random(seed)
    texts = sorted({utterance.text for utterance in utterances})
    lengths = {
        token.text.lower(): len(token.readings[0].syllables)
        for text in texts
        for token in parse(text)
        if not token.guessed and token.text.isalpha()
    }
    by_length: dict[int, list[str]] = {}
    for word, length in lengths.items():
        by_length.setdefault(length, []).append(word)
    decoys = []
    for utterance in utterances:
        words = _bare(utterance.text)
        long = [at for at, word in enumerate(words) if lengths.get(word, 0) > 1]
        at, changed = rng.choice(long or [0]), None
        if long and (other := rng.choice(by_length[lengths[words[at]]]))[:3] != words[at][:3]:
            changed = " ".join([*words[:at], other, *words[at + 1 :]])
        decoys.append(Decoys(_other_sentence(utterance, texts, rng), changed, at))
    return decoys

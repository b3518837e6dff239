"""Phones for a word that no dictionary holds, from the recurrent encoder and decoder that g2p_en trained."""

from functools import cache
from string import ascii_lowercase

import numpy as np
from numpy.typing import NDArray

from tutor.lexicon.data import package_file
from tutor.lexicon.phones import CONSONANT_IPA, VOWELS, Phones

type Vector = NDArray[np.float32]

# The checkpoint's vocabularies: special symbols first, then letters or phones in alphabetical order.
_END_OF_WORD, _FIRST_LETTER = 2, 3
_START, _STOP, _FIRST_PHONE = 2, 3, 4
_PHONES = sorted([*CONSONANT_IPA, *(vowel + digit for vowel in VOWELS for digit in "012"), "UW"])


@cache
def _weights() -> dict[str, Vector]:
    with np.load(package_file("g2p_en", "checkpoint20.npz")) as checkpoint:
        return dict(checkpoint)


def guess_phones(word: str) -> Phones:
    """The likeliest phones of a lower-case word. They may hold no vowel, or no primary stress."""
    weights = _weights()
    letters = [_FIRST_LETTER + ascii_lowercase.index(letter) for letter in word if letter in ascii_lowercase]
    state = np.zeros(weights["enc_w_hh"].shape[1], np.float32)
    for symbol in [*letters, _END_OF_WORD]:
        state = _step("enc", symbol, state)
    phones, symbol = [], _START
    for _ in range(len(letters) + 4):
        state = _step("dec", symbol, state)
        symbol = _STOP + int((weights["fc_w"] @ state + weights["fc_b"])[_STOP:].argmax())
        if symbol == _STOP:
            break
        phone = _PHONES[symbol - _FIRST_PHONE]
        phones.append("UW0" if phone == "UW" else phone)
    return tuple(phones)


def _step(half: str, symbol: int, state: Vector) -> Vector:
    """One step of a gated recurrent unit."""
    weights = _weights()
    fed = (weights[f"{half}_w_ih"] @ weights[f"{half}_emb"][symbol] + weights[f"{half}_b_ih"]).reshape(3, -1)
    kept = (weights[f"{half}_w_hh"] @ state + weights[f"{half}_b_hh"]).reshape(3, -1)
    reset, update = 0.5 + 0.5 * np.tanh((fed[:2] + kept[:2]) / 2)
    return (1 - update) * np.tanh(fed[2] + reset * kept[2]) + update * state

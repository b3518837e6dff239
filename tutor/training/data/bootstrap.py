"""First alignments, from pocketsphinx. They teach the encoder's phone outputs, which then take over."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
import pocketsphinx

from tutor.acoustics.said import SaidPhone, SaidWord, said_word
from tutor.lexicon.words import Token
from tutor.training.data.clips import Clip
from tutor.training.work import parallel


@cache
def _decoder() -> pocketsphinx.Decoder:
    beams = {"beam": 1e-80, "wbeam": 1e-60, "pbeam": 1e-80}
    return pocketsphinx.Decoder(lm=None, dict=None, bestpath=False, loglevel="FATAL", **beams)


def _entry(token: Token) -> str:
    """Add the token's readings to the decoder, under a name made of their phones."""
    name = "+".join("_".join(reading.phones) for reading in token.readings)
    if _decoder().lookup_word(name) is None:
        for number, reading in enumerate(token.readings, 1):
            _decoder().add_word(name if number == 1 else f"{name}({number})", " ".join(reading.phones), False)
    return name


def _decode(pcm: bytes) -> None:
    _decoder().start_utt()
    try:
        _decoder().process_raw(pcm, full_utt=True)
    finally:
        _decoder().end_utt()  # or it would refuse to start any other


def _align(clip: Clip) -> list[SaidWord | None] | None:
    samples, tokens = clip.samples, clip.tokens
    # The acoustic model has never met digital silence, which synthetic speech has.
    dither = np.random.default_rng(0).normal(0, 4, len(samples))
    pcm = (samples / (np.abs(samples).max() + 1e-9) * 20_000 + dither).astype(np.int16).tobytes()
    decoder = _decoder()
    try:
        decoder.set_align_text(" ".join(_entry(token) for token in tokens))
        _decode(pcm)
        decoder.set_alignment()
        _decode(pcm)
    except RuntimeError:
        return None
    found = [
        (word.name, [(phone.start, phone.start + phone.duration) for phone in word])
        for word in decoder.get_alignment()
        if word.name[0].isalpha()
    ]
    if len(found) != len(tokens):
        return None
    words: list[SaidWord | None] = []
    for token, (name, spans) in zip(tokens, found, strict=True):
        reading = token.readings[int(name.partition("(")[2].rstrip(")") or 1) - 1]
        names = [(phone, at) for at, syllable in enumerate(reading.syllables) for phone in syllable.phones]
        # pocketsphinx names a frame by the start of its 25 ms window, one frame before ours.
        phones = [
            SaidPhone(*name, start + 1, end + 1) for name, (start, end) in zip(names, spans, strict=True)
        ]
        words.append(said_word(reading, phones))
    return words


def first_alignments(clips: Sequence[Clip]) -> list[Clip]:
    """Those of the clips that pocketsphinx can align, aligned."""
    found = parallel(_align, clips, "Aligning with pocketsphinx")
    return [replace(clip, words=words) for clip, words in zip(clips, found, strict=True) if words]

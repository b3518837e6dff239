"""Phrases whose accents are known, to train on and to test with."""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tutor.acoustics.features import split_phrases
from tutor.acoustics.frames import RATE_HZ
from tutor.audio.files import write_audio
from tutor.audio.recording import Recording
from tutor.training.data.clips import Clip
from tutor.training.synthetic.retune import can_retune, retune, retune_at_random
from tutor.training.work import parallel, write_manifest


def phrase_endings(clips: Sequence[Clip], lengths: Sequence[int], rng: random.Random) -> list[Clip]:
    """Each phrase, or as many of its last words as a draw from `lengths` allows; shuffled."""
    endings = [
        clip.cut(phrase[-rng.choice(lengths) :][0], phrase[-1], 15)
        for clip in clips
        for phrase in split_phrases(clip.tokens, clip.words)
        if len(phrase) >= min(lengths)
    ]
    rng.shuffle(endings)
    return [ending for ending in endings if can_retune(ending)]


def retuned(clips: Sequence[Clip], count: int, seed: int) -> list[Clip]:
    """Up to `count` phrases with new tunes.

    Only synthetic words keep their stress labels. Real ones are all stressed rightly, so with their pitch
    gone they would teach the detector to recognise the word.
    """
    rng = random.Random(seed)
    endings = phrase_endings(clips, (3, 3, 4, 4, 5, 6, 7, 8, 9), rng)[:count]
    made = parallel(retune_at_random, [(ending, rng.getrandbits(32)) for ending in endings], "Retuning")
    return [
        replace(
            clip,
            labels=tuple(
                replace(one, p_elsewhere=None) if one.stressed is None else one for one in clip.labels
            ),
        )
        for clip in made
    ]


def write_examples(folder: Path, examples: Sequence[tuple[Clip, dict[str, str]]]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rows = []
    for number, (clip, cells) in enumerate(examples):
        write_audio(folder / f"{number:05}.flac", Recording(clip.samples, RATE_HZ))
        rows.append(cells | {"audio": f"{number:05}.flac", "speaker": clip.utterance.speaker})
    if rows:
        write_manifest(folder / "manifest.tsv", rows)


def write_pitchless_stress_test(clips: Sequence[Clip], folder: Path, seed: int) -> None:
    """Carrier sentences as rising questions, and with the target after the focus (Figures 2 and 3)."""
    rng = random.Random(seed)
    examples = []
    for clip in filter(can_retune, clips):
        target = max(range(len(clip.tokens)), key=lambda at: len(clip.tokens[at].text))
        cells = clip.utterance.cells
        question = retune(clip, target, "low-rise", rng)
        examples.append(
            (question, cells | {"condition": "rising question", "text": cells["text"][:-1] + "?"})
        )
        if target > 0:
            examples.append(
                (retune(clip, rng.randrange(target), "fall", rng), cells | {"condition": "after the focus"})
            )
    write_examples(folder, examples)


def write_low_accent_test(clips: Sequence[Clip], folder: Path, count: int, seed: int) -> None:
    """Eight words with the tune of a yes/no question: one low accent among the first four, the rest high."""
    rng = random.Random(seed)
    examples = []
    for clip in phrase_endings(clips, range(8, 9), rng)[:count]:
        focus = rng.randrange(4)
        cells = {
            "text": " ".join(token.text for token in clip.tokens) + "?",
            "main_accent_word": str(focus + 1),
        }
        examples.append((retune(clip, focus, "low-rise", rng), cells))
    write_examples(folder, examples)

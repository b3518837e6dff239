from dataclasses import replace

import parselmouth
from parselmouth.praat import call

from tutor.findings import Finding
from tutor.result import Analysis, Syllable, Word
from tutor.textgrid import write_textgrid
from tutor.view import with_findings


def word(text, start_s, heard, **changes):
    starts = [start_s + 0.2 * index for index in range(len(heard))]
    syllables = tuple(
        Syllable(f"s{i}", "hɑ", i, at, at + 0.2, at, at + 0.2, at + 0.05, at + 0.15, 0.5, 0, 0, 0, 0, at, at)
        for i, at in enumerate(starts)
    )
    end_s = start_s + 0.2 * len(heard)
    plain = Word(text, start_s, end_s, "10", ("a", "b"), heard, "unscored", None, False, 0, "", syllables)
    return replace(plain, **changes)


def opened_in_praat(analysis, path):
    write_textgrid(analysis, path)
    grid = parselmouth.read(str(path))

    def labelled(tier):
        for index in range(1, call(grid, "Get number of intervals", tier) + 1):
            if label := call(grid, "Get label of interval", tier, index):
                yield round(call(grid, "Get start time of interval", tier, index), 3), label

    tiers = range(1, call(grid, "Get number of tiers") + 1)
    return {call(grid, "Get tier name", tier): list(labelled(tier)) for tier in tiers}


def test_praat_reads_every_tier(tmp_path):
    words = (
        word('6"café', 0.1, "1"),
        word("skipped", 0.3, ""),
        word("permit", 0.3, "01", accented=True),
    )
    analysis = with_findings(
        Analysis("ok", "", "", 1.0, words=words),
        [
            Finding("stress", 2, (2, 3), "wrong", "10", "01"),
            Finding("focus", 0, (0, 3), "wrong", "100", "001"),
            Finding("sounds", 2, (2, 3), "wrong", "P", "B", label="p", start_s=0.3, end_s=0.4),
            Finding("sounds", 2, (2, 3), "correct", "ER", None, label="ɚ", start_s=0.4, end_s=0.5),
            Finding("tunes", 2, (0, 3), "unscored", "", "rise", start_s=0.5, end_s=0.7),
            Finding(
                "rhythm", 0, (0, 1), "wrong", "weak", "strong", topic="weak-form", start_s=0.1, end_s=0.3
            ),
        ],
    )
    assert opened_in_praat(analysis, tmp_path / "a.TextGrid") == {
        "words": [(0.1, '6"café'), (0.3, "permit")],
        "syllables": [(0.1, "s0"), (0.3, "s0"), (0.5, "s1")],
        "ipa": [(0.1, "hɑ"), (0.3, "hɑ"), (0.5, "hɑ")],
        "nuclei": [(0.15, "1"), (0.35, "0"), (0.55, "1")],
        "verdicts": [(0.3, "wrong (expected 10, heard 01)")],
        "accents": [(0.3, "accent")],
        "focus": [(0.1, "expected"), (0.3, "heard")],
        "sounds": [(0.3, "p"), (0.4, "ɚ")],
        "sound verdicts": [(0.3, "wrong (expected P, heard B)"), (0.4, "correct (expected ER)")],
        "tunes": [(0.5, "rise")],
        "rhythm": [(0.1, "wrong (expected weak, heard strong)")],
    }


def test_a_word_that_was_said_again_keeps_its_interval(tmp_path):
    analysis = Analysis("ok", "", "", 1.0, words=(word("big", 0.7, "1"), word("dog", 0.3, "1")))
    assert opened_in_praat(analysis, str(tmp_path / "a.TextGrid"))["words"] == [(0.3, "dog"), (0.7, "big")]


def test_a_refused_recording_gives_empty_tiers(tmp_path):
    tiers = opened_in_praat(Analysis("unreadable", "", ""), tmp_path / "a.TextGrid")
    assert tiers["words"] == tiers["focus"] == []

import random

from tutor.analysis import analyze
from tutor.audio.cutting import in_turn
from tutor.lexicon.markup import without_markup
from tutor.lexicon.sentence import parse
from tutor.store.plausible import is_plausible
from tutor.talks.parts import part_of, text_of, words_around
from tutor.talks.script import script_of

PIECES = "the hotel, Mr. Smith’s “banana” 1984 $5 & — a—b record{verb} Really{rise}? well-known. (see) \n\n"


def test_stresses_groups_and_paragraphs():
    words = script_of("“Tomorrow,” she said, we *record*{verb} it.\n\n— Really{rise}?", "any")
    assert [word.text[slice(*word.strong)] for word in words] == ["mor", "", "said", "", "cord", "", "Real"]
    assert [word.text for word in words if word.ends_group] == ["“Tomorrow,”", "said,", "it.", "— Really?"]
    assert [word.ends_paragraph for word in words].index(True) == 5
    assert words[4].focus and words[6].tune == "rise"


def test_a_script_shows_all_of_any_text_and_each_word_can_be_cut_out():
    chance = random.Random(3)
    for _ in range(40):
        text = " ".join(["So", *chance.choices(PIECES.split(" "), k=chance.randrange(1, 40))])
        words = script_of(text, "any")
        assert "".join(word.text for word in words).replace(" ", "") == "".join(without_markup(text).split())
        at = chance.randrange(len(words))
        around = words_around(text, at)
        assert at in around
        assert [token.text for token in parse(text_of(text, around))] == [words[one].word for one in around]


def test_a_part_keeps_its_verdicts_and_its_sound(said):
    recording = in_turn([said["right"], said["wrong"]]).resampled(16_000)  # whole samples to a frame
    whole = analyze(recording, "I said hospital five times. " * 2 + "Nobody came.")
    part = part_of(whole, recording, words_around(whole.text, 7))
    assert part.first == 5 and is_plausible(part.analysis) and part.analysis.scores is None
    assert [word.advice for word in part.analysis.words] == [word.advice for word in whole.words[5:10]]
    own, original = (
        sound.samples[round(word.start_s * sound.rate_hz) :][:500]
        for sound, word in ((part.recording, part.analysis.words[2]), (recording, whole.words[7]))
    )
    assert part.analysis.words[2].verdict == "wrong" and (own == original).all()
    assert is_plausible(part_of(whole, recording, words_around(whole.text, 11)).analysis)

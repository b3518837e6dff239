import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage

from tests.ui.screens import faults
from tutor.audio.recording import Recording
from tutor.engine import jobs
from tutor.findings import Finding
from tutor.result import Pace, Scores
from tutor.store.records import Exercise
from tutor.ui.feedback.curves import view_span_s
from tutor.ui.feedback.result_view import ResultView
from tutor.ui.kit.resources import asset
from tutor.ui.kit.theme import DARK, LIGHT
from tutor.view import with_findings


@pytest.fixture(scope="module")
def analysis(engine, said):
    return engine.call(jobs.analyse, said["wrong"], "I said hospital five times.")


@pytest.fixture
def view(desk, qtbot, analysis, said):
    desk.toggle_details()
    view = ResultView(desk)
    qtbot.addWidget(view)
    view.resize(1000, 560)
    view.show_result(analysis, said["wrong"])
    with qtbot.waitExposed(view):
        view.show()
    qtbot.waitUntil(lambda: view.figure.is_drawn)
    return view


def with_word(analysis, index, **changes):
    words = list(analysis.words)
    words[index] = replace(words[index], **changes)
    word = words[index]
    findings = [
        replace(one, verdict=word.verdict, heard=word.heard, advice=word.advice_parts)
        if (one.skill, one.word) == ("stress", index)
        else one
        for one in analysis.findings
    ]
    return replace(analysis, words=tuple(words), findings=tuple(findings))


def test_a_skill_with_no_drawing_is_shown_in_words(view, analysis, said):
    finding = Finding("linking", 3, (3, 4), "wrong", "joined", "apart", weight=9)
    view.show_result(replace(analysis, findings=(*analysis.findings, finding)), said["wrong"])
    assert (view.card.expected.parts, view.card.heard.parts) == (["joined"], ["apart"])
    assert view.words.item(3).text().endswith("five ✗")


def found(analysis, *findings, stress="correct"):
    """The analysis with only these findings, beside one on the stress of “hospital”."""
    own = next(one for one in analysis.findings if (one.skill, one.word) == ("stress", 2))
    return with_findings(analysis, [replace(own, verdict=stress), *findings])


def sound(verdict, **changes):
    finding = Finding("sounds", 3, (3, 4), verdict, "V", "B", label="v", letters=(2, 4), weight=0.5)
    return replace(finding, **changes)


def test_well_done_needs_nothing_to_be_wrong(view, analysis, said):
    view.show_result(found(analysis, sound("unsure")), said["wrong"], 2, ("stress",))
    assert "Well done" in view.card.headline.text()
    view.show_result(found(analysis, sound("wrong")), said["wrong"], 2, ("stress",))
    assert (view.card.heard.parts, view.card.heard.drawing.note) == (["fi", "ve", ""], "/b/")
    assert view.card.mouth.isVisible()
    view.words.setCurrentRow(2)
    assert not view.card.mouth.isVisible()
    assert view.card.headline.text() == "✓  This part is right"


def test_of_two_errors_the_practised_one_leads(view, analysis, said):
    both = found(analysis, sound("wrong", p_wrong=0.6), stress="wrong")
    for skills, word in (((), 2), (("sounds",), 3), (("stress",), 2)):
        view.show_result(both, said["wrong"], None, skills)
        assert view.finding.word == word


def test_a_sound_said_right_is_the_one_that_was_practised(view, analysis, said):
    right = found(analysis, sound("correct", expected="F", label="f", letters=(0, 1)), sound("correct"))
    view.show_attempt(right, said["wrong"], Exercise(analysis.text, 3, skills=("sounds",), expected=("V",)))
    assert view.card.expected.drawing.note == "/v/"


@pytest.mark.parametrize(
    ("finding", "expected", "heard"),
    [
        (Finding("tunes", 4, (0, 5), "wrong", "rise", "fall", end_s=2), "Goes up", "Goes down"),
        (Finding("rhythm", 1, (1, 2), "wrong", "weak", "strong", topic="weak-form"), "I said", "I SAID"),
        (Finding("rhythm", 0, (0, 2), "wrong", topic="pause", end_s=0.8), "I said", "I | 0.8 s | said"),
        (sound("wrong", heard=""), "/v/", "left out"),
        (sound("wrong", expected="", heard="AH", label="ə", letters=(4, 4)), "five", "+ /ə/"),
    ],
)
def test_each_skill_is_drawn_and_read_out(view, analysis, said, finding, expected, heard):
    view.show_result(found(analysis, finding), said["wrong"])
    view.grab()
    assert expected in view.card.expected.drawing.accessibleName()
    assert heard in view.card.heard.drawing.accessibleName()
    assert faults(view) == []


def test_scores_are_shown_for_a_passage_and_not_for_a_drill(view, analysis, said):
    scored = replace(analysis, scores=Scores(71, 80, 76, 74), pace=Pace(112, ()))
    view.show_attempt(scored, said["wrong"], Exercise(analysis.text))
    assert not view.scores.isVisible()
    view.show_attempt(scored, said["wrong"], Exercise(analysis.text, passage=True))
    assert "74" in view.scores.text()
    assert view.scores.isVisible()


def test_an_error_leads_even_when_another_word_is_practised(view, analysis, said):
    assert view.finding.word == 2
    view.show_result(analysis, said["wrong"], 3)
    assert view.card.expected.parts == ["HOS", "pi", "tal"]


def test_the_plot_has_a_nucleus_and_two_pitch_points_for_each_syllable(view, analysis):
    plot, syllables = view.figure.plot, [s for word in analysis.words for s in word.syllables]
    assert list(plot.nuclei.xData) == [t for s in syllables for t in (s.nucleus_start_s, s.nucleus_end_s)]
    for points in (plot.f_m1, plot.f_m2):
        times_s, marked_st = points.getData()
        assert len(times_s) == len(syllables)
        on_curve_st = np.interp(times_s, plot.pitch.xData, plot.pitch.yData)
        assert np.nanmedian(np.abs(on_curve_st - marked_st)) < 0.5


def test_the_last_attempts_curves_never_show_under_a_new_verdict(view, analysis, said, qtbot):
    def shows_pitch():
        image = view.figure.plot.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
        return QColor(LIGHT.pitch).rgb() in np.frombuffer(image.constBits(), np.uint32)

    assert shows_pitch()
    view.clear()
    view.show_result(analysis, said["right"])
    assert not shows_pitch()
    qtbot.waitUntil(shows_pitch)


def test_the_rows_above_share_the_curves_time_axis(view):
    figure = view.figure
    in_scene = figure.plot.pitch.mapToScene(1.0, 0.0)
    assert figure.ruler.x_of(1.0) == pytest.approx(in_scene.x(), abs=2)


def test_clicking_a_syllable_plays_it_and_the_cursor_follows(view, desk, analysis, qtbot, virtual_microphone):
    five, positions = analysis.words[3], []
    desk.player.moved.connect(lambda _, position_s: positions.append(position_s))
    x = round(view.figure.ruler.x_of((five.start_s + five.end_s) / 2))
    qtbot.mouseClick(view.figure, Qt.MouseButton.LeftButton, pos=QPoint(x, 120))
    assert view.finding.word == 3
    qtbot.waitUntil(lambda: None in positions, timeout=10_000)
    assert (min(positions[:-1]), max(positions[:-1])) == pytest.approx((five.start_s, five.end_s), abs=0.05)


def test_an_added_syllable_is_marked(view, analysis, said):
    word = analysis.words[2]
    added = replace(word.syllables[-1], text="uh", expected_index=None)
    view.show_result(with_word(analysis, 2, heard="0100", syllables=(*word.syllables, added)), said["wrong"])
    assert view.card.heard.parts == ["hos", "PI", "tal", "+uh"]
    view.grab()


def test_a_word_left_out_is_struck_through_and_named(view, analysis, said):
    view.show_result(with_word(analysis, 2, heard="", syllables=(), verdict="unscored"), said["wrong"], 2)
    assert view.words.item(2).font().strikeOut()
    assert "not heard" in view.card.headline.text()
    view.grab()


def test_long_advice_is_shown_whole(view, analysis, said, qtbot):
    view.show_result(with_word(analysis, 2, advice_parts=analysis.words[2].advice_parts * 3), said["wrong"])
    advice = view.card.advice
    qtbot.waitUntil(lambda: advice.height() >= advice.heightForWidth(advice.width()) > 60)


def test_unsure_has_its_own_sign(view, analysis, said):
    view.show_result(with_word(analysis, 2, verdict="unsure"), said["wrong"])
    assert view.card.headline.text() == "?  Not sure"
    assert view.words.item(2).text().endswith("hospital ?")


def test_the_sentence_shows_its_strongest_word(view, analysis):
    view.words.setCurrentRow(len(analysis.words))
    assert view.words.item(analysis.focus.heard).text().startswith("★")
    assert view.card.heard.drawing.pattern.index("1") == analysis.focus.heard


def test_a_long_text_is_plotted_around_the_chosen_word(view, analysis, qtbot):
    word = analysis.words[0]
    words = tuple(replace(word, start_s=0.3 * index, end_s=0.3 * index + 0.3) for index in range(400))
    long = replace(analysis, words=words, duration_s=120, findings=())
    view.show_result(long, Recording(np.zeros(120 * 8000, np.float32), 8000), 200)
    view.grab()
    qtbot.waitUntil(lambda: view.words.count() >= 400)
    assert view.words.currentRow() == 200
    start_s, end_s = view_span_s(long, 200, zoomed=False)
    assert 57 < start_s < 60 < end_s < 63


@pytest.mark.parametrize("c", [LIGHT, DARK])
def test_text_has_the_contrast_that_wcag_asks_for(c):
    def luminance(colour):
        rgb = np.array(QColor(colour).getRgbF()[:3])
        return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4) @ [
            0.2126,
            0.7152,
            0.0722,
        ]

    grounds = (c.surface, c.background, c.accent_soft, c.correct_soft, c.wrong_soft, c.unsure_soft)
    pairs = [
        (ink, ground)
        for ink in (c.text, c.muted, c.accent, c.correct, c.wrong, c.unsure)
        for ground in grounds
    ]
    for pair in [*pairs, (c.on_accent, c.accent), (c.on_accent, c.wrong)]:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_the_figure_is_saved_with_no_display(tmp_path):
    command = [sys.executable, "-m", "tutor", "analyze", asset("examples", "hospital-wrong.flac")]
    command += ["--text", "I said hospital five times.", "--plot", tmp_path / "图.png"]
    subprocess.run(command, env={**os.environ, "DISPLAY": "", "QT_QPA_PLATFORM": "xcb"}, check=True)
    pixels = np.frombuffer((image := QImage(str(tmp_path / "图.png"))).constBits(), np.uint32)
    assert image.width() == 2200
    for colour in (LIGHT.pitch, LIGHT.loudness, LIGHT.nucleus):
        assert np.count_nonzero(pixels == QColor(colour).rgb()) > 2000

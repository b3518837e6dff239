import re

import pytest

from tutor.practice.session import Session
from tutor.store.records import Exercise
from tutor.ui.kit.catalogue import read_catalogue, source_texts
from tutor.ui.kit.i18n import LANGUAGES, set_language, tr_text


def fields(template):
    return set(re.findall(r"\{\d+\}", template))


@pytest.mark.parametrize("language", LANGUAGES.keys() - {"en"})
def test_every_text_is_translated_with_its_fields_and_compiled(desk, language):
    catalogue = read_catalogue(language)
    assert [text for text in source_texts() if not catalogue.get(text)] == [], "run tutor.ui.kit.catalogue"
    set_language(language)
    for source, translation in catalogue.items():
        assert tr_text(source) == translation
        assert fields(translation) == fields(source), source
        translation.format(*range(9))


def test_advice_is_given_in_chinese_with_the_english_syllables(window, desk, said, settle):
    desk.set_setting("language", "zh_CN")
    desk.practise(
        Session(desk.store, desk.learner.id, [Exercise("I said hospital five times.")]), said["wrong"]
    )
    settle()
    assert window.sidebar.buttons["lessons"].text() == "课程"
    advice = window.page("practice").result.card.advice.text()
    assert "HOS" in advice
    assert re.search("[一-鿿]", advice)
    assert desk.store.setting("language") == "zh_CN"

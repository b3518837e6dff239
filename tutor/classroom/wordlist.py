"""A teacher's list of words and sentences, typed, pasted or saved, as the items of an assignment."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from tutor.classroom.entries import Entry, ends_sentence, is_stand_in
from tutor.classroom.items import (
    BLANK,
    CARRIERS,
    Described,
    choices,
    describe,
    make_item,
    make_passage,
    shouted,
    token_of,
    with_carrier,
    with_tag,
)
from tutor.classroom.list_layout import entries_of_rows, limited, list_rows
from tutor.classroom.list_text import prepared
from tutor.classroom.syllable_marks import syllable_at, without_marks
from tutor.errors import TutorError
from tutor.lexicon.dictionary import PARTS_OF_SPEECH
from tutor.lexicon.notation import stress_from_ipa
from tutor.lexicon.spoken import sole_reading
from tutor.lexicon.words import Accent
from tutor.messages import Message, say
from tutor.store.records import MAX_TEXT, Exercise, OnProgress
from tutor.tables import Columns, Row, parse_table, read_table

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".docx")
_PLAIN = re.compile("[a-z]{4,40}")
_PASSAGE_WORDS = 20  # fewer, in several sentences, are an exchange such as "No. It was John."


@dataclass
class WordList:
    lines: list[Described] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)  # everything that was left out, and why
    other_sheets: list[str] = field(default_factory=list)  # to be offered: each can be read with `sheet=`

    @property
    def items(self) -> list[Exercise]:
        return [line.item for line in self.lines]


def read_word_list(
    path: Path,
    carrier: str = CARRIERS[0],
    progress: OnProgress | None = None,
    *,
    accent: Accent = "any",
    sheet: str | None = None,
) -> WordList:
    return _word_list(partial(read_table, path, sheet=sheet, prepare=prepared), carrier, progress, accent)


def parse_word_list(
    text: str, carrier: str = CARRIERS[0], progress: OnProgress | None = None, *, accent: Accent = "any"
) -> WordList:
    return _word_list(partial(parse_table, prepared(text), name="The list"), carrier, progress, accent)


def _word_list(
    read: Callable[[Columns], Iterator[Row]], carrier: str, progress: OnProgress | None, accent: Accent
) -> WordList:
    rows = list_rows(read)
    others = list(rows[0].header.other_sheets) if rows else []
    notes: list[Message] = []
    lines: dict[tuple[str, int | None], Described] = {}
    entries = limited(entries_of_rows(rows, notes))
    for done, (line, entry) in enumerate(entries, 1):
        try:
            found = _plain_word(entry, carrier, accent) or describe(
                _item(entry, carrier, accent, line, notes)
            )
            lines.setdefault((found.item.text.casefold(), found.item.target), found)
        except TutorError as error:
            notes += [say("Line {0} was left out.", line), error.message]
        if progress:
            progress(done, len(entries))
    return WordList(list(lines.values()), notes, others)


def _plain_word(entry: Entry, carrier: str, accent: Accent) -> Described | None:
    """Most of a long list: a word with one stress, in a carrier of ours, which need not be parsed."""
    word = entry.text
    if entry.stress or entry.ipa or entry.sentence or carrier not in CARRIERS or not _PLAIN.fullmatch(word):
        return None
    reading = sole_reading(word, british=accent == "gb")
    if reading is None or len(entry.context) > MAX_TEXT:
        return None
    text, target = carrier.replace(BLANK, word), carrier.split().index(BLANK)
    item = Exercise(text, target, word, entry.context, skills=("stress",), accent=accent)
    return Described(item, shouted(reading, "-"), None if reading.syllables[1:] else "one syllable")


def _item(entry: Entry, carrier: str, accent: Accent, line: int, notes: list[Message]) -> Exercise:
    if " " in entry.text:
        return _phrase(entry, accent, line, notes)
    word, letters = without_marks(re.sub(r"^\*+([^*]+)\*+", r"\1", entry.text))
    item = make_item(word.lower() if letters else word, context=entry.context, accent=accent)
    if item.target is None:
        return item
    if entry.part_of_speech in PARTS_OF_SPEECH and "{" not in word:
        tags = [choice.tag for choice in choices(token_of(item))]
        if len(tags) > 1 and not all(map(str.isdigit, tags)):
            item = with_tag(item, entry.part_of_speech)
    try:
        if entry.stress:
            item = _stressed(item, _number_in_column(item, unicodedata.normalize("NFKC", entry.stress)))
        elif "{" not in word and (number := _number_at(item, letters) or _number_in_ipa(item, entry.ipa)):
            item = _as_marked(item, number, line, notes)
    except TutorError as error:
        notes += [say("The stress on line {0} was not used.", line), error.message]
    return _in_sentence(item, entry.sentence, line, notes) or with_carrier(item, carrier)


def _phrase(entry: Entry, accent: Accent, line: int, notes: list[Message]) -> Exercise:
    """A sentence, or a phrase such as "depend on something", whose "something" is not what it teaches."""
    item = make_item(entry.text, context=entry.context, accent=accent)
    words = item.text.split()
    if len(words) >= _PASSAGE_WORDS and "*" not in item.text and re.search(r"[.?!]\W? \W?[A-Z]", item.text):
        return replace(make_passage(item.text, accent), context=entry.context)
    if item.target is None or ends_sentence(item.text) or re.search("[*{]", item.text) or len(words) > 5:
        return item
    if is_stand_in(token_of(item).text) and (own := [word for word in words if not is_stand_in(word)]):
        item = make_item(item.text, words.index(max(own, key=len)), entry.context, accent)
    item = _in_sentence(item, re.sub("_{2,}", lambda _: entry.text, entry.sentence), line, notes) or item
    return replace(item, label=entry.text)


def _in_sentence(item: Exercise, sentence: str, line: int, notes: list[Message]) -> Exercise | None:
    try:
        return with_carrier(item, sentence) if sentence else None
    except TutorError as error:
        notes += [say("The sentence on line {0} was not used.", line), error.message]
        return None


def _number_in_column(item: Exercise, stress: str) -> int:
    """A stress column holds the syllable's number, a pattern (010, oOo), or the word as in perMIT."""
    pattern = stress.translate(str.maketrans("Oo●•", "1010", " "))
    if len(pattern) > 1 and re.fullmatch("[02]*1[02]*", pattern):
        return pattern.index("1") + 1
    if numeral := re.fullmatch(r"([1-9])(?:st|nd|rd|th|(?:[.,]0*)?(?:[eE]\+?0+)?)", stress):
        return int(numeral[1])
    word, letters = without_marks(stress.replace(" ", "·"))
    is_word = word.lower() == token_of(item).text.lower()
    if number := _number_at(item, letters) if is_word else _number_in_ipa(item, (stress,)):
        return number
    raise TutorError(say("Write the stress as the number of a syllable, not as “{0}”.", stress[:40]))


def _number_at(item: Exercise, letters: list[int]) -> int:
    """Of the syllables that hold these letters, one that a dictionary stresses, or else the first; or 0."""
    if not letters:
        return 0
    readings = token_of(item).readings
    numbers = [(syllable_at(reading, letter), reading) for letter in letters for reading in readings]
    return next((number for number, reading in numbers if number - 1 in reading.primaries), numbers[0][0])


def _number_in_ipa(item: Exercise, transcriptions: tuple[str, ...]) -> int:
    """0 if they mark no stress, or differ, as a British and an American one may."""
    numbers = {stress_from_ipa(token_of(item).text, ipa) or 0 for ipa in transcriptions}
    return numbers.pop() if len(numbers) == 1 else 0


def _as_marked(item: Exercise, number: int, line: int, notes: list[Message]) -> Exercise:
    """The list decides. Its choice is named by a part of speech where one selects it."""
    token = token_of(item)
    choice = next((choice for choice in choices(token) if choice.reading.primaries == (number - 1,)), None)
    if choice and len(choices(token)) > 1 and not token.stress_marked:
        return with_tag(item, choice.tag)
    marked = _stressed(item, number)
    if not token.guessed and not any(number - 1 in reading.primaries for reading in token.readings):
        notes.append(
            say("Line {0} gives “{1}” a stress that the dictionary lacks. Check it.", line, token.text)
        )
    return marked


def _stressed(item: Exercise, number: int) -> Exercise:
    token = token_of(item)
    settled = len(choices(token)) == 1 or token.stress_marked
    if settled and not token.guessed and token.accepted[0].primaries == (number - 1,):
        return item
    return with_tag(item, str(number))

"""The items of an assignment, and a teacher's changes to them. Each change is written into the markup."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from tutor.errors import TutorError
from tutor.lexicon.dictionary import PARTS_OF_SPEECH
from tutor.lexicon.markup import is_word, read_markup
from tutor.lexicon.sentence import parse
from tutor.lexicon.spoken import spoken
from tutor.lexicon.words import Accent, Reading, Token
from tutor.messages import say
from tutor.practice.lessons import word_label
from tutor.store.records import MAX_TEXT, Exercise

BLANK = "___"
# A weak syllable follows the word, so neither the final fall nor a clash of beats moves its stress.
CARRIERS = ("We said ___ in class.", "Write ___ on the board.", "I can say ___ to you.", BLANK)

Doubt = Literal["guessed", "several readings", "one syllable"]

# A word with its markup, between the punctuation before it and the punctuation after it.
_AROUND = re.compile(r"((?:(?![-−]\d)[^\w*{$£€¥])*)(.*?)([^\w*}%°]*)", re.DOTALL)
_parse = lru_cache(maxsize=16)(parse)  # one item is looked at many times in a row


@dataclass(frozen=True)
class Choice:
    """One of a word's stresses, and the tag that selects it."""

    tag: str
    reading: Reading


@dataclass(frozen=True, slots=True)
class Described:
    item: Exercise
    stress: str  # per-MIT, or *Mary* for a focus
    doubt: Doubt | None


def written_words(text: str) -> list[str]:
    """The text cut as `parse` cuts it, with free-standing punctuation joined to the word before."""
    words: list[str] = []
    for piece in text.split():
        if is_word(piece):
            words.append(piece)
        elif words:
            words[-1] += piece
    return words


def make_item(text: str, target: int | None = None, context: str = "", accent: Accent = "any") -> Exercise:
    """An item on one word or on the *marked* focus. With neither, on the tagged word or else the longest."""
    text = " ".join(text.split())
    tokens = _parse(text, accent)
    if max(len(text), len(context)) > MAX_TEXT:
        raise TutorError(say("The text is longer than {0} characters. Shorten it.", MAX_TEXT))
    if target is None and len(tokens) > 1 and any(token.focus for token in tokens):
        return Exercise(text, context=context, skills=("focus",), accent=accent)
    tags = [read_markup(word).tag for word in written_words(text)]
    if target is None:
        target = max(range(len(tokens)), key=lambda i: (bool(tags[i]), _interest(tokens[i])))
    token, tag = tokens[target], tags[target]
    word = token.text.lower() if token.text.isupper() and len(token.text) > 4 else token.text
    label = shouted(token.accepted[0]) if tag.isdigit() else word_label(f"{word}{{{tag}}}" if tag else word)
    return Exercise(text, target, label, context, skills=("stress",), accent=accent)


def shouted(reading: Reading, between: str = "") -> str:
    """perMIT."""
    parts = (s.text.upper() if s.stress == 1 else s.text.lower() for s in reading.syllables)
    return between.join(part.removesuffix(between) for part in parts)


def index_of(item: Exercise) -> int:
    """Where the word that the item teaches stands, or its focus word."""
    tokens = _parse(item.text, item.accent)
    if item.target is not None and item.target < len(tokens):
        return item.target
    return next((index for index, token in enumerate(tokens) if token.focus), 0)


def token_of(item: Exercise) -> Token:
    return _parse(item.text, item.accent)[index_of(item)]


def describe(item: Exercise) -> Described:
    token = token_of(item)
    stress = f"*{token.text}*" if item.target is None else shouted(token.accepted[0], "-")
    return Described(item, stress, doubt_about(item))


def choices(token: Token) -> list[Choice]:
    """The word's different stresses, each named by its part of speech where that alone selects it."""
    said = spoken(token.text)
    found: dict[tuple[int, ...], Choice] = {}
    for part in PARTS_OF_SPEECH:
        meant = [
            reading for reading, senses in zip(said.readings, said.senses, strict=False) if part in senses
        ]
        if len({reading.primaries for reading in meant}) == 1:
            found.setdefault(meant[0].primaries, Choice(part, meant[0]))
    for reading in token.readings:
        if reading.primaries:
            found.setdefault(reading.primaries, Choice(str(reading.primaries[0] + 1), reading))
    return list(found.values())


def doubt_about(item: Exercise) -> Doubt | None:
    """What the teacher should look at before setting the item."""
    token = token_of(item)
    if item.target is None or token.stress_marked:
        return None
    if token.guessed:
        return "guessed"
    if all(len(reading.syllables) == 1 for reading in token.accepted):
        return "one syllable"
    return "several readings" if len({r.primaries for r in token.accepted if r.primaries}) > 1 else None


def with_tag(item: Exercise, tag: str) -> Exercise:
    """Choose the reading: a part of speech, a syllable's number, or "" for any in the dictionary."""
    assert item.target is not None
    return _changed(item, _rewritten(item.text, item.target, tag=tag), item.target)


def with_target(item: Exercise, index: int, focus: bool) -> Exercise:
    """Teach the stress of word `index` or, with `focus`, that it carries the sentence."""
    text = _rewritten(item.text.replace("*", ""), index, focus=focus)
    changed = _changed(item, text, None if focus else index)
    # The teacher's recording still fits if only our attention has moved.
    return replace(changed, model_sound=item.model_sound) if text == item.text else changed


def with_carrier(item: Exercise, carrier: str) -> Exercise:
    """Put the item's word into another sentence, at ___ or where the sentence already has it."""
    if item.target is None:
        return _changed(item, carrier, None)
    written = _parts(written_words(item.text)[item.target])[1]
    before, *after = re.split(r"_{2,}", carrier, maxsplit=1)
    if after:
        text = before + written + after[0]
        return _changed(item, text, len(written_words(before + written)) - 1)
    word = token_of(item).text
    target = _find(word, _parse(carrier))
    if target is None:
        raise TutorError(say("The sentence must hold “{0}”, or ___ where it goes.", word))
    tag = read_markup(written_words(carrier)[target]).tag or read_markup(written).tag
    return _changed(item, _rewritten(carrier, target, tag=tag), target)


def _find(word: str, tokens: tuple[Token, ...]) -> int | None:
    """Where the word stands, as it is or with an ending: study, studies, studying."""
    texts, word = [token.text.casefold() for token in tokens], word.casefold()
    if word in texts:
        return texts.index(word)
    inflected = re.compile(
        rf"(?:{re.escape(word)}{re.escape(word[-1])}?|{re.escape(word.rstrip('ey'))}i?)(?:s|es|ed|ing|['’]s)"
    )
    return next((index for index, text in enumerate(texts) if inflected.fullmatch(text)), None)


def _interest(token: Token) -> tuple[bool, int]:
    syllables = len(token.accepted[0].syllables)
    return syllables > 1 and not token.guessed and not token.function_word, syllables


def _parts(written: str) -> tuple[str, ...]:
    match = _AROUND.fullmatch(written)
    assert match
    return match.groups()


def _rewritten(text: str, index: int, tag: str | None = None, focus: bool | None = None) -> str:
    """The text with one word's markup changed. None leaves that part of it as it is."""
    pieces = text.split()
    place = [place for place, piece in enumerate(pieces) if is_word(piece)][index]
    marked = read_markup(pieces[place])
    before, word, after = _parts(marked.text)
    tag = marked.tag if tag is None else tag
    word += f"{{{tag}}}" if tag else ""
    star = "*" if (marked.focus if focus is None else focus) else ""
    pieces[place] = f"{before}{star}{word}{star}{after}"
    return " ".join(pieces)


def _changed(item: Exercise, text: str, target: int | None) -> Exercise:
    """A recording of the old wording or stress would teach the wrong thing, so it goes."""
    changed = make_item(text, target, item.context, item.accent)
    return item if (changed.text, changed.target) == (item.text, item.target) else changed

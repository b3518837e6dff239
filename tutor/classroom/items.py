"""The items of an assignment, and a teacher's changes to them. Each change is written into the markup."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, get_args

from tutor.errors import TutorError
from tutor.lexicon.dictionary import PARTS_OF_SPEECH
from tutor.lexicon.markup import read_markup, without_markup
from tutor.lexicon.pasted import clean_passage
from tutor.lexicon.phones import ipa
from tutor.lexicon.sentence import is_yes_no_question, parse, word_spans
from tutor.lexicon.spoken import spoken
from tutor.lexicon.weak_forms import weak_forms
from tutor.lexicon.words import Accent, Reading, Token, Tune
from tutor.messages import say
from tutor.practice.lessons import word_label
from tutor.store.records import MAX_TEXT, Exercise

BLANK = "___"
# A weak syllable follows the word, so neither the final fall nor a clash of beats moves its stress.
CARRIERS = ("We said ___ in class.", "Write ___ on the board.", "I can say ___ to you.", BLANK)

Doubt = Literal["guessed", "several readings", "one syllable", "no weak words"]
Kind = Literal["stress", "sounds", "focus", "tunes", "rhythm", "passage"]  # what an item practises
KINDS: tuple[Kind, ...] = get_args(Kind)
TUNE_ARROWS: dict[str, str] = {"rise": "↗", "fall": "↘", "fall-rise": "↘↗"}
_OPENING_WORDS = 5
_TUNE_TAG = re.compile(r"\{(rise|fall|fall-rise)\}")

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
    stress: str  # per-MIT, *Mary* for a focus, think /θ/ for a sound
    doubt: Doubt | None


def written_words(text: str) -> list[str]:
    """The text cut as `parse` cuts it."""
    return [text[start:end] for start, end in word_spans(text)]


def kind_of(item: Exercise) -> Kind:
    return next((kind for kind in KINDS if item.skills[:1] == (kind,) and not item.by_word), None) or (
        "passage" if item.by_word else "stress"
    )


def make_item(text: str, target: int | None = None, context: str = "", accent: Accent = "any") -> Exercise:
    """An item on one word, or on the marked focus and tunes, or else on the tagged word or the longest."""
    text = " ".join(text.split())
    tokens = _parse(text, accent)
    if max(len(text), len(context)) > MAX_TEXT:
        raise TutorError(say("The text is longer than {0} characters. Shorten it.", MAX_TEXT))
    skills = ("tunes",) * any(token.tune for token in tokens)
    skills += ("focus",) * (len(tokens) > 1 and any(token.focus for token in tokens))
    if target is None and skills:
        return Exercise(text, context=context, skills=skills, accent=accent)
    tags = [read_markup(word).tag for word in written_words(text)]
    if target is None:
        target = max(range(len(tokens)), key=lambda i: (bool(tags[i]), _interest(tokens[i])))
    token, tag = tokens[target], tags[target]
    word = token.text.lower() if token.text.isupper() and len(token.text) > 4 else token.text
    label = shouted(token.accepted[0]) if tag.isdigit() else word_label(f"{word}{{{tag}}}" if tag else word)
    return Exercise(text, target, label, context, skills=("stress",), accent=accent)


def make_passage(text: str, accent: Accent = "any") -> Exercise:
    """It is named by its first words, as its whole text would fit no heading."""
    text = make_item(clean_passage(text), accent=accent).text
    return Exercise(text, label=_opening(text), accent=accent, passage=True)


def _opening(text: str) -> str:
    words = without_markup(text).split()
    return " ".join(words[:_OPENING_WORDS]) + "…" * (len(words) > _OPENING_WORDS)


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
    return Described(item, _taught(item), doubt_about(item))


def _taught(item: Exercise) -> str:
    tokens, token = _parse(item.text, item.accent), token_of(item)
    match kind_of(item):
        case "sounds":
            return f"{token.text} /{sounds_text(item.expected) or token.accepted[0].ipa}/"
        case "focus":
            return " ".join(f"*{one.text}*" for one in tokens if one.focus)
        case "tunes":
            return " ".join(f"{one.text} {TUNE_ARROWS[one.tune]}" for one in tokens if one.tune)
        case "rhythm":
            return ", ".join(f"{tokens[at].text} → {one.respelled}" for at, one in weak_forms(tokens).items())
        case "passage":
            return f"{tokens[0].text} … {tokens[-1].text}"
    return shouted(token.accepted[0], "-")


def right_way(item: Exercise, words: Collection[str] = ()) -> str:
    """How to say it, on paper. Of a passage, only `words` are shown."""
    kind = kind_of(item)
    if kind == "passage":
        shown = {t.text.lower(): t for t in _parse(item.text, item.accent) if t.text.lower() in words}
        return "; ".join(map(_in_full, shown.values()))
    if kind == "focus":
        return without_markup(re.sub(r"\*+([^*]+)\*+", lambda found: found[1].upper(), item.text))
    return _in_full(token_of(item)) if kind in ("stress", "sounds") else _taught(item)


def _in_full(token: Token) -> str:
    reading = token.accepted[0]
    written = shouted(reading, "-") if len(reading.syllables) > 1 else token.text
    return f"{written} /{reading.ipa}/" + " (?)" * token.guessed


def sounds_text(phones: Iterable[str]) -> str:
    return ", ".join(ipa([phone], weak=False) for phone in phones)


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
    token, kind = token_of(item), kind_of(item)
    if kind == "rhythm":
        return None if weak_forms(_parse(item.text, item.accent)) else "no weak words"
    if kind == "sounds":
        return "guessed" if token.guessed else None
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
    if focus and kind_of(item) != "focus":
        item = replace(item, skills=("focus",), expected=(), passage=False)
    elif not focus and item.target is None:
        item = replace(item, skills=("stress",), passage=False)
    changed = _changed(item, text, None if focus else index)
    # The teacher's recording still fits if only our attention has moved.
    return replace(changed, model_sound=item.model_sound) if text == item.text else changed


def with_kind(item: Exercise, kind: Kind) -> Exercise:
    """Practise something else in the same sentence."""
    if kind == kind_of(item):
        return item
    text = _TUNE_TAG.sub("", item.text) if kind not in ("tunes", "passage") else item.text
    text = text.replace("*", "") if kind in ("stress", "sounds") else text
    tokens = _parse(text, item.accent)
    word = make_item(_TUNE_TAG.sub("", text).replace("*", ""), item.target, accent=item.accent)
    if kind == "focus" and len(tokens) == 1:
        raise TutorError(say("Sentence focus needs a sentence. Put the word in one first."))
    if kind == "focus" and not any(token.focus for token in tokens):
        text = _rewritten(text, index_of(word), focus=True)
    elif kind == "tunes" and not any(token.tune for token in tokens):
        last = [token for token in tokens if token.sentence == tokens[-1].sentence]
        text = _rewritten(text, len(tokens) - 1, tune="rise" if is_yes_no_question(last) else "fall")
    wanted = Exercise("", context=item.context, accent=item.accent, passage=kind == "passage")
    wanted = replace(wanted, skills=() if kind == "passage" else (kind,))
    changed = _changed(wanted, text, word.target if kind in ("stress", "sounds") else None)
    return replace(changed, model_sound=item.model_sound) if text == item.text else changed


def with_tune(item: Exercise, tune: Tune) -> Exercise:
    """Ask for it of the last phrase that has a tune."""
    last = max(at for at, token in enumerate(_parse(item.text, item.accent)) if token.tune)
    return _changed(item, _rewritten(item.text, last, tune=tune), None)


def with_sound(item: Exercise, phone: str) -> Exercise | None:
    """Practise one sound of the item's word, or with "" all of them. None if the word lacks it."""
    if item.target is None or (phone and phone not in token_of(item).accepted[0].phones):
        return None
    return replace(with_kind(item, "sounds"), expected=(phone,) if phone else ())


def word_of_passage(passage: Exercise, word: str, skill: str) -> Exercise | None:
    """An item on a word that was missed, in its own sentence."""
    tokens, spans = _parse(passage.text, passage.accent), word_spans(passage.text)
    at = next((at for at, token in enumerate(tokens) if token.text.lower() == word), None)
    if at is None:
        return None
    first, *_, last = 2 * [index for index, one in enumerate(tokens) if one.sentence == tokens[at].sentence]
    item = make_item(passage.text[spans[first][0] : spans[last][1]], at - first, accent=passage.accent)
    return with_kind(item, next((kind for kind in KINDS if kind == skill), "stress"))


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
    target = _find(word, _parse(carrier, item.accent))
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


def _rewritten(
    text: str, index: int, tag: str | None = None, focus: bool | None = None, tune: Tune | None = None
) -> str:
    """The text with one word's markup changed. None leaves that part of it as it is."""
    start, end = word_spans(text)[index]
    marked = read_markup(text[start:end])
    before, word, after = _parts(marked.text)
    tags = (marked.tag if tag is None else tag, marked.tune if tune is None else tune)
    word += "".join(f"{{{one}}}" for one in tags if one)
    star = "*" if (marked.focus if focus is None else focus) else ""
    return f"{text[:start]}{before}{star}{word}{star}{after}{text[end:]}"


def _changed(item: Exercise, text: str, target: int | None) -> Exercise:
    """A recording of the old wording or stress would teach the wrong thing, so it goes."""
    changed, kind = make_item(text, target, item.context, item.accent), kind_of(item)
    if kind == "sounds":
        kept = tuple(phone for phone in item.expected if phone in token_of(changed).accepted[0].phones)
        changed = replace(changed, skills=("sounds",), expected=kept)
    elif kind in ("rhythm", "passage"):
        changed = replace(item, text=changed.text, model_sound="")
    return item if (changed.text, changed.target) == (item.text, item.target) else changed

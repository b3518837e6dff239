"""Text to tokens."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise

from tutor.errors import Refusal
from tutor.lexicon.data import table_lines
from tutor.lexicon.letters import plain
from tutor.lexicon.markup import accepted_readings, is_word, read_markup
from tutor.lexicon.phrases import written_phrases
from tutor.lexicon.spoken import SIGNS, Spoken, is_abbreviation, spelled_out, spoken
from tutor.lexicon.stress import with_primary
from tutor.lexicon.words import Accent, Token
from tutor.messages import say

MAX_WORDS = 2500
MAX_WORD_LENGTH = 64

_CORE = re.compile(r"(?:^[-−](?=\d))?(?:[$£€¥](?=\d))?[^\W_](?:.*[^\W_])?(?:(?<=\d)[%°$£€¥])?")
_LONE_SIGN = re.compile(rf"[(,]?([{''.join(SIGNS)}])([,;:.?!)]*)")
_APOSTROPHES = str.maketrans(dict.fromkeys("‘ʼ´`′", "’"))
_PHRASE_ENDS = {"。": ".", "、": ",", "—": ",", "–": ",", "-": ",", ")": ","} | {
    mark: mark for mark in ",;:.?!"
}
_WH_WORDS = frozenset({"who", "whom", "whose", "what", "which", "when", "where", "why", "how"})
_ALSO_INITIALS = frozenset({"US", "IT", "WHO", "AM", "LA", "ID", "AD", "PIN"})


def parse(text: str, accent: Accent = "any") -> tuple[Token, ...]:
    """The tokens of a text with markup. Raises Refusal: `bad_text` or `too_long`."""
    written = _split(text)
    tokens: list[Token] = []
    sentence, shouted = 0, text.isupper()
    for word, marks in written:
        after_number = bool(tokens) and tokens[-1].text[-1].isdigit()
        token = _token(word, marks, after_number, shouted, last=len(tokens) == len(written) - 1)
        tokens.append(replace(token, sentence=sentence))
        sentence += token.punctuation in (".", "?", "!")
    if any(sum(tokens[at].focus for at in phrase) > 1 for phrase in written_phrases(tokens)):
        raise Refusal("bad_text", say("Put stars around one word only in each phrase: the main accent."))
    return (*(_before(token, following) for token, following in pairwise(tokens)), tokens[-1])


def count_words(text: str) -> int:
    """How many tokens `parse` would find, without looking any up."""
    return sum(map(is_word, text.split()))


def word_spans(text: str) -> list[tuple[int, int]]:
    """Where each token of `parse` stands in the text, with its markup and the punctuation that touches it."""
    return [match.span() for match in re.finditer(r"\S+", text) if is_word(match[0])]


def phrase_around(tokens: Sequence[Token], index: int) -> range:
    """The indexes of the tokens in the same phrase as this one."""
    return next(phrase for phrase in written_phrases(tokens) if index in phrase)


def is_yes_no_question(phrase: Sequence[Token]) -> bool:
    """Whether the phrase takes a rising tune."""
    return phrase[-1].punctuation == "?" and re.split("['’]", phrase[0].text.lower())[0] not in _WH_WORDS


def with_signs(tokens: Sequence[Token]) -> list[tuple[int | None, Token]]:
    """All that is said, each with its index: None for a sign, which is read aloud but is no token."""
    said: list[tuple[int | None, Token]] = []
    for index, token in enumerate(tokens):
        ends_later = token.signs and token.signs[-1].punctuation
        said.append((index, replace(token, punctuation="") if ends_later else token))
        said += [(None, sign) for sign in token.signs]
    return said


def _split(text: str) -> list[tuple[str, str]]:
    """Each word as written, with any free-standing punctuation that follows it."""
    words: list[tuple[str, list[str]]] = []
    for match in re.finditer(r"\S+", text):
        piece = match[0]
        if not is_word(piece):
            if words:
                words[-1][1].append(piece)
        elif len(words) < MAX_WORDS:
            words.append((piece, []))
        else:
            raise Refusal(
                "too_long", say("The text has more than {0} words. Use a shorter part of it.", MAX_WORDS)
            )
    if not words:
        raise Refusal("bad_text", say("There are no words in the text. Type the sentence that you will say."))
    return [(word, "".join(marks)) for word, marks in words]


@lru_cache(maxsize=256)  # a word list puts each of its words into the same sentence
def _token(written: str, marks: str, after_number: bool, shouted: bool, last: bool) -> Token:
    if len(written) > MAX_WORD_LENGTH:
        raise Refusal(
            "bad_text",
            say("“{0}…” is too long for a word. Type English, with spaces between words.", written[:20]),
        )
    marked = read_markup(written)
    text = _tidy(marked.text)
    core = _CORE.search(text)
    if core is None or not all(plain(character).isascii() for character in core[0] if character.isalnum()):
        raise Refusal(
            "bad_text", say("“{0}” is not in the English alphabet. Type the sentence in English.", written)
        )
    word, trailing = core[0], text[core.end() :]
    if not last and (is_abbreviation(word) or (len(word) == 1 and word.isupper() and word != "I")):
        trailing = trailing.removeprefix(".")  # Mr. J. Smith
    said = spoken(word)
    if (word in _ALSO_INITIALS and not shouted) or (after_number and plain(word) == "am"):
        said = Spoken(spelled_out(word).readings + said.readings)
    accepted = accepted_readings(word, said, marked.tag)
    token = Token(
        text=word,
        readings=said.readings,
        accepted=accepted,
        guessed=said.guessed,
        stress_marked=marked.tag.isdigit() or len(accepted) < len(said.readings),
        function_word=plain(word).replace("’", "'") in _function_words() and said is spoken(word),
        focus=marked.focus,
        punctuation="",
        spoken=word,
        tune=marked.tune,
    )
    marks = _tidy(marks[:MAX_WORD_LENGTH])
    return replace(token, punctuation=_phrase_end(trailing + marks), signs=_signs(marks))


def _signs(marks: str) -> tuple[Token, ...]:
    """A row of signs, such as ====, is a rule on the page and is not read."""
    sign = _LONE_SIGN.fullmatch(marks)
    return parse(SIGNS[sign[1]] + _phrase_end(sign[2])) if sign else ()


def _before(token: Token, following: Token) -> Token:
    """Let a late stress move back to the secondary stress before another stressed word: JAPanese FOOD."""
    if token.punctuation or token.tune or following.function_word:
        return token
    late = "0?20*10" if token.text.lower().endswith("ic") else "0?20*1"
    shifted = tuple(
        with_primary(reading, reading.pattern.index("2"))
        for reading in token.readings
        if re.fullmatch(late, reading.pattern)
    )
    new = tuple(
        reading for reading in shifted if all(reading.primaries != r.primaries for r in token.readings)
    )
    accepted = token.accepted if token.stress_marked else token.accepted + new
    return replace(token, readings=token.readings + new, accepted=accepted)


def _tidy(text: str) -> str:
    """Full-width and ligature forms as ordinary ones, without emoji or invisible characters."""
    text = text.translate(_APOSTROPHES)
    kept = (
        c for c in text if c in "°℃℉" or unicodedata.category(c) not in ("So", "Sk", "Cf", "Cc", "Cs", "Me")
    )
    composed = unicodedata.normalize("NFKC", re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", "&", "".join(kept)))
    return "".join(c for c in composed if unicodedata.category(c) != "Mn").replace("⁄", "/")


def _phrase_end(marks: str) -> str:
    found = [_PHRASE_ENDS[mark] for mark in marks if mark in _PHRASE_ENDS]
    return min(found, key="?!.;:,".index, default="")


@cache
def _function_words() -> frozenset[str]:
    return frozenset(word for line in table_lines("function-words.txt") for word in line.split())

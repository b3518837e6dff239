"""Text to tokens."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from tutor.errors import Refusal
from tutor.lexicon.addresses import is_address
from tutor.lexicon.choice import (
    distinct,
    in_accent,
    in_sense,
    likely,
    other_senses,
    senses_of,
    shifted,
    stressed_on,
)
from tutor.lexicon.compounds import ends_compound
from tutor.lexicon.data import function_words
from tutor.lexicon.homographs import sense_chances
from tutor.lexicon.letters import plain
from tutor.lexicon.markup import Marked, read_markup
from tutor.lexicon.phrases import written_phrases
from tutor.lexicon.pieces import Piece, pieces_of, tidy
from tutor.lexicon.spoken import SIGNS, Spoken, Way, key_of, phrases, spelled_out, spoken, stands_for_letters
from tutor.lexicon.stops import phrase_end, stop_after
from tutor.lexicon.wording import ways_in_context
from tutor.lexicon.words import Accent, Token
from tutor.messages import say

MAX_WORDS = 2500
MAX_WORD_LENGTH = 64

_LONE_SIGN = re.compile(rf"[(,]?([{''.join(SIGNS)}])([,;:.?!)]*)")
_WH_WORDS = frozenset({"who", "whom", "whose", "what", "which", "when", "where", "why", "how"})


def parse(text: str, accent: Accent = "any") -> tuple[Token, ...]:
    """The tokens of a text with markup. Raises Refusal: `bad_text` or `too_long`."""
    pieces = list(islice(pieces_of(text), MAX_WORDS + 1))
    if len(pieces) > MAX_WORDS:
        raise Refusal(
            "too_long", say("The text has more than {0} words. Use a shorter part of it.", MAX_WORDS)
        )
    if not pieces:
        raise Refusal("bad_text", say("There are no words in the text. Type the sentence that you will say."))
    markup = [_checked(piece) for piece in pieces]
    shouted = len(pieces) > 1 and text.isupper()
    tokens: list[Token] = []
    sentence = 0
    for index, marked in enumerate(markup):
        punctuation, ends_sentence = stop_after(pieces, index)
        in_compound = bool(tokens) and not tokens[-1].compound_tail and not tokens[-1].tune
        tail = in_compound and not marked.focus and ends_compound(pieces, index)
        tokens.append(_token(pieces, index, marked, accent, shouted, punctuation, sentence, tail))
        sentence += ends_sentence
    if sum(marked.focus for marked in markup) > 1 and any(
        sum(tokens[at].focus for at in phrase) > 1 for phrase in written_phrases(tokens)
    ):
        raise Refusal("bad_text", say("Put stars around one word only in each phrase: the main accent."))
    return tuple(tokens)


def count_words(text: str) -> int:
    """How many tokens `parse` would find."""
    return sum(1 for _ in pieces_of(text))


def word_spans(text: str) -> list[tuple[int, int]]:
    """Where each token of `parse` stands in the text, with its markup and the punctuation that touches it."""
    return [(piece.start, piece.end) for piece in pieces_of(text)]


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


def _checked(piece: Piece) -> Marked:
    if len(piece.written) > MAX_WORD_LENGTH and not is_address(piece.word):
        raise Refusal(
            "bad_text",
            say(
                "“{0}…” is too long for a word. Type English, with spaces between words.", piece.written[:20]
            ),
        )
    marked = read_markup(piece.written)
    word = piece.word
    if not word or not (word.isascii() or all(plain(one).isascii() for one in word if one.isalnum())):
        raise Refusal(
            "bad_text",
            say("“{0}” is not in the English alphabet. Type the sentence in English.", piece.written),
        )
    return marked


def _token(
    pieces: Sequence[Piece],
    index: int,
    marked: Marked,
    accent: Accent,
    shouted: bool,
    punctuation: str,
    sentence: int,
    compound_tail: bool,
) -> Token:
    piece = pieces[index]
    said = _said(pieces, index, shouted)
    ways, narrowed = _right_ways(pieces, index, said, marked.tag, accent)
    accepted = distinct(ways)
    following = pieces[index + 1].word if index + 1 < len(pieces) else ""
    if following and not (narrowed or punctuation or marked.tune or key_of(following) in function_words()):
        accepted += shifted(piece.word, accepted)
    key = key_of(piece.word)
    return Token(
        text=piece.word,
        readings=distinct(in_accent(said.ways, "any")),
        accepted=accepted,
        guessed=said.guessed,
        stress_marked=narrowed,
        function_word=key in function_words() and key_of(ways[0].words) == key,
        focus=marked.focus,
        punctuation=punctuation,
        signs=_signs(piece.marks, accent, sentence) if piece.marks else (),
        spoken=ways[0].words,
        sentence=sentence,
        tune=marked.tune,
        compound_tail=compound_tail,
        alternatives=other_senses(ways) if ways[0].senses and not narrowed else (),
    )


def _said(pieces: Sequence[Piece], index: int, shouted: bool) -> Spoken:
    word = pieces[index].word
    if american := ways_in_context(pieces, index, british=False):
        return phrases(american, ways_in_context(pieces, index, british=True))
    said = spoken(word)
    initial = word == "A" and index + 1 < len(pieces) and pieces[index].trailing[:1] == "."
    named = (
        word == "A" and index > 0 and not pieces[index - 1].trailing and not pieces[index - 1].ends_paragraph
    )
    if stands_for_letters(word) or initial or named:
        letters = spelled_out(word).ways
        return Spoken(said.ways + letters if shouted else letters + said.ways)
    return said


def _right_ways(
    pieces: Sequence[Piece], index: int, said: Spoken, tag: str, accent: Accent
) -> tuple[list[Way], bool]:
    """The ways that count as right, the taught one first, and whether markup chose them."""
    word, own = pieces[index].word, in_accent(said.ways, accent)
    if tag.isdigit():
        return stressed_on(word, own, said.ways, int(tag)), True
    if not own[0].senses:
        return own, False
    if tag:
        return in_sense(word, own, tag), True
    chances = sense_chances(pieces, index, *senses_of(own))
    return likely(own, chances) if chances else [way for way in own if not way.rare], False


def _signs(marks: str, accent: Accent, sentence: int) -> tuple[Token, ...]:
    """A row of signs, such as ====, is a rule on the page and is not read."""
    sign = _LONE_SIGN.fullmatch(tidy(marks[:MAX_WORD_LENGTH]))
    tokens = parse(SIGNS[sign[1]] + phrase_end(sign[2]), accent) if sign else ()
    return tuple(replace(token, sentence=sentence) for token in tokens)

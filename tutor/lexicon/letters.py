"""Which letters of a word spell which of its phones."""

import unicodedata
from functools import cache, lru_cache
from heapq import heappop, heappush

from tutor.lexicon.phones import VOWELS
from tutor.lexicon.words import Reading

_SPELLINGS = {
    "AA": "o a ah ea al", "AE": "a au", "AH": "a e i o u y ou ai io ia ie eo eou iou oo",
    "AO": "o a au aw ou oa oo augh ough al", "AW": "ou ow ough au", "AY": "i y igh ie ei eigh uy eye ai ye",
    "EH": "e ea a ai ie ei ay", "ER": "er ir ur or ar yr ear our eur re ure r err urr orr arr irr ior iar",
    "EY": "a ai ay ei ey eigh aigh ea e et ee", "IH": "i y e a ui ee ea ie ei u o ia ai",
    "IY": "e ee ea i y ie ei ey eo ae oe", "OW": "o oa ow ou oe ough eau au ew oh", "OY": "oi oy",
    "UH": "oo u ou o eu", "UW": "oo u o ew ue ou ui eu ough eau iew oe",
    "B": "b bb", "CH": "ch tch t ti c cc", "D": "d dd", "DH": "th", "F": "f ff ph gh", "G": "g gg gh gu",
    "HH": "h wh j", "JH": "j g dg dj d gg gi", "K": "k c ck ch cc q cq qu x", "L": "l ll", "M": "m mm",
    "N": "n nn kn", "NG": "ng n", "P": "p pp", "R": "r rr wr rh", "S": "s ss c sc ps z",
    "SH": "sh ti ci si ssi ch s ss c t sci sch shi", "T": "t tt th d", "TH": "th", "V": "v f ph",
    "W": "w wh u", "Y": "y i j", "Z": "z s zz ss x", "ZH": "s si g z j ti",
}  # fmt: skip
_VOWEL_LETTERS = "aeiouy"
_LIGATURES = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "th", "þ": "th", "ı": "i"}
)

Span = tuple[int, int]


def plain(text: str) -> str:
    """Lower case without accents: the form that dictionaries are keyed by."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text).casefold().translate(_LIGATURES)
    return "".join(character for character in decomposed if not unicodedata.combining(character))


def letters_of(spelling: str) -> str:
    """One plain letter for each character, so that places in the two agree."""
    if spelling.isascii():
        return spelling.lower()
    return "".join(plain(character)[:1] or "'" for character in spelling)


def phone_letters(text: str, reading: Reading) -> tuple[Span, ...]:
    """The characters of a token's text that spell each phone of one of its readings.

    A phone with no letter (the W of "one") has an empty span. Where the text does not spell the reading, as
    in "21st" or "Dr", every phone has the whole text.
    """
    if "".join(syllable.text for syllable in reading.syllables) != text:
        return ((0, len(text)),) * len(reading.phones)
    return letter_spans(letters_of(text), reading.phones)


@lru_cache(maxsize=16)  # for a word's British sounds, and then for its syllables
def letter_spans(letters: str, phones: tuple[str, ...]) -> tuple[Span, ...]:
    """The cheapest match of lower-case letters to bare phones. Either may be left without a partner."""
    # Dijkstra's search over (phones matched, letters used): most words need little but their own path.
    # Of equal ways to a state, the one from the earliest state wins: "kk" is one spelling, not k and a gap.
    queue: list[tuple[float, Span, Span, tuple[Span, ...]]] = [(0.0, (0, 0), (0, 0), ())]
    settled, goal = set(), (len(phones), len(letters))
    after_x = [at + 1 for at, letter in enumerate(letters) if letter == "x"]
    while True:
        cost, state, _, spans = heappop(queue)
        if state == goal:
            return spans
        if state in settled:
            continue
        settled.add(state)
        done, at = state
        if at < len(letters):
            heappush(queue, (cost + _silence_cost(letters[at]), (done, at + 1), state, spans))
        if done < len(phones):
            for length, extra, spelling in _choices(phones[done], letters[at : at + 1], at in after_x):
                if letters.startswith(spelling, at):
                    end = at + length
                    heappush(queue, (cost + extra, (done + 1, end), state, (*spans, (at, end))))


def _silence_cost(letter: str) -> float:
    return 0.0 if not letter.isalpha() else 0.6 if letter == "e" else 1.2


@cache
def _choices(phone: str, letter: str, after_x: bool) -> list[tuple[int, float, str]]:
    """How many letters, from this one on, could spell the phone; at what cost; and which they must be."""
    # The i of "nation" goes with the t, unless the t needs none.
    spellings = [spelling for spelling in _SPELLINGS[phone].split() if spelling[0] == letter]
    choices = [(len(one), 0.1 if letter == "i" and one[1:] else 0.0, one) for one in spellings]
    # Glides (cute, one), the schwa of "table" and the second half of x have no letter of their own.
    choices.append((0, 0.5 if phone in ("Y", "W", "AH") or after_x else 2.5, ""))
    if letter and letter not in spellings:
        choices.append((1, 1.5 if (letter in _VOWEL_LETTERS) == (phone in VOWELS) else 3.5, ""))
    return choices

"""Words whose wording depends on their neighbours: dates, Roman numerals, money and units."""

import re
from collections.abc import Sequence

from tutor.lexicon.numbers import (
    MONEY_SCALES,
    NUMBER,
    UNITS,
    cardinal,
    number_words,
    ordinal,
    scaled_money,
    unit_names,
)
from tutor.lexicon.pieces import Piece

Ways = tuple[str, ...]  # the taught one first. A word that ends in a full stop is the name of a letter.

_NOTHING = Piece(0, 0, "", "", "")
_MONTH_NAMES = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October",
    "November", "December",
)  # fmt: skip
_MONTHS = {form: name for name in _MONTH_NAMES for form in (name, name[:3])} | {"Sept": "September"}
# The other days' short forms are no words, so abbreviations.txt has them.
_DAYS = {"Mon": "Monday", "Wed": "Wednesday", "Sat": "Saturday", "Sun": "Sunday"}
_SHORT_DATES = {short: name for short, name in _MONTHS.items() if short != name} | _DAYS
_BEFORE_A_DATE = re.compile("on|in|since|until|till|next|last|every|this|early|late|mid")
_BEFORE_A_NUMBER = {
    "no": "number", "nos": "numbers", "p": "page", "pp": "pages", "fig": "figure", "vol": "volume",
    "ch": "chapter", "chap": "chapter", "sec": "section", "para": "paragraph", "art": "article",
    "ex": "exercise", "ext": "extension", "apt": "apartment", "tel": "telephone", "c": "circa", "ca": "circa",
}  # fmt: skip
_NUMBERED = re.compile(
    "(?:chapter|part|act|scene|war|volume|vol|book|section|phase|stage|type|grade|level|class|unit|lesson|table"
    "|figure|article|appendix|title|episode|division|group|category|step|round|bowl|page|paper|mark|canto)s?"
)
_RULERS = re.compile(
    "King|Queen|Pope|Emperor|Tsar|Sultan|Pharaoh"
    "|Henry|Edward|George|Charles|James|William|Richard|Elizabeth|Mary|Louis|Philip|John|Paul|Pius|Leo|Benedict"
    "|Gregory|Clement|Innocent|Urban|Alexander|Nicholas|Peter|Catherine|Frederick|Ferdinand|Francis|Napoleon"
    "|Wilhelm|Ivan|Rames+es|Ramses|Darius|Constantine|Otto|Felipe|Carlos|Alfonso|Isabella|Leopold|Joseph|Mehmed"
)
_ROMAN = re.compile(r"(?=.)(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})(['’]s)?")
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
_AFTER_THE_NUMERAL_I = re.compile("|of|and|in|is|was|to|the|began|ended|became|died|ruled|reigned|has|came")
_DAY = re.compile(r"(0?[1-9]|[12]\d|3[01])(st|nd|rd|th)?")
_WRITTEN_DATE = re.compile(
    r"(\d{4})([-/.])(\d\d?)\2(\d\d?)|(\d\d?)([-/.])(\d\d?)\6(\d{4})|(\d\d?)/(\d\d?)/(\d\d)"
)
_TELEPHONE = re.compile(r"(?:\d{1,4}-){0,2}(?!\d00-\d\d00)\d{3}-\d{4}|\d{3}-\d{4}-\d{4}", re.ASCII)
_MONEY = re.compile(r"(?:[A-Z]{1,2})?([$£€¥])(\d[\d,.]*(?:[-–]\d[\d,.]*)?)", re.ASCII)


def ways_in_context(pieces: Sequence[Piece], index: int, british: bool) -> Ways:
    """The ways to say a word here; none if they are the same as anywhere."""
    piece = pieces[index]
    before = pieces[index - 1] if index else _NOTHING
    if (
        piece.word.islower()
        and len(piece.word) > 4
        and piece.word.isalpha()
        and not before.word[-1:].isdigit()
    ):
        return ()
    after = pieces[index + 1] if index + 1 < len(pieces) else _NOTHING
    if (
        before.word[-1:].isdigit()
        and not before.trailing
        and (ways := _after_a_number(before.word, piece.word))
    ):
        return ways
    earlier = pieces[index - 2] if index > 1 else _NOTHING
    if piece.word[-1:].isdigit() or piece.word[:1].isdigit():
        return _number(earlier, before, piece, after, british)
    return _short_form(before, piece, after) or _roman(earlier, before, piece, after)


def _is_open(piece: Piece) -> bool:
    """Whether no punctuation parts it from the next word, but for an abbreviation's own stop."""
    short = piece.word in _SHORT_DATES or piece.word in ("Vol", "vol")
    return not piece.marks and not piece.ends_paragraph and piece.trailing in ("", "." * short)


def _number(earlier: Piece, before: Piece, piece: Piece, after: Piece, british: bool) -> Ways:
    word = piece.word
    if (money := _MONEY.fullmatch(word)) and after.word.lower() in MONEY_SCALES and not piece.trailing:
        return (" to ".join(_said(amount)[0] for amount in re.split("[-–]", money[2])),)
    if _TELEPHONE.fullmatch(word):
        digits = " ".join(cardinal(int(digit)) for digit in word if digit.isdigit())
        return (digits.replace("zero", "oh"), digits) if british else (digits, digits.replace("zero", "oh"))
    if date := _WRITTEN_DATE.fullmatch(word):
        return _written_date([number for number in date.groups() if number and number.isdigit()], british)
    if not (day := _DAY.fullmatch(word)) or not word.isascii():
        return ()
    plain_number = cardinal(int(day[1]))
    nth = ordinal(plain_number)
    counts = after.word.lower() in UNITS.keys() - {"am", "pm"} and not piece.trailing
    if before.word in _MONTHS and _is_open(before) and not counts and not _DAY.fullmatch(earlier.word):
        return (f"the {nth}", nth, plain_number) if british else (nth, f"the {nth}", plain_number)
    if after.word in _MONTHS and _is_open(piece):
        article = "" if before.word.lower() == "the" else "the "
        return f"{article}{nth} of", f"{nth} of", nth, plain_number
    return ()


def _said(digits: str) -> list[str]:
    number = NUMBER.match(digits)
    assert number
    return number_words(number)


def _written_date(numbers: list[str], british: bool) -> Ways:
    """3/4/2025 is in March to an American, and in April to a Briton."""
    if len(numbers[0]) == 4:
        year, orders = numbers[0], [(int(numbers[1]), int(numbers[2]))]
    else:
        year, first, second = numbers[2], int(numbers[0]), int(numbers[1])
        orders = [(second, first), (first, second)] if british else [(first, second), (second, first)]
    ways = []
    for month, day in orders:
        if 1 <= month <= 12 and 1 <= day <= 31:
            name, nth = _MONTH_NAMES[month - 1], ordinal(cardinal(day))
            forms = [f"{name} {nth}", f"{name} the {nth}", f"the {nth} of {name}"]
            ways += [f"{form} {_said(year)[0]}" for form in (forms[::-1] if british else forms)]
    return tuple(ways)


def _after_a_number(number: str, word: str) -> Ways:
    key = word.lower()
    if money := _MONEY.fullmatch(number):
        return tuple(scaled_money(key, money[1])) if key in MONEY_SCALES else ()
    if key in UNITS and (len(key) > 1 or word.islower() or key == "l") and word != "Ms":
        return tuple(dict.fromkeys(unit_names(key, number == "1")))
    return ()


def _short_form(before: Piece, piece: Piece, after: Piece) -> Ways:
    word, stopped = piece.word, piece.trailing[:1] == "."
    numbered = after.word[:1].isdigit() and piece.trailing in ("", ".")
    if word in _SHORT_DATES:
        dated = numbered or _DAY.fullmatch(before.word) or after.word in _MONTHS
        # Jan is also a name, and Sun a word, so without a number it needs its stop and one more sign.
        led = _BEFORE_A_DATE.fullmatch(before.word.lower()) or (before.word == "to" and word in _DAYS)
        leads = not before.word or after.word in ("to", "through", "and", "at")
        return (_SHORT_DATES[word], word.lower()) if dated or (stopped and (led or leads)) else ()
    key = word.lower()
    if key in _BEFORE_A_NUMBER and (numbered or (key == "vol" and _ROMAN.fullmatch(after.word))):
        # "The answer was no. 20 people agreed" and "vitamin C. 20 people" end a sentence.
        clear = word not in ("no", "art", "C") or before.word in ("", "at", "the", "room", "bus", "item")
        if (stopped and clear) or (word in ("No", "pp", "Fig", "Vol") and before.word):
            return (_BEFORE_A_NUMBER[key],)
    if (
        word == "St"
        and after.word[:1].isupper()
        and not (before.word[:1].isupper() or before.word[:1].isdigit())
    ):
        return "saint", "street"
    return ()


def _roman(earlier: Piece, before: Piece, piece: Piece, after: Piece) -> Ways:
    labelled = _is_open(before) and _NUMBERED.fullmatch(before.word.lower()) is not None
    match = _ROMAN.fullmatch(piece.word.upper() if labelled and len(piece.word) > 1 else piece.word)
    if not match or not (numeral := match[1] + match[2]):
        return ()
    ruler = _is_open(before) and any(_RULERS.fullmatch(one.word) for one in (earlier, before))
    ruler = ruler and before.word.istitle()
    named = _is_open(before) and before.word.istitle() and before.word not in ("The", "An", "A", "Size")
    if numeral == "I":
        ends = piece.trailing or _AFTER_THE_NUMERAL_I.fullmatch(after.word)
        sure = (labelled and before.word[0].isupper() and before.word != "Mark") or (
            (ruler or labelled) and ends
        )
        if not sure or (labelled and before.word.islower() and after.word == "was"):
            return ()
    elif len(numeral) == 1:
        initial = piece.trailing == "." and after.word.istitle() and not labelled
        if numeral == "L" or initial or not (ruler or labelled):
            return ()
    elif numeral in ("IV", "XL", "XXL", "XXX", "LI", "XC", "LX", "LV") and not (
        labelled or (named and numeral == "IV")
    ):
        return ()
    values = [_ROMAN_VALUES[letter] for letter in numeral]
    total = sum(-v if v < next_one else v for v, next_one in zip(values, [*values[1:], 0], strict=True))
    number, own = cardinal(total), "'s" if match[3] else ""
    nth = ordinal(number)
    if labelled and not ruler:
        return (number + own,)
    if after.word.lower() == "century":
        return (nth,)
    ways = (f"the {nth}{own}", number + own)
    return ways if ruler else ways[::-1]

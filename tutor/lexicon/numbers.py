"""The words that digits are read as. Each function gives every usual way, the commonest first."""

import re

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
_ORDINALS = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth", "nine": "ninth",
    "twelve": "twelfth",
}  # fmt: skip
_CURRENCIES = {
    "$": ("dollar", "dollars", "cents"), "£": ("pound", "pounds", "pence"), "€": ("euro", "euros", "cents"),
    "¥": ("yuan", "yuan", "fen"),
}  # fmt: skip
UNITS = {
    "%": "percent", "°": "degrees", "°c": "degrees celsius", "°f": "degrees fahrenheit", "km": "kilometers",
    "m": "meters", "cm": "centimeters", "mm": "millimeters", "nm": "nanometers", "mi": "miles", "yd": "yards",
    "ft": "feet", "kg": "kilograms", "g": "grams", "mg": "milligrams", "lb": "pounds", "lbs": "pounds",
    "oz": "ounces", "l": "liters", "ml": "milliliters", "tsp": "teaspoons", "tbsp": "tablespoons",
    "mph": "miles per hour", "km/h": "kilometers per hour", "kph": "kilometers per hour",
    "kmh": "kilometers per hour", "m/s": "meters per second", "km/s": "kilometers per second",
    "m2": "square meters", "km2": "square kilometers", "cm2": "square centimeters", "m3": "cubic meters",
    "cm3": "cubic centimeters", "ha": "hectares", "h": "hours", "hr": "hours", "hrs": "hours",
    "min": "minutes", "mins": "minutes", "sec": "seconds", "secs": "seconds", "ms": "milliseconds",
    "yr": "years", "yrs": "years", "kb": "kilobytes", "mb": "megabytes", "gb": "gigabytes", "tb": "terabytes",
    "hz": "hertz", "khz": "kilohertz", "mhz": "megahertz", "ghz": "gigahertz", "kw": "kilowatts",
    "mw": "megawatts", "kwh": "kilowatt hours", "kcal": "kilocalories", "db": "decibels", "p": "pence",
    "am": "a. m.", "pm": "p. m.", "a.m": "a. m.", "p.m": "p. m.", "bn": "billion",
}  # fmt: skip
MONEY_SCALES = {
    "k": "thousand", "m": "million", "mn": "million", "b": "billion", "bn": "billion", "tn": "trillion"
} | {name: name for _, name in _SCALES}  # fmt: skip

_DIGITS = r"\d{1,3}(?:,\d{3})+(?!\d)|\d+"
# 5G is no weight, and 3M no length.
_UNIT = "|".join(
    re.escape(unit) if len(unit) > 1 or unit == "l" else f"(?-i:{re.escape(unit)})"
    for unit in sorted(UNITS, key=len, reverse=True)
)
NUMBER = re.compile(
    rf"(?P<currency>[$£€¥])?(?:(?P<hour>[012]?\d)(?::|\.(?=\d\d[ap]\.?m))(?P<minute>[0-5]\d)(?!\d)"
    r"|(?P<top>[1-9])/(?P<bottom>10|[2-9])(?![\d/])"
    rf"|(?P<whole>{_DIGITS})(?:\.(?P<decimals>\d+))?)"
    rf"(?:(?P<unit>(?(currency)(?:{'|'.join(MONEY_SCALES)})|(?:{_UNIT}|[$£€¥]|st|nd|rd|th|['’]?s)))(?![a-z]))?",
    re.IGNORECASE | re.ASCII,
)


def number_words(match: re.Match[str]) -> list[str]:
    """The ways to say a match of NUMBER. A word that ends in a full stop is the name of a letter."""
    unit = (match["unit"] or "").lower().replace("’", "'")
    currency = match["currency"] or (unit if unit in _CURRENCIES else "")
    if match["hour"]:
        ways = _time(int(match["hour"]), int(match["minute"]))
    elif match["top"]:
        ways = _fraction(int(match["top"]), int(match["bottom"]))
    elif match["currency"] and unit:
        amounts = _amount(match["whole"], match["decimals"])
        return [f"{way} {tail}" for tail in scaled_money(unit, currency) for way in amounts]
    elif currency:
        ways = _price(match["whole"], match["decimals"], currency)
    else:
        ways = _amount(match["whole"], match["decimals"], bare=unit in ("", "s", "'s"))
    if unit in ("st", "nd", "rd", "th"):
        ways = [ordinal(way) for way in ways]
    elif unit in ("s", "'s"):
        ways = [re.sub("y$", "ie", way) + ("es" if way.endswith("x") else "s") for way in ways]
    elif unit in UNITS:
        ways = [f"{way} {name}" for name in unit_names(unit, ways[0] == "one") for way in ways]
    return list(dict.fromkeys(ways))


def unit_names(unit: str, one: bool) -> list[str]:
    """The singular serves after any number too: a 5 km run."""
    plural = UNITS[unit]
    singular = re.sub(r"(?<!celsiu)s\b", "", plural, count=1).replace("feet", "foot")
    return [singular] if one else [plural, singular, *["million"] * (unit == "m")]


def scaled_money(scale: str, currency: str) -> list[str]:
    """ "million dollars": the currency is written first and said last."""
    one, many, _ = _CURRENCIES[currency]
    name = MONEY_SCALES[scale]
    return [f"{name} {many}", f"{name} {one}", name, *["k."] * (scale == "k")]


def cardinal(number: int, joint: str = " ") -> str:
    if number < 20:
        return _SMALL[number]
    if number < 100:
        return _TENS[number // 10] + (f" {_SMALL[number % 10]}" if number % 10 else "")
    size, name = next(scale for scale in _SCALES if number >= scale[0])
    count, rest = divmod(number, size)
    words = f"{cardinal(count, joint)} {name}"
    return words + (joint if rest < 100 else " ") + cardinal(rest, joint) if rest else words


def _one_by_one(digits: str) -> list[str]:
    words = " ".join(_SMALL[int(digit)] for digit in digits)
    return [words, words.replace("zero", "oh")]


def _in_pairs(high: int, low: int, round_word: str) -> str:
    return (
        f"{cardinal(high)} {round_word if not low else ('oh ' if low < 10 else '') + cardinal(low)}".strip()
    )


def _amount(whole: str, decimals: str | None, bare: bool = False) -> list[str]:
    """`bare` digits may also be a year, a room or a telephone number."""
    digits = whole.replace(",", "")
    if digits.startswith("0") or len(digits) > 15:
        ways = _one_by_one(digits)
    else:
        number = int(digits)
        ways = [cardinal(number), cardinal(number, " and ")]
        if ways[0].startswith("one "):
            ways.append("a" + ways[1].removeprefix("one"))
        if bare and digits == whole and not decimals and number > 100 and number % 1000:
            if number < 10_000 and (number > 1000 or number % 100):
                is_year = 1100 <= number < 2000 or 2010 <= number < 2100
                ways.insert(0 if is_year else len(ways), _in_pairs(*divmod(number, 100), "hundred"))
            ways += _one_by_one(digits)
    return [f"{way} point {tail}" for way in ways for tail in _one_by_one(decimals)] if decimals else ways


def _price(whole: str, decimals: str | None, currency: str) -> list[str]:
    one, many, small = _CURRENCIES[currency]
    if decimals and len(decimals) != 2:
        return [f"{way} {many}" for way in _amount(whole, decimals)]
    name, amounts = one if whole == "1" else many, _amount(whole, None)
    if not int(decimals or 0):
        return [f"{way} {name}" for way in amounts] + [f"{amounts[0]} {one}", amounts[0]]
    cents = cardinal(int(decimals or 0))
    if whole == "0":
        return [f"{cents} {small}"]
    tails = (f"{name} and {cents} {small}", f"{name} {cents}", cents, f"{name} {cents} {small}")
    return [f"{way} {tail}" for way in amounts for tail in tails]


def _time(hour: int, minute: int) -> list[str]:
    hours = (hour, hour % 12 or 12)
    return [_in_pairs(said, minute, round_word) for round_word in ("o'clock", "") for said in hours]


def _fraction(top: int, bottom: int) -> list[str]:
    names = {2: ["half"], 4: ["quarter", "fourth"]}.get(bottom, [ordinal(cardinal(bottom))])
    if top == 1:
        return [f"{one} {name}" for name in names for one in ("one", "a")]
    return [f"{cardinal(top)} {name.replace('half', 'halve')}s" for name in names]


def ordinal(words: str) -> str:
    head, _, last = words.rpartition(" ")
    return f"{head} {_ORDINALS.get(last) or re.sub('y$', 'ie', last) + 'th'}".strip()

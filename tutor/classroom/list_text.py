"""A word list as text, before it is cut into cells: flashcard exports and wrapped passages.

Lines keep their numbers, so that a note can point at one.
"""

import csv
import html
import io
import re
from itertools import groupby, pairwise

from tutor.classroom.entries import BULLET, ends_sentence, words_in
from tutor.lexicon.dictionary import look_up

_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_BREAK = re.compile(r"(?i)</?(?:br|div|p|li|ul|ol|hr|tr|td|h\d)\b[^<>]*>")
_TAG = re.compile(
    r"(?i)</?(?:[abiusq]|em|strong|span|font|img|su[bp]|mark|small|big|table|tbody|audio|ruby|r[tpb]|code)"
    r"(?:\s[^<>]*|/)?>|\[sound:[^\[\]]*\]|\[anki:[^\[\]]*\]"
)
_SHORTEST_WRAP = 30  # characters in a line that reached the margin


def prepared(text: str) -> str:
    text = re.sub(r"\r\n?", "\n", text).lstrip("\ufeff")
    if _ANKI_SETTING.match(text):
        return _anki_notes(text.split("\n"))
    # Quizlet can put every card on one line: term,definition;term,definition
    cards = text.strip().rstrip(";").split(";")
    if "\n" not in text.strip() and len(cards) > 1 and all(re.search(r"\t|,\S| - ", card) for card in cards):
        return "\n".join(cards)
    text = "\n".join(map(_with_cells, text.split("\n")))
    blocks = groupby(text.split("\n"), lambda line: bool(line.strip()) and "\t" not in line.strip())
    return "\n".join(line for prose, lines in blocks for line in (_unwrapped([*lines]) if prose else lines))


def without_html(cell: str) -> str:
    """A flashcard's field as it is shown. Other text in <brackets> stays."""
    if cell.isalnum():
        return cell
    if re.search(r"[<&\[]", cell):
        cell = _TAG.sub("", _BREAK.sub("\n", cell))
        cell = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), cell)
    first, *rest = [" ".join(line.split()) for line in cell.split("\n") if line.strip()] or [""]
    # What stands under a word explains it; what stands under several goes on.
    return (" " if " " in first else " - ").join([first, " ".join(rest)]) if rest else first


def _with_cells(line: str) -> str:
    """Typists line columns up with spaces, and number several words along one line."""
    if "\t" in line or "|" in line:
        return line
    if BULLET.match(line) and len(numbered := re.split(r"(?:^|\s)\d{1,5}[.)、] ?", line)[1:]) > 1:
        words = "; ".join(piece.strip() for piece in numbered)
        return words if words_in(words) else line
    return re.sub(r"(?<=[a-z)]) {3,}(?=\S)", "\t", line) if line[:1].islower() else line


def _anki_notes(lines: list[str]) -> str:
    """The notes' own fields, without the columns that the file says hold decks, note types and tags."""
    settings = {}
    for line in lines:
        if not (setting := _ANKI_SETTING.fullmatch(line)):
            break
        settings[setting[1]] = setting[2]
    separator = settings.get("separator", "tab")
    separator = _ANKI_SEPARATORS.get(separator.strip().lower(), separator)
    hidden = {number.strip() for name, number in settings.items() if name.endswith(" column")}
    notes = csv.reader(
        (f"{line}\n" for line in lines[len(settings) :]),
        delimiter=separator if separator in _ANKI_SEPARATORS.values() else "\t",
    )
    out = io.StringIO()
    csv.writer(out, delimiter="\t", lineterminator="\n").writerows(
        [field.replace("\t", " ") for number, field in enumerate(note, 1) if str(number) not in hidden]
        for note in notes
    )
    return "\n" * len(settings) + out.getvalue()


def _unwrapped(lines: list[str]) -> list[str]:
    """Join the lines of each paragraph that a margin broke, and leave empty lines in their place."""
    margin = max(_SHORTEST_WRAP, 0.6 * max(map(len, lines)))
    result: list[str] = []
    start = 0
    for end, line in enumerate(lines, 1):
        if end < len(lines) and len(line) >= margin and not BULLET.match(lines[end].strip()):
            continue
        run = [line.strip() for line in lines[start:end]]
        result += [_joined(run), *[""] * (len(run) - 1)] if _is_paragraph(run) else lines[start:end]
        start = end
    return result


def _is_paragraph(lines: list[str]) -> bool:
    """A list of sentences or definitions also has long lines, but no sentence runs from one to the next."""
    runs_on = any(
        not ends_sentence(line) and (after[0].islower() or re.search(r"(?:,|\b[a-z]{1,4})$", line))
        for line, after in pairwise(lines)
    )
    glossed = sum(bool(re.match(r"(?:\S+ ){0,2}?\S+(?::| [-–=(/\[]| [nv]\.|,\S)", line)) for line in lines)
    return runs_on and ends_sentence(lines[-1]) and not lines[0][0].islower() and glossed <= len(lines) / 2


def _joined(lines: list[str]) -> str:
    def mended(broken: re.Match[str]) -> str:
        return broken[1] + ("" if look_up((broken[1] + broken[2]).lower()) else "-") + broken[2]

    return re.sub(r"\b(\w{1,40})-\n(\w{1,40})", mended, "\n".join(lines)).replace("\n", " ")

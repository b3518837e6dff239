"""One line of a word list, with what teachers write around a word: numbers, (n.), IPA, a translation."""

import re
from dataclasses import dataclass, replace

from tutor.lexicon.dictionary import look_up
from tutor.tables import Row

_PARTS = {"noun": "n noun 名词 名", "verb": "v vt vi vb verb 动词 动", "adj": "a adj adjective 形容词 形"}
_PART_OF = {name: part for part, names in _PARTS.items() for name in names.split()}
_LATIN = r"A-Za-zÀ-ÖØ-öø-ž"
_BULLET = re.compile(r"(?:\(?\d{1,5}[.)、]\s*(?!\d)|\d{1,5}\s+(?=\S+$)|[-–•·▪●◦]\s*|\*\s+)")
_WORD = rf"[{_LATIN}][{_LATIN}'’-]{{0,63}}(?:\{{\w+\}})?"
# What follows a single word without making a sentence of it.
_GLOSSED = re.compile(
    rf"({_WORD})(\s*[(（\[].*|\s+/.*|\s+[-–—=]\s.*|\s*[:：]\s*[^*]*|\s+(?:n|v|vt|vi|adj|adv)\b(?:\..*)?"
    rf"|\s*[Ͱ-῿⺀-퟿].*)",
    re.DOTALL,
)
_TITLE_WORDS = re.compile(r"(?i)\b(?:words|list|vocab\w*|homework|week|unit|lesson|class|stress|report)\b|\d")


@dataclass(frozen=True, slots=True)
class Entry:
    text: str  # a word, or a whole sentence
    part_of_speech: str = ""
    stress: str = ""
    sentence: str = ""  # the word's carrier
    context: str = ""

    def with_columns(self, row: Row) -> "Entry":
        return Entry(
            self.text,
            _part_of_speech(row["pos"]) or self.part_of_speech,
            row["stress"].strip("-–"),
            row["sentence"] if row["word"] else "",
            row["context"],
        )


def is_title(cells: list[str]) -> bool:
    """Whether a line at the top of a list without headings names the list."""
    line = _unbulleted(" ".join(cells))
    if line.startswith("#") or line.endswith((":", "：")):
        return True
    is_item = len(cells) > 1 or re.search(r"[*{,;]|[.?!][\"'”’]?$", line) or " " not in line
    return not is_item and _TITLE_WORDS.search(line) is not None and not _GLOSSED.fullmatch(line)


def entries_of_cells(cells: list[str], all_words: bool) -> tuple[list[Entry], str]:
    """The entries of a row, and an English word in it that was passed over, if any.

    A second word in another cell may be a topic or a meaning, so it is an entry only with `all_words`.
    """
    cells = [_unbulleted(cell) for cell in cells]
    if len(cells) == 1:
        pieces = [piece.strip() for piece in re.split(r"[,;，；、]", cells[0]) if piece.strip()]
        if all(_is_word(piece) or _part_of_speech(piece) for piece in pieces):
            cells, all_words = pieces, True
    if not all_words and len(cells) > 1 and _part_of_speech(cells[0]):
        cells = [*cells[1:], cells[0]]
    entries: list[Entry] = []
    unused = ""
    for cell in cells:
        if entries and _part_of_speech(cell):
            entries[-1] = replace(entries[-1], part_of_speech=_part_of_speech(cell))
        elif cell.startswith("#") or not re.search(f"[{_LATIN}]", cell):
            continue
        elif not entries or (all_words and _is_word(cell)):
            entries.append(_entry(cell))
        elif " " in cell and (re.match(r"[^{]{0,4}", entries[-1].text.lower()) or [""])[0] in cell.lower():
            entries[-1] = replace(entries[-1], sentence=entries[-1].sentence or cell)
        elif look_up(cell.lower()[:64]):
            unused = unused or cell
    return entries, unused


def _entry(cell: str) -> Entry:
    glossed = _GLOSSED.fullmatch(cell)
    if not glossed:
        return Entry(cell)
    # Only where a part of speech stands: "(n)", "n." or "- noun", and not in "a noun is ...".
    named = re.findall(r"[(（\[]\s*(\w+)\.?\s*[)）\]]|\b(\w+)\.(?!\w*/\w)|^\W*(\w+)$", glossed[2][:200])
    parts = {_part_of_speech("".join(groups)) for groups in named} - {""}
    return Entry(glossed[1], parts.pop() if len(parts) == 1 else "")


def _is_word(cell: str) -> bool:
    return bool(re.fullmatch(_WORD, cell) or (_GLOSSED.fullmatch(cell) and cell.endswith(")")))


def _part_of_speech(cell: str) -> str:
    return _PART_OF.get(cell.strip("().（） ").lower(), "")


def _unbulleted(cell: str) -> str:
    bullet = _BULLET.match(cell)
    return cell[bullet.end() :] if bullet else cell

"""Which rows and columns of a word list hold its words."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, islice

from tutor.classroom.entries import (
    Entry,
    ends_sentence,
    entries_of_cells,
    is_english,
    is_section,
    is_title,
    part_of_speech,
    transcriptions,
    without_translation,
    words_in,
)
from tutor.classroom.list_text import without_html
from tutor.errors import TutorError
from tutor.messages import Message, say
from tutor.store.records import MAX_ITEMS
from tutor.tables import Columns, Row

_POSITIONS = tuple(f"#{number}" for number in range(100))  # the cells of a list without headings
_HEADINGS = {
    "pos": "part_of_speech word_class type class reading sense 词性",
    "stress": "stressed_syllable stress_syllable syllable syllables stress_pattern 重音",
    "context": "question prompt hint",
    "ipa": "pronunciation phonetic phonetics transcription phonetic_symbols 音标 发音",
}
# Beside other columns, these can only be headings.
_WIDE = _HEADINGS | {
    "word": "words vocab vocabulary term english english_word headword target target_word keyword key_word "
    "new_word new_words word_phrase word_or_phrase front 单词 词汇 英文 英语 英単語 英語 単語 단어 영어 "
    "слово английский inglés anglais englisch",
    "sentence": "sentences text example examples example_sentence carrier carrier_sentence 例句 句子",
}
# At the top of a single column, "vocabulary" or "example" may well be the first word to learn.
_NARROW = _HEADINGS | {"word": "words vocab word_list sentence sentences text 单词 词汇 句子"}
_TOTAL = re.compile(
    r"(?i)((?:grand |sub-?)?total(?: (?:number of )?(?:words|items))?|sum|(?:word )?count|合计|总计|共计)"
    r"[\s:：=]*(\d+(?:\.0)?(?: words?| items?)?)?"
)
# How flashcard exports and typed lists part a word from its meaning, where there is no tab.
_DIVIDERS = (re.compile(r" [-–—=] "), re.compile(r",(?=[^\s\d])"), re.compile(r": (?![^,]*,)"))
_SAMPLE_ROWS = 60


def limited[T](rows: Iterator[T]) -> list[T]:
    taken = list(islice(rows, MAX_ITEMS + 1))
    if len(taken) > MAX_ITEMS:
        raise TutorError(say("A word list may have {0} rows. Split this one.", f"{MAX_ITEMS:,}"))
    return taken


def list_rows(read: Callable[[Columns], Iterator[Row]]) -> list[Row]:
    def under(headings: dict[str, str]) -> Iterator[Row]:
        aliases = {alias: name for name, others in headings.items() for alias in others.split()}
        return read(Columns(("word",), aliases, _POSITIONS, repeats=True))

    rows = under(_WIDE)
    top = list(islice(rows, 30))
    has_columns = any("word" in row.cells and len(row.cells) > 1 for row in top)
    return limited(chain(top, rows) if has_columns else under(_NARROW))


def entries_of_rows(rows: list[Row], notes: list[Message]) -> Iterator[tuple[int, Entry]]:
    """Each entry with its line. Whatever is left out is added to `notes`."""
    notes += [row.problem for row in rows if row.problem]
    rows = [row for row in rows if not row.problem]
    if rows:
        notes += [_title(line, cells) for line, cells in rows[0].header.above]
        table = _without_totals(
            [(row.line, [without_html(cell) for cell in row.values]) for row in rows], notes
        )
        named = _POSITIONS[0] not in rows[0].cells
        yield from _under_headings(table, rows[0], notes) if named else _bare(table, notes)


_Table = list[tuple[int, list[str]]]


def _under_headings(table: _Table, first: Row, notes: list[Message]) -> Iterator[tuple[int, Entry]]:
    names, headings = first.header.names, first.header.headings
    columns = [index for index, name in enumerate(names) if name == "word"]
    # A heading that comes again starts another block of the same table, to the right.
    blocks = [index for index in columns if headings[index] == headings[columns[0]]]
    if len(blocks) == 1:
        others = [index for index, name in enumerate(names) if name not in _WIDE]
        blocks = [_english_column(table, columns + others, notes)]
    family = _family(list(headings))
    for line, cells in table:
        filled = [cell for cell in cells if cell]
        if len(filled) > 1 and filled == [heading for heading in headings if heading]:
            continue
        if filled and is_section(filled):
            notes.append(_title(line, filled))
            continue
        found: list[Entry] = []
        for word, start, end in zip(blocks, [0, *blocks[1:]], [*blocks[1:], len(cells)], strict=True):
            row = dict(reversed(list(zip(names[start:end], cells[start:end], strict=False))))
            found += _with_columns("".join(cells[word : word + 1]), row)
        if family:
            found += _family_entries(cells, family)[0]
        if not found:
            notes.append(_no_word(line))
        yield from ((line, entry) for entry in found)


def _with_columns(word: str, row: dict[str, str]) -> Iterator[Entry]:
    sentence, stress = without_translation(row.get("sentence", "")), row.get("stress", "").strip("-–")
    for entry in entries_of_cells([word or sentence], all_words=False)[0]:
        yield Entry(
            entry.text,
            part_of_speech(row.get("pos", "")) or entry.part_of_speech,
            stress,
            transcriptions(row.get("ipa", "")) or entry.ipa,
            (sentence if word else "") or entry.sentence,
            row.get("context", ""),
        )


def _bare(table: _Table, notes: list[Message]) -> Iterator[tuple[int, Entry]]:
    table = _divided(_without_titles(table, notes))
    width = max((len(cells) for _, cells in table), default=0)
    is_family = bool(table) and _family(table[0][1]) != []
    is_grid = len(table) == 1 or _is_grid(table)
    start = 0 if is_family or is_grid else _english_column(table, list(range(width)), notes)
    family: list[str] = []
    for line, cells in table:
        if len(table) > 1 and (parts := _family(cells)):
            family = parts
            continue
        if family:
            entries, unused = _family_entries(cells, family)
        else:
            before = [cell for cell in cells[:start] if part_of_speech(cell)]
            entries, unused = entries_of_cells([cell for cell in cells[start:] if cell] + before, is_grid)
        if not entries:
            notes.append(_no_word(line))
        if unused:
            passed = ", ".join(unused)[:200]
            notes.append(say("On line {0}, “{1}” was not used. Give each word its own line.", line, passed))
        yield from ((line, entry) for entry in entries)


def _without_titles(table: _Table, notes: list[Message]) -> _Table:
    # Above a table that is wide all the way down, even one word is a title.
    is_wide = len(table) > 3 and all(sum(map(bool, cells)) > 1 for _, cells in table[1:])
    kept: _Table = []
    for index, (line, cells) in enumerate(table):
        filled = [cell for cell in cells if cell] or [""]
        following = " ".join(table[index + 1][1]) if not kept and index + 1 < len(table) else ""
        at_top = following and (is_title(filled, following) or (is_wide and len(filled) == 1))
        if at_top or (len(table) > 1 and is_section(filled)):
            notes.append(_title(line, filled))
        else:
            kept.append((line, cells))
    return kept


def _without_totals(table: _Table, notes: list[Message]) -> _Table:
    kept: _Table = []
    for index, (line, cells) in enumerate(table):
        filled = [cell for cell in cells if cell]
        total = _TOTAL.fullmatch(" ".join(filled)) if kept else None
        if total and not total[2]:
            # A formula that was never worked out leaves the word alone at the foot of a wider table.
            is_total = index == len(table) - 1 and total[1][0].isupper() and sum(map(bool, kept[-1][1])) > 1
        else:
            # In a list of frequencies, "total 523" is a word like the others.
            is_total = bool(total and not (total[1].islower() and "".join(kept[-1][1])[-1:].isdigit()))
        if is_total:
            notes.append(say("Line {0}, “{1}”, was taken for a total.", line, " ".join(filled)))
        else:
            kept.append((line, cells))
    return kept


def _divided(table: _Table) -> _Table:
    """Two columns, where nearly every line has the same divider in it."""
    if len(table) < 2 or any(len(cells) != 1 for _, cells in table):
        return table
    for divider in _DIVIDERS:
        sample = [cells[0] for _, cells in table[:_SAMPLE_ROWS]]
        halves = [divider.split(text, maxsplit=1) for text in sample]
        pairs = sum(
            len(two) == 2 and len(two[0].split()) <= 4 and not ends_sentence(two[1]) for two in halves
        )
        if pairs >= 0.8 * len(sample) and not all(len(words_in(text)) > 2 for text in sample):
            return [
                (line, [half.strip() for half in divider.split(cells[0], maxsplit=1)])
                for line, cells in table
            ]
    return table


def _english_column(table: _Table, columns: list[int], notes: list[Message]) -> int:
    """The first column with Latin letters, unless a later one holds clearly more different English words."""
    if len(columns) < 2:
        return columns[0] if columns else 0
    cells = {
        column: [row[column] for _, row in table[:_SAMPLE_ROWS] if column < len(row)] for column in columns
    }
    lettered = [
        column
        for column in columns
        if any(re.search("[A-Za-z]", cell) and not part_of_speech(cell) for cell in cells[column])
    ]
    if not lettered or any(map(ends_sentence, cells[lettered[0]])):
        return columns[0]
    # The dictionary holds many foreign words as names, so neither count is exact.
    counts = {column: sum(map(is_english, set(cells[column]))) for column in lettered}
    first, best = lettered[0], max(counts, key=counts.__getitem__)
    filled = sum(map(bool, cells[first]))
    if counts[best] - counts[first] < max(2, 0.2 * filled) or counts[first] == filled:
        return columns[0]
    example = next(filter(None, cells[first]))[:60]
    notes.append(say("The column that starts with “{0}” was not used: another holds the English.", example))
    return best


def _is_grid(table: _Table) -> bool:
    """Whether words fill three columns or more. With two, the second may be their meanings."""
    rows = [[cell for cell in cells if cell] for _, cells in table[:_SAMPLE_ROWS]]
    cells = list(chain.from_iterable(rows))
    if sum(len(row) > 2 for row in rows) <= len(rows) / 2 or len(set(cells)) < 0.8 * len(cells):
        return False
    return sum(" " not in cell and is_english(cell) for cell in cells) >= 0.9 * len(cells)


def _family(cells: list[str]) -> list[str]:
    """The part of speech of each column, if these are the headings of a word-family table."""
    cells = words_in(cells[0]) if len(cells) == 1 else cells
    if len(cells) < 2:
        return []
    parts = [part_of_speech(re.sub(r"\s*\(.+\)| form$", "", cell)) if len(cell) > 1 else "" for cell in cells]
    return parts if len(set(parts) - {""}) > 1 and sum(map(bool, parts)) >= sum(map(bool, cells)) / 3 else []


def _family_entries(cells: list[str], parts: list[str]) -> tuple[list[Entry], list[str]]:
    cells = [cell.strip() for cell in re.split("[,;]", cells[0])] if len(cells) == 1 else cells
    entries: list[Entry] = []
    unused = []
    for cell, part in zip(cells, chain(parts, [""] * len(cells)), strict=False):
        if part:
            entries += [replace(entry, part_of_speech=part) for entry in entries_of_cells([cell], True)[0]]
        elif is_english(cell):
            unused.append(cell)
    return entries, unused


def _title(line: int, cells: list[str]) -> Message:
    return say("Line {0}, “{1}”, was taken for a title.", line, " ".join(" ".join(cells).split())[:60])


def _no_word(line: int) -> Message:
    return say("Line {0} has no English word, and was left out.", line)

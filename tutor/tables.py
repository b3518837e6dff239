"""Tables as people save them: CSV, TSV, XLSX, DOCX and plain text, with or without a title and empty rows."""

import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from tutor.documents import MAX_FILE_MB, is_workbook, read_bytes, text_of, unreadable
from tutor.errors import TutorError
from tutor.messages import Message, say

_HEADER_WITHIN_ROWS = 30
_SEPARATORS = "\t,;|"
_RULE = re.compile(r"\s*(:?[-=_]{3,}:?\s*|```\w*)?")  # an empty cell, or a line drawn across the table
_INVISIBLE = str.maketrans("\u00a0", " ", "\ufeff\u200b\u00ad\0")

# One overlong cell is that row's fault, not the whole file's.
csv.field_size_limit(MAX_FILE_MB * 2**20)

Line = tuple[int, list[str]]


@dataclass(frozen=True)
class Header:
    """What the rows of one table share."""

    names: Sequence[str] = ()
    headings: Sequence[str] = ()  # as they are written
    above: Sequence[Line] = ()  # the titles over them
    other_sheets: Sequence[str] = ()  # a workbook's other sheets that hold something


@dataclass(frozen=True)
class Row:
    """One row that is not empty. `row[name]` is "" for an empty cell or an absent column."""

    line: int  # as an editor or a spreadsheet numbers it
    cells: dict[str, str]
    problem: Message | None = None  # set when its cells cannot be matched to the columns
    values: Sequence[str] = ()  # every cell, in order
    header: Header = Header()

    def __getitem__(self, name: str) -> str:
        return self.cells.get(name, "")


@dataclass(frozen=True)
class Columns:
    """What to look for. Names are in lower case with underscores; `Wrong Stress` finds `wrong_stress`."""

    required: Sequence[str]
    aliases: Mapping[str, str] | None = None  # another heading -> the column's name
    headerless: Sequence[str] = ()  # the columns of a table with no header; if empty, a header is needed
    verbatim: Sequence[str] = ()  # file names, in which look-alike characters differ
    repeats: bool = False  # whether a required heading may stand twice

    def name(self, heading: str) -> str:
        name = _plain(heading)
        return (self.aliases or {}).get(name, name)


@dataclass(frozen=True)
class _Sheet:
    """One way to cut a file into cells: a worksheet, or text split at one separator."""

    lines: Iterator[Line]
    separator: str = ""
    others: Sequence[str] = ()


def read_manifest(path: Path) -> Iterator[Row]:
    """The rows of a table with the columns `audio` and `text`."""
    return read_table(path, Columns(("audio", "text"), verbatim=("audio",)))


def audio_path(manifest: Path, row: Row) -> Path:
    """Where a row's recording is. A manifest written on Windows works on any system."""
    return manifest.parent / row["audio"].replace("\\", "/")


def read_table(
    path: Path, columns: Columns, sheet: str | None = None, prepare: Callable[[str], str] = str
) -> Iterator[Row]:
    """The rows of a file, made one at a time. Raises `TutorError` if it is not such a table.

    Of a workbook, `sheet` is read, or else the first with the headings. Any other file's text goes through
    `prepare`.
    """
    data = read_bytes(path)
    if is_workbook(data, path.name):
        return _rows(_worksheets(data, path.name, sheet), columns, path.name)
    text = prepare(text_of(data, path.name))
    return parse_table(text, columns, name=path.name, prose=path.suffix.lower() != ".csv")


def parse_table(text: str, columns: Columns, *, name: str, prose: bool = True) -> Iterator[Row]:
    """The rows of typed or pasted text. In `prose` with no header, only tabs separate cells."""
    text = re.sub(r"\r\n?", "\n", text)
    text = re.sub(r"\A\ufeff?sep=.\n", "\n", text)  # Excel's hint; the header tells the same
    # The likeliest comes first, because it is the one used when no header is found.
    likeliest = _likeliest_separator(text, prose)
    separators = dict.fromkeys(likeliest + _SEPARATORS)
    return _rows((_Sheet(_split(text, separator), separator) for separator in separators), columns, name)


def _likeliest_separator(text: str, prose: bool) -> str:
    start = re.sub(r'"[^"]*"', "", text[:20_000])
    if prose or "\t" in start:
        return "\t"
    # A mark with a space after it is punctuation, and so is the comma of 1,000.
    counts = {mark: len(re.findall(rf"(?m)^.*{mark}(?! |\d{{3}}\b)", start)) for mark in ";,"}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else "\t"


def _split(text: str, separator: str) -> Iterator[Line]:
    def reader(quoted: bool) -> Iterator[Line]:
        rows = csv.reader(
            (line[0] for line in re.finditer(r".*\n|.+", text)),
            delimiter=separator,
            quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
            skipinitialspace=spaced,
            strict=True,
        )
        number = 1
        for cells in rows:
            yield number, cells
            number = rows.line_num + 1

    # Quotes are either the file's way to protect separators, or only text: `"Hello," he said`. They are
    # text if taking them the first way breaks the format or makes one cell swallow other rows.
    spaced = f'{separator} "' in text
    text = re.sub(r'(?m)(?<!")" +$', '"', text)
    try:
        quoted = not any("\n" in cell and "\t" in cell for _, cells in reader(True) for cell in cells)
    except csv.Error:
        quoted = False
    if quoted or separator == "\t":
        yield from reader(quoted)
        return
    # One badly quoted row of a CSV file must not change how the others are read.
    for number, line in enumerate(text.split("\n"), 1):
        try:
            yield number, next(csv.reader([line], delimiter=separator, strict=True), [])
        except csv.Error:
            yield number, line.split(separator)


def _worksheets(data: bytes, name: str, wanted: str | None) -> Iterator[_Sheet]:
    import openpyxl

    def lines(sheet: openpyxl.worksheet._read_only.ReadOnlyWorksheet) -> Iterator[Line]:
        sheet.reset_dimensions()  # some programs write a wrong size
        try:
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                yield number, ["" if value is None else str(value) for value in values]
        except Exception as error:
            raise unreadable(name) from error

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    except Exception as error:  # openpyxl lets out whatever its zip and XML readers raise
        raise unreadable(name) from error
    visible = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
    filled = [sheet for sheet in visible if any(any(cells) for _, cells in lines(sheet))]
    if wanted is not None and wanted not in (titles := [sheet.title for sheet in filled]):
        raise TutorError(
            say("{0} has no sheet called “{1}”. There are: {2}.", name, wanted, ", ".join(titles))
        )
    for sheet in filled:
        if wanted in (None, sheet.title):
            yield _Sheet(lines(sheet), others=[other.title for other in filled if other is not sheet])


def _rows(sheets: Iterable[_Sheet], columns: Columns, name: str) -> Iterator[Row]:
    first: _Sheet | None = None
    for sheet in sheets:
        lines = (line for line in sheet.lines if not all(_RULE.fullmatch(cell) for cell in line[1]))
        top = list(islice(lines, _HEADER_WITHIN_ROWS))
        for index, (_, cells) in enumerate(top):
            names = [columns.name(cell) for cell in cells]
            if not set(columns.required) <= set(names):
                continue
            if columns.headerless and index and not _is_header(names, top[:index], columns):
                continue
            for column in columns.required:
                if [_plain(cell) for cell in cells].count(column) > 1 and not columns.repeats:
                    raise TutorError(say("{0} has two columns named {1}. Rename one.", name, column))
            header = Header(names, [_clean(cell) for cell in cells], top[:index], sheet.others)
            return (_row(line, header, sheet.separator, columns) for line in chain(top[index + 1 :], lines))
        if first is None and top:
            first = _Sheet(chain(top, lines), sheet.separator, sheet.others)
    if first is None:
        raise TutorError(say("{0} is empty.", name))
    if not columns.headerless:
        wanted = ", ".join(columns.required)
        raise TutorError(say("{0} needs a row of headings with all of these columns: {1}.", name, wanted))
    return _headerless(first.lines, Header(columns.headerless, other_sheets=first.others))


def _is_header(names: list[str], above: list[Line], columns: Columns) -> bool:
    """In a list that needs no headings, a later line that reads "word" may be one of its words."""
    if len(set(names) & {*columns.required, *(columns.aliases or {}).values()}) > 1:
        return True
    if len(names) > 1 and len(above) <= 5:
        return all(sum(map(bool, cells)) < sum(map(bool, names)) for _, cells in above) or _are_titles(above)
    return len(names) == 1 and _are_titles(above)


def _are_titles(lines: list[Line]) -> bool:
    firsts = (next(cell for cell in cells if cell.strip()) for _, cells in lines)
    return all(len(first.split()) > 1 or first.endswith(":") or not first.isascii() for first in firsts)


def _row(line: Line, header: Header, separator: str, columns: Columns) -> Row:
    (number, cells), names = line, header.names
    last = len(names) - 1
    problem = None
    if separator not in ("", "\t") and any(cell.strip() for cell in cells[len(names) :]):
        if names[last] in columns.required:
            # Typed by hand: "a.wav,Hello, world" holds one sentence.
            cells = [*cells[:last], separator.join(cells[last:]).rstrip(separator)]
        else:
            problem = say(
                "Line {0} has more cells than there are headings. Put quotes around text that holds “{1}”.",
                number,
                separator,
            )
    named: dict[str, str] = {}
    for name, cell in zip(names, cells, strict=False):
        if name:
            named.setdefault(name, cell.strip() if name in columns.verbatim else _clean(cell))
    return Row(number, named, problem, [_clean(cell) for cell in cells], header)


def _headerless(lines: Iterator[Line], header: Header) -> Iterator[Row]:
    top = list(islice(lines, _HEADER_WITHIN_ROWS))
    # The table may start at any column of a worksheet.
    left = min(next(index for index, cell in enumerate(cells) if cell.strip()) for _, cells in top)
    for number, cells in chain(top, lines):
        # A row far down may start further left.
        values = [_clean(cell) for cell in (cells if any(cells[:left]) else cells[left:])]
        yield Row(number, dict(zip(header.names, values, strict=False)), None, values, header)


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]+", "_", unicodedata.normalize("NFKC", heading).casefold()).strip("_")


def _clean(cell: str) -> str:
    return unicodedata.normalize("NFC", cell.translate(_INVISIBLE)).strip()

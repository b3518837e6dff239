"""The text of a file that someone saved: plain text in any usual encoding, or a Word document."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from tutor.errors import TutorError
from tutor.messages import say

MAX_FILE_MB = 100
# What Excel and Notepad write around the world.
_ENCODINGS = (
    "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 gb18030 big5hkscs cp932 cp949 cp874 "
    "cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256"
)
_WORD_PART = "word/document.xml"
_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Formatting, tracked removals, reading aids above the letters, and a text box's second copy.
_UNSEEN = {"pPr", "rPr", "del", "moveFrom", "rt", "Fallback"}


def read_text(path: Path) -> str:
    """Each paragraph of a Word document is a line, and so is each table row, with tabs between its cells."""
    return text_of(read_bytes(path), path.name)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_MB * 2**20 + 1)
    except OSError as error:
        raise TutorError(say("{0} cannot be opened: {1}.", path.name, error.strerror)) from error
    _check_size(len(data), path.name)
    return data


def is_workbook(data: bytes, name: str) -> bool:
    return any(part.startswith("xl/") for part in _parts(data, name))


def text_of(data: bytes, name: str) -> str:
    if _WORD_PART in _parts(data, name):
        try:
            document = ElementTree.fromstring(zipfile.ZipFile(io.BytesIO(data)).read(_WORD_PART))
            return "\n".join(_lines(document))
        except Exception as error:  # the zip and XML readers have many errors of their own
            raise unreadable(name) from error

    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS.split())
    if not found["encoding"] or data.startswith((b"%PDF", rb"{\rtf")):
        raise unreadable(name)
    return re.sub(r"\r\n?", "\n", data.decode(found["encoding"], "replace"))


def unreadable(name: str) -> TutorError:
    return TutorError(say("{0} cannot be read. Save it as XLSX, DOCX, CSV UTF-8 or plain text.", name))


def _parts(data: bytes, name: str) -> list[str]:
    """What an Office file holds; nothing for a file that is not a zip."""
    if not data.startswith(b"PK\x03\x04"):
        return []
    try:
        entries = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise unreadable(name) from error
    _check_size(sum(entry.file_size for entry in entries), name)
    return [entry.filename for entry in entries]


def _lines(parent: ElementTree.Element) -> Iterator[str]:
    for element in parent:
        if _tag(element) == "p":
            yield _paragraph(element).rstrip("\n")
        elif _tag(element) == "tr":
            cells = [list(_lines(cell)) for cell in element if _tag(cell) in ("tc", "sdt")]
            # A table of one column is only a frame around its text.
            yield from cells[0] if len(cells) == 1 else ["\t".join(map(_cell, cells))]
        elif _tag(element) not in _UNSEEN:
            yield from _lines(element)


def _cell(lines: list[str]) -> str:
    parts = [" ".join(part.split()) for line in lines for part in line.split("\n") if part.strip()]
    return ("; " if all(map(str.isalpha, parts)) else " ").join(parts)


def _paragraph(element: ElementTree.Element) -> str:
    if _tag(element) == "t":
        return element.text or ""
    if _tag(element) == "txbxContent":
        return "\n".join(["", *_lines(element), ""])
    seen = (child for child in element if _tag(child) not in _UNSEEN)
    return _SIGNS.get(_tag(element), "") + "".join(map(_paragraph, seen))


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _check_size(size: int, name: str) -> None:
    if size > MAX_FILE_MB * 2**20:
        raise TutorError(say("{0} is larger than {1} MB. Split it into smaller files.", name, MAX_FILE_MB))

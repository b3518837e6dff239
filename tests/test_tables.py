import contextlib
import csv
import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor import documents
from tutor.errors import TutorError
from tutor.tables import Columns, audio_path, parse_table, read_manifest, read_table

WORDS = Columns(("word",), aliases={"words": "word"}, headerless=("word", "note"))
seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


@pytest.fixture
def saved(tmp_path):
    def save(content, name="table.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def pairs(path):
    return [(row["audio"], row["text"]) for row in read_manifest(path)]


@pytest.mark.parametrize(
    "content",
    [
        "audio\ttext\na.wav\tHello, café\nb.wav\tbye\n",
        'audio,text\r\na.wav,"Hello, café"\r\nb.wav,bye',
        'audio,text\ra.wav,"Hello, café"\rb.wav,bye\r',
        "audio,text\na.wav,Hello, café\nb.wav,bye\n",
        'audio, text\na.wav, "Hello, café"\nb.wav, bye\n',
        "sep=;\nWeek 3, class B;\n;\n Text ;AUDIO\nHello, café;a.wav\n;\nbye;b.wav\n",
        "| audio | text |\n|---|---|\n| a.wav | Hello,\u00a0cafe\u0301 |\n| b.wav | bye |\n",
        "audio;text\na.wav;Hello, café\nb.wav;bye\n".encode("cp1252"),
        "audio\ttext\r\na.wav\tHello, café\r\nb.wav\tbye\r\n".encode("utf-16"),
        "audio\ttext\na.wav\tHello, café\nb.wav\tbye\n".encode("utf-8-sig"),
    ],
)
def test_every_way_of_saving_gives_the_same_rows(saved, content):
    assert pairs(saved(content)) == [("a.wav", "Hello, café"), ("b.wav", "bye")]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("王芳的作业", "gbk"),
        ("あしたの宿題", "cp932"),
        ("내일 숙제", "cp949"),
        ("Иван Петров", "cp1251"),
        ("Rië Lürö-Saçtélô", "utf-8"),
    ],
)
def test_look_alike_encodings_are_told_apart(saved, text, encoding):
    assert pairs(saved(f"audio,text\na.wav,{text}\n".encode(encoding))) == [("a.wav", text)]


@pytest.mark.parametrize(
    "texts", [['"Hello," he said', '"Yes"'], ['"It opens here', "goes on", 'and closes here"'], ['"', "5"]]
)
def test_quotes_in_an_unquoted_tab_separated_file_are_text(saved, texts):
    path = saved("audio\ttext\n" + "".join(f"a.wav\t{text}\n" for text in texts), "manifest.tsv")
    assert [text for _, text in pairs(path)] == texts


def test_one_badly_quoted_row_leaves_the_others_alone(saved):
    path = saved('audio,text\na.wav,"Hello\nb.wav,"One, two"\nc.wav,"Hi," he said\n')
    assert [text for _, text in pairs(path)] == ['"Hello', "One, two", '"Hi," he said']


def test_a_row_with_a_stray_separator_is_flagged_with_its_line(saved):
    bad, good = read_manifest(saved("audio,text,speaker\n\na.wav,Hello, world,ann\nb.wav,bye,bob\n"))
    assert "Line 3" in str(bad.problem)
    assert good.problem is None


def test_a_table_is_found_on_a_later_sheet_away_from_the_corner(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = "Read me first"
    sheet = book.create_sheet()
    for row in [[], [None, "Week 3"], [None, "Audio", "Text"], [None, "a.wav", 1984]]:
        sheet.append(row)
    book.save(tmp_path / "m.xlsx")
    (row,) = read_manifest(tmp_path / "m.xlsx")
    assert (row.line, row["audio"], row["text"], row["absent"]) == (4, "a.wav", "1984", "")


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("list.txt", "hospital\nword\nHello,world\n", ["hospital", "word", "Hello,world"]),
        ("list.txt", "My spelling list\n\nWords\nhospital\n", ["hospital"]),
        ("list.csv", "permit,verb\nhospital\n", ["permit", "hospital"]),
        ("list.csv", "permit;to allow, to let\nhospital;\n", ["permit", "hospital"]),
        ("list.csv", "Hello, world\nIt costs 1,000\n", ["Hello, world", "It costs 1,000"]),
    ],
)
def test_lists_need_no_header(saved, name, content, words):
    assert [row["word"] for row in read_table(saved(content, name), WORDS)] == words


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n\n", "is empty"),
        ("file,text\na.wav,hi\n", "audio, text"),
        ("audio,text,Text\na.wav,hi,ho\n", "two columns named text"),
        (b"PK\x03\x04 cut off", "cannot be read"),
        (b"RIFF\x24\x08\0\0WAVEfmt \x10\0\0\0", "cannot be read"),
        ("audio,text\n" + "a.wav,hi\n" * 120_000, "larger than 1 MB"),
    ],
    ids=["empty", "no column", "twice", "damaged", "audio", "large"],
)
def test_a_refusal_names_its_cause(saved, monkeypatch, content, cause):
    monkeypatch.setattr(documents, "MAX_FILE_MB", 1)
    with pytest.raises(TutorError, match=cause):
        pairs(saved(content))


def test_windows_paths_are_relative_to_the_manifest(saved):
    path = saved("audio,text\nclass\\a.wav,hi\n")
    assert audio_path(path, next(read_manifest(path))) == path.parent / "class" / "a.wav"


@seeded
@given(
    st.lists(st.text('ab ,;|"\n', min_size=1).map(lambda text: f"x{text}x"), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_a_csv_writer_wrote_comes_back(texts, separator, quoting):
    file = io.StringIO()
    rows = [["text", "audio"], *([text, "a.wav"] for text in texts)]
    csv.writer(file, delimiter=separator, quoting=quoting).writerows(rows)
    read = parse_table(file.getvalue(), Columns(("audio", "text")), name="table")
    assert [row["text"] for row in read] == texts


@seeded
@given(st.lists(st.sampled_from([*'\t,;|"\n\r \0a-', "word", "sep=", "\ufeff"])).map("".join), st.booleans())
def test_any_text_gives_rows_or_a_message(text, prose):
    with contextlib.suppress(TutorError):
        lines = [row.line for row in parse_table(text, WORDS, name="list", prose=prose)]
        assert lines == sorted(set(lines))

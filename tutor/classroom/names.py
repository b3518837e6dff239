"""Users' names and titles as file names, and namesakes told apart."""

import re
import unicodedata

from tutor.store.records import Assignment
from tutor.store.store import Store


def file_stem(text: str, row_id: str = "") -> str:
    """A name that every system accepts and that cannot leave its folder. An id makes it unique."""
    stem = " ".join(re.sub(r'[\x00-\x1f\x7f<>:"/\\|?*.]', " ", text).split())[:50].strip()
    if row_id:
        return f"{stem} {row_id[:8]}".strip()
    is_device = re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d|", stem)
    return stem + "_" if is_device else stem


def student_stem(name: str, learner_id: str, assignment: Assignment | None, class_name: str = "") -> str:
    """For a student's file on one assignment, or on all of a class's. No other export has it."""
    about = file_stem(assignment.title, assignment.id) if assignment else class_name and file_stem(class_name)
    return " - ".join(filter(None, [file_stem(name, learner_id), about]))


def name_parts(name: str) -> list[str]:
    """Its words and numbers, without case, accents or apostrophes."""
    letters = (c for c in unicodedata.normalize("NFKD", name.casefold()) if not "\u0300" <= c <= "\u036f")
    return re.findall(r"\d+|[^\s\d!-/:-@\[-`{-~–—·、]+", re.sub("['’ʼ\u200b\ufeff]", "", "".join(letters)))


def name_key(name: str) -> str:
    """Li Wei, li wei and "Wei, Li" are one name, and so are José and Jose."""
    return " ".join(sorted(name_parts(name))) or name


def student_names(store: Store) -> dict[str, str]:
    """Each learner's id, and a name that no other has: the second Li Wei is Li Wei (2), for good."""
    with store.database.reading() as db:
        query = "SELECT id, name, number FROM learners WHERE aside_for IS NULL ORDER BY rowid"
        learners = db.execute(query).fetchall()
    taken: set[str] = set()
    names = {}
    for learner_id, name, number in learners:
        name = " ".join(name.split())
        shown = name if number == 1 else f"{name} ({number})"
        while shown.casefold() in taken:  # someone's own name ends in a number
            number += 1
            shown = f"{name} ({number})"
        taken.add(shown.casefold())
        names[learner_id] = shown
    return names

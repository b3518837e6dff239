"""A learner's talks, and the takes of each."""

from dataclasses import replace
from typing import NamedTuple

from tutor.audio.recording import Recording
from tutor.errors import TutorError
from tutor.messages import say
from tutor.result import Analysis
from tutor.store.records import MAX_NAME, Exercise, Sitting, as_time
from tutor.store.schema.talks import TAKES, TALKS, Take, Talk
from tutor.store.store import Store
from tutor.talks import journal

_WORDS_IN_A_NAME = 6


class Listed(NamedTuple):
    """A take is known by the id of its session, which it has before it is saved."""

    id: str
    at: float


def talks_of(store: Store, learner_id: str) -> list[Talk]:
    """The last one changed comes first."""
    with store.database.reading() as db:
        return TALKS.select(db, "WHERE learner_id = ? ORDER BY revised_at DESC", [learner_id])


def find_talk(store: Store, talk_id: str) -> Talk | None:
    with store.database.reading() as db:
        return next(iter(TALKS.select(db, "WHERE id = ?", [talk_id])), None)


def save_talk(store: Store, talk: Talk) -> Talk:
    """One without a name is called after its first words."""
    from tutor.lexicon.markup import without_markup

    name = " ".join(talk.name.split() or without_markup(talk.text).split()[:_WORDS_IN_A_NAME])[:MAX_NAME]
    others = {one.name.casefold() for one in talks_of(store, talk.learner_id) if one.id != talk.id}
    if name.casefold() in others:
        raise TutorError(say("You already have a text called “{0}”. Type another name.", name))
    old = find_talk(store, talk.id)
    talk = replace(talk, name=name, revised_at=as_time())
    with store.database.writing() as db:
        TALKS.put(db, talk)
    if old is not None:
        store.drop_sounds(talk.learner_id, [old.model_sound])
    return talk


def delete_talk(store: Store, talk: Talk) -> None:
    """With its takes, those that were cut off too, and its speaker's recording."""
    for path, heading in journal.unfinished(store, talk.learner_id):
        if heading.talk_id == talk.id:
            journal.remove(path)
    with store.database.reading() as db:
        takes = TAKES.select(db, "WHERE talk_id = ?", [talk.id])
    store.delete_attempts(talk.learner_id, [take.attempt_id for take in takes])
    with store.database.writing() as db:
        TALKS.delete(db, "id = ?", [talk.id])
    store.drop_sounds(talk.learner_id, [talk.model_sound])
    store.database.empty_log()


def takes_of(store: Store, talk_id: str) -> list[Listed]:
    """Oldest first."""
    query = """SELECT session_id, at FROM takes JOIN attempts ON id = attempt_id WHERE talk_id = ?
        ORDER BY sequence"""
    with store.database.reading() as db:
        return [Listed(*row) for row in db.execute(query, [talk_id])]


def attempt_of(store: Store, take_id: str) -> str:
    """Empty if the take is not saved."""
    with store.database.reading() as db:
        row = db.execute("SELECT id FROM attempts WHERE session_id = ?", [take_id]).fetchone()
    return str(row[0]) if row else ""


def save_take(store: Store, heading: journal.Heading, recording: Recording, analysis: Analysis) -> None:
    """It may be called again after a kill at any point, and the take is there once."""
    talk = find_talk(store, heading.talk_id)
    if talk is None:
        return
    attempt_id = attempt_of(store, heading.id)
    if not attempt_id:
        sitting = Sitting(heading.id, talk.learner_id, heading.at, talk.name)
        exercise = Exercise(heading.text, label=talk.name, accent=heading.accent, passage=True)
        attempt_id = store.save_attempt(sitting, exercise, recording, analysis, heading.at)[0].attempt_id
    with store.database.writing() as db:
        TAKES.put(db, Take(attempt_id, talk.learner_id, talk.id))


def delete_take(store: Store, learner_id: str, take_id: str) -> None:
    store.delete_attempts(learner_id, [attempt_of(store, take_id)])

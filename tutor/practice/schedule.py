"""When each item is due. Its due date follows from its rounds alone, so a review can revise it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import accumulate, dropwhile

from tutor.lexicon.sentence import word_spans
from tutor.store import rows
from tutor.store.records import Exercise, Mark, Outcome
from tutor.store.store import Store

_DAY_S = 86_400.0
# An item with no clear verdict yet has no place in FSRS. It is simply offered again after this long.
_UNDECIDED_REST_S = 2 * _DAY_S
_REACH_WORDS = 10  # on each side of a word that is taken out of a long sentence
_SENTENCE_END = re.compile(r"[.?!]\W*(\{.*\})?\W*$")

Card = tuple[str, str]  # skill, label


def due_at(rounds: Sequence[tuple[float, Outcome]]) -> float:
    """When an item comes back, given the time and outcome of its rounds, oldest first."""
    import fsrs

    # No steps of minutes, since a session repeats its own misses. No fuzz, so that a replay agrees.
    scheduler = fsrs.Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
    )
    card = fsrs.Card(card_id=0)
    due = 0.0
    # A round dated after a later one was made under a fast clock.
    times = reversed(list(accumulate((at for at, _ in reversed(rounds)), min)))
    for at, (_, outcome) in zip(times, rounds, strict=True):
        if outcome in ("pending", "skipped"):
            due = max(due, at + _UNDECIDED_REST_S)
            continue
        rating = fsrs.Rating.Good if outcome == "right" else fsrs.Rating.Again
        card, _ = scheduler.review_card(card, rating, datetime.fromtimestamp(at, UTC))
        # After a long run of successes FSRS would rest even a missed item for a week.
        due = at + _DAY_S if outcome == "missed" else card.due.timestamp()
    return due


def reschedule(store: Store, learner_id: str) -> None:
    """Give a due date to every card whose rounds have changed."""
    stale = "SELECT learner_id, skill, label FROM cards WHERE learner_id = ? AND due_at IS NULL"
    card = "(learner_id, skill, label) = (?, ?, ?)"
    with store.database.reading() as db:
        if not db.execute(stale, [learner_id]).fetchone():
            return
    with store.database.writing() as db:
        for key in db.execute(stale, [learner_id]).fetchall():
            found = db.execute(
                f"""SELECT at, outcome, by_word FROM rounds WHERE {card} AND outcome != 'skipped'
                ORDER BY sequence""",
                key,
            ).fetchall()
            # A word of a passage comes back only once it has been missed.
            rounds = list(dropwhile(lambda one: one[2] and one[1] in ("right", "pending"), found))
            if rounds:
                due = due_at([(at, outcome) for at, outcome, _ in rounds])
                db.execute(f"UPDATE cards SET due_at = ? WHERE {card}", (due, *key))
            else:
                db.execute(f"DELETE FROM cards WHERE {card}", key)


def card_of(exercise: Exercise) -> Card:
    return exercise.skills[0] if exercise.skills else "", exercise.name


def last_exercise(store: Store, learner_id: str, card: Card) -> Exercise:
    """The exercise for a card's latest mark. Only a teacher's choice of accent outlasts the setting."""
    clauses = "WHERE (learner_id, skill, label) = (?, ?, ?) ORDER BY m.sequence DESC LIMIT 1"
    with store.database.reading() as db:
        (mark,) = rows.marks(db, clauses, (learner_id, *card))
        was_set = db.execute(
            """SELECT 1 FROM marks JOIN sessions ON id = session_id
            WHERE (marks.learner_id, skill, label) = (?, ?, ?) AND assignment_id IS NOT NULL LIMIT 1""",
            (learner_id, *card),
        ).fetchone()
    exercise = exercise_for(store, mark)
    return exercise if was_set else replace(exercise, accent="any")


def exercise_for(store: Store, mark: Mark) -> Exercise:
    """The exercise that practises a mark again. A passage's word is practised in its own sentence."""
    exercise = store.attempt(mark.attempt_id).exercise
    if not exercise.by_word or mark.verdict == "unscored":
        return exercise
    text, target = _sentence_around(exercise.text, mark.word)
    # A pause that has been mended leaves no finding on its word, so the whole sentence is marked.
    is_pause = mark.skill == "rhythm" and not mark.pattern
    return Exercise(
        text, None if is_pause else target, mark.label, skills=(mark.skill,), accent=exercise.accent
    )


def _sentence_around(text: str, word: int) -> tuple[str, int]:
    """The sentence that holds a word, and the word's place in it."""
    spans = word_spans(text)
    first = last = word = min(word, len(spans) - 1)

    def ends_sentence(at: int) -> bool:
        return bool(_SENTENCE_END.search(text[slice(*spans[at])]))

    while first and word - first < _REACH_WORDS and not ends_sentence(first - 1):
        first -= 1
    while last + 1 < len(spans) and last - word < _REACH_WORDS and not ends_sentence(last):
        last += 1
    return text[spans[first][0] : spans[last][1]], word - first


def due_dates(store: Store, learner_id: str) -> dict[Card, float]:
    """Every card, the longest overdue first."""
    reschedule(store, learner_id)
    with store.database.reading() as db:
        found = db.execute(
            "SELECT skill, label, coalesce(due_at, 0) FROM cards WHERE learner_id = ? ORDER BY 3",
            [learner_id],
        )
        return {(skill, label): due for skill, label, due in found}


def tonight(now: float) -> float:
    """The coming local midnight: what falls due this evening belongs to this morning's practice."""
    tomorrow = datetime.fromtimestamp(now) + timedelta(days=1)
    return tomorrow.replace(hour=0, minute=0, second=0, microsecond=0).timestamp()

"""What to practise today. An item's due date follows from its rounds alone, so a review can revise it."""

import re
import time
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from itertools import accumulate, dropwhile, islice

from tutor.lexicon.sentence import count_words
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


def due_count(store: Store, learner_id: str, now: float | None = None) -> int:
    return sum(due < _tonight(now) for due in _cards(store, learner_id).values())


def todays_practice(
    store: Store, learner_id: str, new: Iterable[Exercise], size: int = 12, now: float | None = None
) -> list[Exercise]:
    """What is due, longest overdue first, then items of `new` that the learner has not yet tried."""
    cards = _cards(store, learner_id)
    tonight = _tonight(now)
    with store.database.reading() as db:
        latest = [
            rows.marks(
                db,
                "WHERE (learner_id, skill, label) = (?, ?, ?) ORDER BY m.sequence DESC LIMIT 1",
                (learner_id, *card),
            )[0]
            for card in islice((card for card, due in cards.items() if due < tonight), size)
        ]
    today = dict.fromkeys(exercise_for(store, mark) for mark in latest)
    met = {*cards, *(("", label) for _, label in cards)}
    for exercise in new:
        if len(today) >= size:
            break
        card = (exercise.skills[0] if exercise.skills else "", exercise.name)
        if card not in met:
            met.add(card)
            today[exercise] = None
    return list(today)


def exercise_for(store: Store, mark: Mark) -> Exercise:
    """The exercise that practises a mark again. A passage's word is practised in its own sentence."""
    exercise = store.attempt(mark.attempt_id).exercise
    if not exercise.by_word or mark.verdict == "unscored":
        return exercise
    text, target = _sentence_around(exercise.text, mark.word)
    return Exercise(text, target, mark.label, skills=(mark.skill,), accent=exercise.accent)


def _sentence_around(text: str, word: int) -> tuple[str, int]:
    """The sentence that holds a word, and the word's place in it."""
    pieces = text.split()
    before = [0, *accumulate(map(count_words, pieces))]
    start = end = next((place for place in range(len(pieces)) if before[place + 1] > word), len(pieces) - 1)
    while start and word - before[start] < _REACH_WORDS and not _SENTENCE_END.search(pieces[start - 1]):
        start -= 1
    while (
        end + 1 < len(pieces) and before[end] - word < _REACH_WORDS and not _SENTENCE_END.search(pieces[end])
    ):
        end += 1
    return " ".join(pieces[start : end + 1]), word - before[start]


def _cards(store: Store, learner_id: str) -> dict[Card, float]:
    reschedule(store, learner_id)
    with store.database.reading() as db:
        found = db.execute(
            "SELECT skill, label, coalesce(due_at, 0) FROM cards WHERE learner_id = ? ORDER BY 3",
            [learner_id],
        )
        return {(skill, label): due for skill, label, due in found}


def _tonight(now: float | None) -> float:
    """The coming local midnight: what falls due this evening belongs to this morning's practice."""
    tomorrow = datetime.fromtimestamp(now or time.time()) + timedelta(days=1)
    return tomorrow.replace(hour=0, minute=0, second=0, microsecond=0).timestamp()

"""What a learner answered in ear training, and which games that calls for."""

from collections import Counter
from collections.abc import Sequence

from tutor.practice.listening import SKILL_OF, Game, Question
from tutor.practice.schedule import card_of
from tutor.store.records import Exercise, as_time, new_id
from tutor.store.schema.course import ANSWERS, Answer
from tutor.store.store import Store

DAILY_QUESTIONS = 6
_LATEST = 60  # answers that show which games are hard


def save_answer(store: Store, learner_id: str, question: Question, chosen: int) -> None:
    answer = Answer(
        new_id(), learner_id, as_time(), question.game, question.spoken, chosen == question.answer
    )
    with store.database.writing() as db:
        ANSWERS.put(db, answer)


def games_for(store: Store, learner_id: str, exercises: Sequence[Exercise]) -> list[Game]:
    """A game for each of today's questions: in step with the skills to be spoken, and more of those that
    the learner mishears. One that has not been played lately counts as half misheard."""
    with store.database.reading() as db:
        latest = ANSWERS.select(db, "WHERE learner_id = ? ORDER BY at DESC LIMIT ?", (learner_id, _LATEST))
    spoken = Counter(card_of(exercise)[0] for exercise in exercises)
    asked, missed = (
        Counter(one.game for one in latest),
        Counter(one.game for one in latest if not one.is_right),
    )
    weights = {
        game: (1 + spoken[skill]) * (missed[game] + 0.5) / (asked[game] + 1)
        for game, skill in SKILL_OF.items()
    }
    seats = [
        (weight / (2 * seat + 1), game) for game, weight in weights.items() for seat in range(DAILY_QUESTIONS)
    ]
    return [game for _, game in sorted(seats, key=lambda seat: -seat[0])[:DAILY_QUESTIONS]]

"""A short reading that finds where a learner should start. Its result follows from its rounds alone."""

import time
from collections.abc import Callable

from tutor.practice.session import Session
from tutor.store.records import Exercise
from tutor.store.rows import IN_OWN_SESSIONS
from tutor.store.store import Store

_LESSON = "/placement"  # no file can have this name
_PASS_SHARE = 0.85  # allows one slip, or one false alarm, in a level's words
_LEAST_JUDGED = {"stress": 5, "focus": 2, "tunes": 2, "rhythm": 2}

# Each has the level that it tests. Texts without a skill are marked on every word.
# They repeat the sounds that learners miss most, and each long word has one stress in both accents.
_ITEMS = (
    (1, "", "", "I think three yellow lemons are very cheap."),
    (1, "", "", "They forget to visit the big hotel in November."),
    (1, "", "", "She says the bad weather will begin this Thursday."),
    (1, "focus", "Who found the keys?", "*Peter* found the keys."),
    (1, "tunes", "You are not sure. Ask, and go up.", "Is it raining{rise}?"),
    (1, "tunes", "You are sure. Tell me, and go down.", "It's a lovely morning{fall}."),
    (2, "", "", "The magician gave a magnetic performance for the pioneer."),
    (2, "", "", "Both teachers have the authority to prevent an explosion."),
    (2, "", "", "Our geography project needs a thin book with good illustrations."),
    (1, "focus", "Do you want the red hat?", "I want the *blue* hat."),
    (1, "rhythm", "Say it quickly and smoothly.", "I went to the shop for a bag of rice."),
    (1, "rhythm", "Say it quickly and smoothly.", "We can wait at the end of the road."),
)


def placement_session(
    store: Store, learner_id: str, title: str, clock: Callable[[], float] = time.time
) -> Session:
    exercises = [
        Exercise(text, context=context, lesson=_LESSON, skills=(skill,) if skill else ())
        for _, skill, context, text in _ITEMS
    ]
    return Session(store, learner_id, exercises, title, clock=clock, kind="placement")


def placed_levels(store: Store, learner_id: str) -> dict[str, int] | None:
    """For each skill, the highest level that the latest reading passed. None if there has been none."""
    with store.database.reading() as db:
        latest = db.execute(
            # Its other items may come back in a review.
            f"""SELECT session_id FROM rounds WHERE {IN_OWN_SESSIONS} AND lesson = ? AND by_word
            ORDER BY sequence DESC LIMIT 1""",
            (learner_id, _LESSON),
        ).fetchone()
        if not latest:
            return None
        found = db.execute("SELECT item, skill, outcome FROM rounds WHERE session_id = ?", latest).fetchall()
    levels = {}
    for skill, least in _LEAST_JUDGED.items():
        levels[skill] = 0
        for level in (1, 2):
            texts = {text for at, own, _, text in _ITEMS if (at, own or "stress") == (level, skill)}
            # A word that was left out has no skill.
            rounds = [(item, outcome) for item, own, outcome in found if item in texts and own in (skill, "")]
            judged = [outcome == "right" for _, outcome in rounds if outcome != "pending"]
            is_whole = {item for item, _ in rounds} == texts and len(judged) >= least
            if not is_whole or sum(judged) < _PASS_SHARE * len(judged):
                break
            levels[skill] = level
    return levels

"""Another way at an item, for when the advice has not helped."""

from dataclasses import dataclass, replace
from typing import Literal

from tutor.audio.cutting import excerpt, in_turn
from tutor.audio.recording import Recording
from tutor.practice.listening import word_alone
from tutor.practice.schedule import exercise_for, last_exercise
from tutor.store.records import Exercise, Mark
from tutor.store.store import Store

Kind = Literal["hum", "build", "compare", "slow", "rule"]

_KINDS: dict[str, tuple[Kind, ...]] = {
    "stress": ("hum", "build", "compare", "rule", "slow"),
    "sounds": ("slow", "rule"),
    "rhythm": ("slow", "hum", "rule"),
}
_FOR_A_PHRASE: tuple[Kind, ...] = ("hum", "slow", "rule")
_TIME_TO_REPEAT_S = 1.2


@dataclass(frozen=True)
class Technique:
    kind: Kind
    exercise: Exercise  # the one that practises the miss
    known: Exercise | None = None  # to compare: a word of the same pattern that the learner said right


def technique_for(store: Store, mark: Mark, misses: int) -> Technique:
    """For the second of a session's `misses`, or a later one. A word missed on earlier days goes on to
    techniques that it has not had."""
    exercise, values = exercise_for(store, mark), (mark.learner_id, mark.skill, mark.label, mark.pattern)
    with store.database.reading() as db:
        (rounds,) = db.execute(
            """SELECT count(*) FROM rounds
            WHERE (learner_id, skill, label) = (?, ?, ?) AND outcome IN ('missed', 'fixed')""",
            values[:3],
        ).fetchone()
        # SQLite takes the other columns from the row that holds the maximum.
        same = db.execute(
            """SELECT label, outcome, max(sequence) FROM rounds
            WHERE learner_id = ? AND skill = ? AND label != ? AND pattern = ?
            GROUP BY label HAVING outcome = 'right' ORDER BY 3 DESC LIMIT 1""",
            values,
        ).fetchone()
    lacking = {"compare": not same, "rule": not exercise.lesson}
    kinds = [kind for kind in _KINDS.get(mark.skill, _FOR_A_PHRASE) if not lacking.get(kind)]
    kind = kinds[(misses - 2 + 2 * max(rounds - 1, 0)) % len(kinds)]
    known = last_exercise(store, mark.learner_id, (mark.skill, same[0])) if kind == "compare" else None
    return Technique(kind, exercise, known)


def technique_sound(technique: Technique) -> Recording:
    """The model voice shows the technique. For the engine's process."""
    from tutor.analysis import analyze
    from tutor.voice.hum import hummed
    from tutor.voice.speech import speak

    exercise, accent = technique.exercise, technique.exercise.accent
    text = _alone(exercise)
    if technique.kind == "hum":
        model = speak(text, accent=accent)
        return in_turn([hummed(model), model])
    if technique.known:
        return in_turn(
            [
                speak(_alone(replace(technique.known, accent=accent)), accent=accent),
                speak(text, accent=accent),
            ]
            * 2
        )
    slow = speak(text, slow=True, accent=accent)
    words = analyze(slow, text, accent=accent).words if technique.kind == "build" else ()
    starts_s = [syllable.start_s for word in words for syllable in word.syllables]
    endings = [excerpt(slow, start_s, slow.duration_s) for start_s in reversed(starts_s[1:])]
    return in_turn([*endings, slow], _TIME_TO_REPEAT_S)


def _alone(exercise: Exercise) -> str:
    """The word that is practised, as a text of its own; otherwise the whole sentence."""
    is_word = exercise.target is not None and exercise.skills[:1] in (("stress",), ("sounds",))
    return word_alone(exercise) if is_word else exercise.text

"""What marks amount to. Giving up never pays, and the program's doubt costs nothing: see docs/data.md."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.store.records import Mark, Outcome

GOOD: tuple[Outcome, ...] = ("right", "fixed")
_WORST_FIRST: tuple[Outcome, ...] = ("missed", "skipped", "pending", "fixed", "right")
_TRIES_WORST_FIRST = ("wrong", "unsaid", "unsure", "correct", "unjudged")


@dataclass(frozen=True)
class Round:
    """One skill's tries at one item, or at one word of a passage, in one session."""

    skill: str
    label: str
    tries: tuple[Mark, ...]  # the worst mark of each attempt, oldest first
    outcome: Outcome
    missed_twice: bool  # or once, by a teacher's word: one verdict of the program's can be mistaken

    @property
    def pattern(self) -> str:
        return next((mark.pattern for mark in reversed(self.tries) if mark.pattern), "")

    @property
    def waiting(self) -> Mark | None:
        """The try that a teacher should hear: the last one said, if it could change the outcome."""
        said = [mark for mark in self.tries if _kind(mark) != "unsaid"]
        if self.outcome in GOOD or not said or (said[-1].review and said[-1].review.verdict):
            return None
        return said[-1]


def rounds_of(attempts: Sequence[Sequence[Mark]], by_word: bool, one_take: bool) -> list[Round]:
    """The rounds of one item in one session, from each attempt's marks, oldest first."""
    by_label: dict[str, list[list[Mark]]] = defaultdict(list)
    # Once any take of a passage has been followed, those that were refused whole say nothing.
    followed = [marks for marks in attempts if not _is_blank(marks)] if by_word else []
    for marks in followed or attempts:
        labelled = defaultdict(list)
        for mark in marks:
            labelled[mark.label].append(mark)
        for label, group in labelled.items():
            by_label[label].append(group)
    rounds = []
    for label, groups in by_label.items():
        skills = dict.fromkeys(m.skill for group in groups for m in group if m.verdict != "unscored")
        if not skills and len(groups) < len(followed):
            continue  # left out of one take, but said in another with nothing to judge
        for skill in skills or [groups[-1][0].skill]:
            own = ([m for m in group if m.skill == skill or m.verdict == "unscored"] for group in groups)
            tries = tuple(min(marks, key=_badness) for marks in own if marks)
            rounds.append(Round(skill, label, tries, *_outcome(tries, one_take or by_word)))
    return rounds


def _outcome(tries: Iterable[Mark], one_take: bool) -> tuple[Outcome, bool]:
    outcome: Outcome = "skipped"
    wrongs = doubts = 0  # since the last right try, and since the last verdict
    was_missed = False
    for mark in tries:
        kind = _kind(mark)
        if kind == "correct":
            outcome = "fixed" if was_missed else "right"
            wrongs = doubts = 0
        elif kind == "wrong":
            wrongs += 2 if mark.review and mark.review.verdict else 1
            doubts = 0
            was_missed = was_missed or wrongs > 1
            if wrongs > 1 or outcome not in GOOD:
                outcome = "missed"
        elif kind != "unsaid":
            # Doubt must outlast the retry that was asked for, or skipping that retry would pay.
            doubts += 2 if one_take or kind == "unjudged" else 1
            if doubts > 1 and outcome not in GOOD:
                outcome = "pending"
    return outcome, wrongs > 1


def _kind(mark: Mark) -> str:
    if mark.final_verdict != "unscored":
        return mark.final_verdict
    return {"unsaid": "unsaid", "unclear": "unsure", "": "unjudged"}[mark.gap]


def _badness(mark: Mark) -> int:
    return _TRIES_WORST_FIRST.index(_kind(mark))


def _is_blank(marks: Sequence[Mark]) -> bool:
    return len(marks) == 1 and marks[0].verdict == "unscored" and marks[0].label == marks[0].item


def worst_outcome(outcomes: Iterable[Outcome]) -> Outcome:
    return min(outcomes, key=_WORST_FIRST.index)


def by_label(rounds: Iterable[Round]) -> dict[str, Outcome]:
    """A word counts once, however many skills judged it."""
    outcomes: dict[str, Outcome] = {}
    for one in rounds:
        outcomes[one.label] = worst_outcome([one.outcome, outcomes.get(one.label, "right")])
    return outcomes


def credit(outcomes: Iterable[Outcome]) -> float | None:
    """The share that was right in the end, among those that are not pending. None if all are."""
    counted = [outcome in GOOD for outcome in outcomes if outcome != "pending"]
    return sum(counted) / len(counted) if counted else None


def stands_over(later: Outcome, earlier: Outcome) -> bool:
    """Whether a later session's outcome takes the place of an earlier one's."""
    return later != "skipped" and (later != "pending" or earlier not in GOOD)

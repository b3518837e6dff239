"""Importing hand-ins and voice memos, and asking whose the doubtful memos are."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QWidget

from tutor.classroom.collecting import Doubtful, Key, Owner, collect, match
from tutor.classroom.intake import Receipt
from tutor.classroom.names import student_names
from tutor.classroom.rosters import roster
from tutor.messages import say
from tutor.store.records import MAX_NAME, Assignment, OnProgress
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.importing import Importer
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, column, holder, label, row, scrolling
from tutor.ui.teacher import common
from tutor.ui.teacher.forms import Form


class Collector(Importer):
    """Memos are taken to be of the assignment that is on the screen."""

    def __init__(self, desk: Desk, assignment: Callable[[], Assignment | None]) -> None:
        super().__init__(desk, "teacher", self._collect)
        self._chosen = assignment
        self._paths: list[Path] = []
        self._assignment: Assignment | None = None
        self._answers: dict[Key, Owner] | None = None
        self._doubtful: list[Doubtful] = []
        self._earlier: list[Receipt] = []

    def start(self, paths: list[Path]) -> None:
        self._paths, self._assignment, self._answers, self._earlier = paths, self._chosen(), None, []
        super().start(paths)

    def _collect(self, paths: list[Path], report: OnProgress) -> list[Receipt]:
        found = collect(
            self._desk.store,
            paths,
            self._assignment,
            report,
            answers=self._answers,
            run=common.in_engine,
            translate=tr_message,
        )
        self._doubtful = found.doubtful
        return self._earlier + found.receipts

    def _tell(self, receipts: list[Receipt]) -> None:
        doubtful, self._doubtful = self._doubtful, []
        if not doubtful:
            super()._tell(receipts)
            return

        def answered(assignment: Assignment | None, answers: dict[Key, Owner]) -> None:
            places = [memo.key[1] for memo in doubtful if memo.key not in answers]
            self._earlier = receipts + [Receipt(Path(one), say("{0} was left out.", one)) for one in places]
            self._assignment, self._answers = assignment, answers
            if answers:
                Importer.start(self, self._paths)
            else:
                self._tell(self._earlier)

        MemoForm(self.window(), self._desk, doubtful, self._assignment, answered)


class MemoForm(Form):
    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        memos: list[Doubtful],
        assignment: Assignment | None,
        answered: Callable[[Assignment | None, dict[Key, Owner]], object],
    ) -> None:
        super().__init__(parent, tr("Whose are these recordings?"))
        self._desk, self._memos, self._answered = desk, memos, answered
        self._assignments: list[Assignment] = []
        self.assignment, self.owners = common.chooser(tr("Assignment")), list[QComboBox]()
        lines = column(spacing=6)
        for memo in memos:
            owner = common.chooser(tr("Student: {0}", memo.key[1].name), 18)
            owner.setEditable(True)
            owner.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
            self.owners.append(owner)
            line = row(
                button(tr("Play"), partial(desk.play, memo.opening), "play"),
                label(str(memo.key[1])[-70:]),
                owner,
            )
            line.setStretch(1, 1)
            lines.addLayout(line)
        lines.addStretch(1)
        self.assignment.currentIndexChanged.connect(self._suggest)
        self.finished.connect(desk.stop_sound)
        self.rejected.connect(lambda: answered(None, {}))
        self.resize(760, min(220 + 48 * len(memos), 420))
        hint = label(
            tr("Choose a student, or type a new one's name. A line left empty is not imported."), "muted"
        )
        self.ask(self.assignment, hint, scrolling(holder(lines)), action=(tr("Import"), self._answer))
        run_task(self, desk.store.assignments, partial(self._offer, assignment))

    def _offer(self, chosen: Assignment | None, assignments: list[Assignment]) -> None:
        self._assignments = assignments
        common.fill(
            self.assignment, ((common.full_title(one), one.id) for one in assignments), chosen and chosen.id
        )
        self._suggest()

    def _suggest(self) -> None:
        if not self._assignments:
            self.problem.setText(tr("Make the assignment first. Then drop its recordings here."))
            self.problem.show()
            return
        store, assignment = self._desk.store, self._assignments[self.assignment.currentIndex()]

        def load() -> tuple[list[tuple[str, str]], list[str]]:
            names, pupils = student_names(store), roster(store, assignment.class_name).pupils
            matches = (match(store, memo.clue, assignment) for memo in self._memos)
            guesses = [one.sure or (one.likely[0] if len(one.likely) == 1 else "") for one in matches]
            return sorted(((names[one], one) for one in pupils), key=lambda x: x[0].casefold()), guesses

        def show(found: tuple[list[tuple[str, str]], list[str]]) -> None:
            for owner, guess in zip(self.owners, found[1], strict=True):
                common.fill(owner, [("", ""), *found[0]], guess)

        run_task(self, load, show, key="suggest")

    def _answer(self) -> None:
        answers = {}
        for memo, owner in zip(self._memos, self.owners if self._assignments else (), strict=False):
            if name := " ".join(owner.currentText().split())[:MAX_NAME]:
                known = (
                    at for at in range(owner.count()) if owner.itemText(at).casefold() == name.casefold()
                )
                answers[memo.key] = Owner(owner.itemData(next(known, 0)) or "", name)
        self._answered(self._assignments[self.assignment.currentIndex()] if answers else None, answers)

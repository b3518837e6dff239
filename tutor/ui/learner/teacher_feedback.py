"""The learner reads and hears what the teacher said about each attempt."""

from tutor.classroom.questions import as_reviewed
from tutor.classroom.reviews import review_of
from tutor.store.records import Mark
from tutor.ui.feedback.marks import Loaded, MarkBrowser
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.formats import time_text
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.verdicts import VERDICT_SIGNS, item_name, verdict_name
from tutor.ui.kit.widgets import button, card, column, label, row, scrolling


class FeedbackPage(MarkBrowser):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.verdict, self.comment = label("", "heading"), label()
        self._listen = button(tr("Hear your teacher"), self.play_comment, "volume-2", "primary", "T")
        comment = scrolling(self.comment)
        comment.setFixedHeight(44)
        comment.viewport().setAutoFillBackground(False)
        said = row(column(self.verdict, comment, spacing=2), self._listen)
        said.setStretch(0, 1)
        self._panel = card(said, role="panel", margin=12)
        self.right.insertWidget(1, self._panel)

    def describe(self, mark: Mark) -> str:
        review = review_of(mark)
        return tr("With a comment") if review.comment or review.sound else time_text(mark.at)

    def show_loaded(self, loaded: Loaded) -> None:
        mark, review, parts = self.mark, review_of(self.mark), loaded.question.parts
        said = tr("Your teacher's comment")
        if review.verdict:
            said = f"{VERDICT_SIGNS[review.verdict]}  " + tr(
                "Your teacher says: {0}.", verdict_name(review.verdict)
            )
        if review.heard in range(len(parts)):
            said += " " + tr("Heard strongest: {0}", parts[review.heard or 0].upper())
        self.title.setText(f"{item_name(mark.label[:60])} · {time_text(mark.at)}")
        self.verdict.setText(said)
        self.comment.setText(review.comment)
        self._listen.setVisible(bool(review.sound))
        for part in (self.verdict, self._panel):
            restyle(part, tone=review.verdict or "unscored")
        self.result.show_mark(as_reviewed(loaded.analysis, mark), loaded.recording, mark)

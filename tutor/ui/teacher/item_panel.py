"""One item of an assignment: what it practises, its sentence, and its model."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from tutor.audio.recording import Recording
from tutor.classroom import items
from tutor.engine import jobs
from tutor.engine.tasks import Job
from tutor.errors import TutorError
from tutor.lexicon.markup import without_markup
from tutor.lexicon.sentence import parse
from tutor.lexicon.words import Token
from tutor.result import Analysis
from tutor.store.records import MAX_TEXT, Exercise
from tutor.store.sounds import MODELS
from tutor.ui.capture.recorder import RecordButton
from tutor.ui.drawings.tunes import tune_name
from tutor.ui.feedback.prompt import Prompt
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.model_voice import play_model
from tutor.ui.kit.skill_names import skill_name
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, clear, column, holder, label, row, scrolling, text_field
from tutor.ui.teacher.common import chooser, fill, menu_button
from tutor.ui.teacher.forms import Form


class ItemPanel(QFrame):
    changed = Signal(object, object)  # the item as it was, and as it is now, or None to remove it
    kind_wanted_for_all = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.item = Exercise("")
        self.kind, self.detail = chooser(tr("What it practises")), chooser(tr("Which sound or tune"))
        self.syllables, self.words = SyllableView(30, clickable=True), SyllableView(16, clickable=True)
        self.sentence = text_field(tr("Sentence"), longest=MAX_TEXT)
        self.context = text_field(tr("Question or hint, if any"), longest=MAX_TEXT)
        self.record = RecordButton(desk, tr("Record your model"))
        self.hint, self.readings = label(), row(spacing=8)
        self._desk = desk
        self._words_hint = label("", "caption")
        self.hear = button(tr("Hear"), lambda: play_model(desk, self, self.item), "volume-2")
        self._drop = button(tr("Delete"), lambda: self._apply(partial(replace, model_sound="")), role="quiet")
        carriers = {text: partial(self._set_carrier, text) for text in items.CARRIERS}
        self._carriers = menu_button(tr("Examples"), "chevron-down", carriers)
        more = {
            tr("See it as a student will"): self.preview,
            tr("Practise this skill in every item"): lambda: self.kind_wanted_for_all.emit(
                self.kind.currentData()
            ),
            tr("Remove item"): lambda: self.changed.emit(self.item, None),
        }
        top = row(self.kind, self.hear, menu_button(tr("More"), "chevron-down", more), spacing=6)
        top.setStretch(0, 1)
        parts = column(
            *(top, self.hint, self.detail, self.syllables, self.readings, None),
            *(self._words_hint, self.words, row(self.sentence, self._carriers), self.context),
            row(self.record, self._drop, None, spacing=6),
            spacing=8,
        )
        layout = row(scrolling(holder(parts)))
        layout.setContentsMargins(12, 10, 12, 10)
        self.setLayout(layout)
        self.kind.currentIndexChanged.connect(self._set_kind)
        self.detail.currentIndexChanged.connect(self._set_detail)
        self.syllables.clicked.connect(lambda index: self._set_tag(str(index + 1)))
        self.words.clicked.connect(self._set_target)
        self.sentence.editingFinished.connect(self.keep_typing)
        self.context.editingFinished.connect(self.keep_typing)
        self.record.recorded.connect(self._keep_model)

    def show_item(self, item: Exercise) -> None:
        self.record.cancel()
        self.item = item
        kind, index, doubt = items.kind_of(item), items.index_of(item), items.doubt_about(item)
        of_word, picks_word = item.target is not None, kind in ("stress", "sounds", "focus")
        tokens = parse(item.text, item.accent)
        token, reading = tokens[index], tokens[index].accepted[0]
        self.syllables.set_word([syllable.text for syllable in reading.syllables], reading.pattern)
        shown = tokens if picks_word else ()
        self.words.set_word(
            [x.text for x in shown], "".join(str(int(at == index)) for at in range(len(shown))), joined=False
        )
        fill(
            self.kind,
            [(tr("Passage") if one == "passage" else skill_name(one), one) for one in items.KINDS],
            kind,
        )
        self._show_detail(kind, tokens)
        self.hint.setText(_hint(doubt or kind))
        restyle(self.hint, tone="unsure" if doubt else "")
        self._words_hint.setText(tr("Click the word to teach.") if of_word else tr("Click the focus word."))
        self._show_readings(items.choices(token) if of_word else [])
        self.sentence.setText(item.text)
        self.sentence.setCursorPosition(0)
        self.context.setText(item.context)
        for part in (self.syllables, self._carriers):
            part.setVisible(of_word)
        for other in (self._words_hint, self.words):
            other.setVisible(picks_word)
        self._drop.setVisible(bool(item.model_sound))

    def keep_typing(self) -> None:
        """Take over what has been typed in the two fields."""
        text, context = self.sentence.text(), self.context.text().strip()
        if self.isVisible() and (text, context) != (self.item.text, self.item.context):
            self._apply(lambda item: replace(items.with_carrier(item, text), context=context))

    def preview(self) -> None:
        form, prompt, item = Form(self, tr("What the student sees")), Prompt(), self.item
        prompt.show_exercise(item, "")
        prompt.setMinimumHeight(230)
        form.setMinimumWidth(720)
        asked = [label(item.context, "bubble", centred=True)] if item.context else []
        model = button(tr("Model"), partial(play_model, self._desk, form, item), "volume-2")
        form.ask(*asked, prompt, action=None, beside=model)

    def _show_detail(self, kind: str, tokens: tuple[Token, ...]) -> None:
        if kind == "sounds":
            phones = dict.fromkeys(items.token_of(self.item).accepted[0].phones)
            entries = [(tr("Every sound"), ""), *((f"/{items.sounds_text([one])}/", one) for one in phones)]
            fill(self.detail, entries, next((one for one in self.item.expected if one in phones), ""))
        elif kind == "tunes":
            entries = [(f"{arrow} {tune_name(tune)}", tune) for tune, arrow in items.TUNE_ARROWS.items()]
            fill(self.detail, entries, next((one.tune for one in reversed(tokens) if one.tune), ""))
        self.detail.setVisible(kind in ("sounds", "tunes"))

    def _show_readings(self, choices: list[items.Choice]) -> None:
        clear(self.readings)
        parts = {"noun": tr("noun"), "verb": tr("verb"), "adj": tr("adjective")}
        for choice in choices if len(choices) > 1 else []:
            text = items.shouted(choice.reading, "-") + (
                f" ({parts[choice.tag]})" if choice.tag in parts else ""
            )
            self.readings.addWidget(button(text, partial(self._set_tag, choice.tag)))

    def _set_kind(self) -> None:
        self._apply(partial(items.with_kind, kind=self.kind.currentData()))

    def _set_detail(self) -> None:
        chosen = self.detail.currentData()
        if items.kind_of(self.item) == "tunes":
            self._apply(partial(items.with_tune, tune=chosen))
        else:
            self._apply(lambda item: items.with_sound(item, chosen) or item)

    def _set_tag(self, tag: str) -> None:
        self._apply(lambda item: items.with_tag(item, tag))

    def _set_carrier(self, carrier: str) -> None:
        self._apply(lambda item: items.with_carrier(item, carrier))

    def _set_target(self, index: int) -> None:
        self._apply(lambda item: items.with_target(item, index, items.kind_of(item) == "focus"))

    def _apply(self, change: Callable[[Exercise], Exercise]) -> None:
        try:
            self.changed.emit(self.item, change(self.item))
        except TutorError as error:
            fill(
                self.kind,
                [(self.kind.itemText(at), one) for at, one in enumerate(items.KINDS)],
                items.kind_of(self.item),
            )
            self._desk.warn(tr_message(error.message))

    def _keep_model(self, recording: Recording) -> None:
        sounds, item = self._desk.store.sounds, self.item

        def check(analysis: Analysis) -> None:
            unsaid = [word.text for word in analysis.words if not word.syllables]
            if analysis.status == "wrong_text" or unsaid:
                self._desk.warn(
                    tr(
                        "Your recording does not sound like “{0}”. Hear it, and record it again if need be.",
                        without_markup(item.text)[:80],
                    )
                )
            elif analysis.status != "ok":
                self._desk.warn(tr_message(analysis.message_parts))

        run_task(
            self,
            lambda: sounds.save(MODELS, recording),
            lambda sound: self.changed.emit(item, replace(item, model_sound=sound)),
        )
        run_task(self, Job(jobs.analyse, recording, item.text, item.accent), check)


def _hint(about: str) -> str:
    return {
        "stress": tr("Click a syllable to move the stress."),
        "sounds": tr("The word's vowels and consonants are marked."),
        "focus": tr("The learner must make one word the strongest."),
        "tunes": tr("The learner's voice must move this way at the end."),
        "rhythm": tr("The little words must be weak, and pauses must not break the sense."),
        "passage": tr("It is read in one take. Every word counts, on every skill."),
        "guessed": tr("This word is in no dictionary. Check its spelling, then click its stressed syllable."),
        "several readings": tr("Which do you mean? Until you choose, each counts as right."),
        "one syllable": tr("This word has one syllable, so it has no stress to score. Try Sounds."),
        "no weak words": tr("This sentence has no weak forms (to, of, can), so there is little to score."),
    }[about]

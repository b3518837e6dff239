"""One item of an assignment: its stress or focus, its sentence, and the teacher's own model."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame

from tutor.audio.recording import Recording
from tutor.classroom import items
from tutor.errors import TutorError
from tutor.lexicon.sentence import parse
from tutor.store.records import MAX_TEXT, Exercise
from tutor.store.sounds import MODELS
from tutor.ui.capture.recorder import RecordButton
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr, tr_message
from tutor.ui.kit.syllables import SyllableView
from tutor.ui.kit.tasks import run_task
from tutor.ui.kit.widgets import button, clear, column, label, row, text_field
from tutor.ui.teacher.common import menu_button


class ItemPanel(QFrame):
    changed = Signal(object, object)  # the item as it was, and as it is now, or None to remove it

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.item = Exercise("")
        self.syllables, self.words = SyllableView(30, clickable=True), SyllableView(16, clickable=True)
        self.sentence = text_field(tr("Sentence"), longest=MAX_TEXT)
        self.context = text_field(tr("Question or hint, if any"), longest=MAX_TEXT)
        self.focus = QCheckBox(tr("Teach the sentence's focus word"))
        self.record = RecordButton(desk, tr("Record your model"))
        self.hint, self.readings = label(), row(spacing=8)
        self._desk = desk
        self._words_hint = label("", "caption")
        self._hear = button(tr("Hear"), self._play_model, "volume-2")
        self._drop = button(tr("Delete"), lambda: self._apply(partial(replace, model_sound="")), role="quiet")
        carriers = {text: partial(self._set_carrier, text) for text in items.CARRIERS}
        self._carriers = menu_button(tr("Carrier"), "chevron-down", carriers)
        remove = button(tr("Remove item"), lambda: self.changed.emit(self.item, None), "trash-2", "danger")
        layout = column(
            *(self.hint, self.syllables, self.readings, None),
            *(self._words_hint, self.words, self.focus),
            *(row(self.sentence, self._carriers), self.context),
            row(self.record, self._hear, self._drop, None, remove, spacing=6),
            spacing=8,
        )
        layout.setContentsMargins(16, 14, 16, 14)
        self.setLayout(layout)
        self.syllables.clicked.connect(lambda index: self._set_tag(str(index + 1)))
        self.words.clicked.connect(self._set_target)
        self.focus.clicked.connect(lambda: self._set_target(items.index_of(self.item)))
        self.sentence.editingFinished.connect(self.keep_typing)
        self.context.editingFinished.connect(self.keep_typing)
        self.record.recorded.connect(self._keep_model)

    def show_item(self, item: Exercise) -> None:
        self.record.cancel()
        self.item = item
        tokens, index, teaches_word = parse(item.text), items.index_of(item), item.target is not None
        token, doubt = tokens[index], items.doubt_about(item)
        reading = token.accepted[0]
        self.syllables.set_word([syllable.text for syllable in reading.syllables], reading.pattern)
        pattern = "".join("1" if place == index else "0" for place in range(len(tokens)))
        self.words.set_word([one.text for one in tokens], pattern, joined=False)
        hints = {
            None: tr("Click a syllable to move the stress."),
            "guessed": tr(
                "This word is in no dictionary. Check its spelling, then click its stressed syllable."
            ),
            "several readings": tr("Which do you mean? Until you choose, each counts as right."),
            "one syllable": tr("This word has one syllable, so it will not be scored."),
            "no weak words": tr("This sentence has no weak words, so there is little to score."),
        }
        self.hint.setText(
            hints[doubt] if teaches_word else tr("The learner must make one word the strongest.")
        )
        restyle(self.hint, tone="unsure" if doubt else "")
        self._words_hint.setText(
            tr("Click the word to teach.") if teaches_word else tr("Click the focus word.")
        )
        self._show_readings(items.choices(token) if teaches_word else [])
        self.focus.setChecked(not teaches_word)
        self.focus.setEnabled(len(tokens) > 1)
        self.sentence.setText(item.text)
        self.context.setText(item.context)
        for part in (self.syllables, self._carriers):
            part.setVisible(teaches_word)
        for part in (self._hear, self._drop):
            part.setVisible(bool(item.model_sound))

    def keep_typing(self) -> None:
        """Take over what has been typed in the two fields."""
        text, context = self.sentence.text(), self.context.text().strip()
        if self.isVisible() and (text, context) != (self.item.text, self.item.context):
            self._apply(lambda item: replace(items.with_carrier(item, text), context=context))

    def _show_readings(self, choices: list[items.Choice]) -> None:
        clear(self.readings)
        parts = {"noun": tr("noun"), "verb": tr("verb"), "adj": tr("adjective")}
        for choice in choices if len(choices) > 1 else []:
            text = items.shouted(choice.reading, "-") + (
                f" ({parts[choice.tag]})" if choice.tag in parts else ""
            )
            self.readings.addWidget(button(text, partial(self._set_tag, choice.tag)))

    def _set_tag(self, tag: str) -> None:
        self._apply(lambda item: items.with_tag(item, tag))

    def _set_carrier(self, carrier: str) -> None:
        self._apply(lambda item: items.with_carrier(item, carrier))

    def _set_target(self, index: int) -> None:
        self._apply(lambda item: items.with_target(item, index, self.focus.isChecked()))

    def _apply(self, change: Callable[[Exercise], Exercise]) -> None:
        try:
            self.changed.emit(self.item, change(self.item))
        except TutorError as error:
            self._desk.warn(tr_message(error.message))

    def _keep_model(self, recording: Recording) -> None:
        sounds, item = self._desk.store.sounds, self.item
        run_task(
            self,
            lambda: sounds.save(MODELS, recording),
            lambda sound: self.changed.emit(item, replace(item, model_sound=sound)),
        )

    def _play_model(self) -> None:
        sounds, sound = self._desk.store.sounds, self.item.model_sound
        run_task(self, lambda: sounds.load(MODELS, sound), self._desk.play)

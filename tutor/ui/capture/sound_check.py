"""Choosing the microphone and the speakers, and trying them."""

from collections.abc import Callable

import numpy as np
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from tutor.audio.devices import Device, input_devices, no_microphone, output_devices
from tutor.audio.recording import Recording
from tutor.audio.take import Take
from tutor.ui.capture.recorder import RecordButton, level_of
from tutor.ui.kit.buttons import restyle
from tutor.ui.kit.desk import Desk
from tutor.ui.kit.i18n import tr
from tutor.ui.kit.tasks import explain, run_task
from tutor.ui.kit.widgets import bar, button, column, label, row

_CLIPPED_SHARE = 0.002
_QUIET_PEAK = 0.02


class SoundCheck(QWidget):
    def __init__(self, desk: Desk, key: str = "") -> None:
        super().__init__()
        self._desk = desk
        self._heard_speech = False
        self.microphones = self._picker(tr("Microphone"), "input_device")
        self.speakers = self._picker(tr("Speakers"), "output_device")
        self.record = RecordButton(desk, tr("Test the microphone"), key)
        self.record.capture.pause_s = 0.8
        self.meter = bar(tr("Microphone level"))
        self.outcome = label(tr("Press the button and say “Hello, how are you?”"))
        again = button(tr("Look again"), self.rescan, "rotate-ccw", "quiet")
        pickers = [
            column(label(box.accessibleName(), "caption"), box, spacing=4)
            for box in (self.microphones, self.speakers)
        ]
        self.setLayout(column(*pickers, row(self.record, None, again), self.meter, self.outcome))
        self.record.state_changed.connect(self._enter)
        self.record.grew.connect(self._follow)
        self.record.recorded.connect(self._judge)

    def showEvent(self, event: QShowEvent) -> None:
        self.rescan()

    def rescan(self) -> None:
        self._list(self.microphones, input_devices, "input_device")
        self._list(self.speakers, output_devices, "output_device")

    def _picker(self, name: str, setting: str) -> QComboBox:
        box = QComboBox()
        box.setAccessibleName(name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.addItem(tr("The computer's choice"), "")
        box.activated.connect(lambda: self._desk.set_setting(setting, box.currentData()))
        return box

    def _list(self, box: QComboBox, find: Callable[[], list[Device]], setting: str) -> None:
        def fill(devices: list[Device]) -> None:
            box.clear()
            box.addItem(tr("The computer's choice"), "")
            several = len({device.host_api for device in devices}) > 1
            for device in devices:
                box.addItem(f"{device.name} ({device.host_api})" if several else device.name, device.key)
            box.setCurrentIndex(max(box.findData(self._desk.setting(setting)), 0))
            if box is self.microphones and not devices:
                self._say(explain(no_microphone()), "wrong")

        run_task(box, find, fill, lambda reason: self._say(reason, "wrong"), key="list")

    def _enter(self, state: str) -> None:
        self.meter.setValue(0)
        if state == "listening":
            self._say(tr("Say “Hello, how are you?”"), "")

    def _follow(self, take: Take) -> None:
        self._heard_speech = take.speech_end_s is not None
        self.meter.setValue(round(100 * level_of(take)))

    def _judge(self, recording: Recording) -> None:
        sizes = np.abs(recording.samples)
        if not self._heard_speech or sizes.max() < _QUIET_PEAK:
            self._say(tr("That was too quiet. Move closer, or choose another microphone."), "wrong")
        elif np.mean(sizes > 0.99) > _CLIPPED_SHARE:
            self._say(tr("That was too loud. Move a little away from the microphone."), "unsure")
        else:
            self._say("✓  " + tr("Your microphone works. You should hear yourself now."), "correct")
            self._desk.play(recording)

    def _say(self, text: str, tone: str) -> None:
        self.outcome.setText(text)
        restyle(self.outcome, tone=tone)

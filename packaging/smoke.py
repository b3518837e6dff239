"""Use an installed copy as a learner and a teacher would. Run it with that copy's own Python.

    smoke.py COMMAND [--listen]

It writes into the working folder and the user's data folder. With --listen, the default microphone must
hear the default speaker.
"""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from importlib import resources, util
from pathlib import Path

TEXT = "I said hospital five times."
EXAMPLE = Path("例子 é.flac")
_PATIENCE_S = 180


def passed(what: str, condition: object) -> None:
    if not condition:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def call(*arguments: object) -> str:
    command = [sys.argv[1], *map(str, arguments)]
    return subprocess.check_output(command, stdin=subprocess.DEVNULL, timeout=_PATIENCE_S).decode()


def use_commands() -> None:
    options = ["--plot", "plot.png", "--textgrid", "a.TextGrid", "--corrected", "corrected.wav"]
    result = json.loads(call("analyze", EXAMPLE, "--text", TEXT, "--json", *options))
    passed("analyze finds the wrong stress", result["words"][2]["verdict"] == "wrong")
    passed("it saves a plot", Path("plot.png").stat().st_size > 10_000)
    rows = f"audio,text\n{EXAMPLE},I said hosspittle five times\ncorrected.wav,{TEXT}\n"
    Path("manifest.csv").write_text(rows, encoding="utf-8")
    call("batch", "manifest.csv", "--out", "results.jsonl", "--jobs", 2)
    statuses = [json.loads(line)["status"] for line in Path("results.jsonl").read_bytes().splitlines()]
    passed("batch analyses an unknown word and the corrected voice", statuses == ["ok", "ok"])


def use_window(listen: bool) -> None:
    import numpy as np
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtWidgets import QApplication

    from tutor.audio.files import read_audio
    from tutor.audio.microphone import Microphone
    from tutor.audio.recording import Recording
    from tutor.engine import jobs
    from tutor.engine.worker import Engine
    from tutor.practice.session import Session
    from tutor.store.store import Store
    from tutor.ui.kit.tasks import runner
    from tutor.ui.learner.example import EXAMPLE as EXERCISE
    from tutor.ui.shell.app import open_window

    def wait_for(what: str, condition: Callable[[], object]) -> None:
        deadline, loop = time.monotonic() + _PATIENCE_S, QEventLoop()
        while not condition() and time.monotonic() < deadline:
            QTimer.singleShot(50, loop.quit)
            loop.exec()
        passed(what, condition())

    app = QApplication(["stress-tutor"])
    with Store() as store, closing(Engine()) as engine:
        learner = store.add_learner("José 王芳")
        window = open_window(store, engine)
        desk = window.desk
        desk.choose_learner(learner)
        wait_for(f"the window opens ({app.platformName()})", window.windowHandle().isExposed)

        window.show_page("example")
        page = window.page("example")

        def is_judged(verdict: str) -> bool:
            return page.result.analysis and page.result.analysis.words[2].verdict == verdict

        for choice, verdict in ((page.right, "correct"), (page.wrong, "wrong")):
            choice.click()
            wait_for(f"an example is judged {verdict}", partial(is_judged, verdict))
        wait_for("the wrong one gets a correction", page.listen.corrected.isEnabled)
        window.grab().save("window.png")

        spoken = engine.call(jobs.speak, TEXT)
        if listen:
            desk.stop_sound()
            microphone, playing = Microphone(), []
            wait_for("the microphone opens", lambda: microphone.rate_hz)
            desk.player.moved.connect(lambda _, at_s: playing.append(at_s is not None))
            page.listen.model.click()
            wait_for("Model plays", lambda: any(playing) and not playing[-1])
            blocks = microphone.read()
            microphone.close()
            spoken = Recording(np.concatenate(blocks).mean(axis=1), microphone.rate_hz)
        words = engine.call(jobs.analyse, spoken, TEXT).words
        passed("the model voice says the sentence", words and words[2].verdict == "correct")

        desk.practise(Session(store, learner.id, [EXERCISE]), read_audio(EXAMPLE))
        wait_for("an attempt is saved", lambda: store.history(learner.id))
        passed("there are lessons", desk.lessons())
        desk.stop_sound()
        runner().finish()
        window.close()


def main() -> None:
    passed("torch is absent", util.find_spec("torch") is None)
    shutil.copyfile(str(resources.files("tutor.assets") / "examples" / "hospital-wrong.flac"), EXAMPLE)
    use_commands()
    use_window("--listen" in sys.argv)
    Path("words.txt").write_text(TEXT)
    call("assign", "words.txt", "--out", "week.stwork", "--class", "7B")
    call("import", EXAMPLE, "--assignment", "week", "--student", "Li")
    for name, start in (("marks.pdf", b"%PDF"), ("marks.xlsx", b"PK")):
        call("report", "--out", name)
        passed(f"report writes {name}", Path(name).read_bytes().startswith(start))


if __name__ == "__main__":
    main()

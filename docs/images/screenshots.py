"""Make the pictures of the guides: `xvfb-run -a python docs/images/screenshots.py [--scalings FOLDER]`.

It needs pdftoppm and the model voice, which plays the learner. Every verdict shown is a real analysis. Each
`pictures_*.py` here makes one guide's pictures. With --scalings they are also made as a 1366 x 768 screen
shows them at 125% and 150%, to be looked over.
"""

import argparse
import importlib
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from tutor.engine.worker import Engine
from tutor.store.store import Store
from tutor.ui.feedback.figure import Figure
from tutor.ui.kit.tasks import runner
from tutor.ui.shell.app import close_window, open_window
from tutor.voice.voice_files import find_voice

HERE = Path(__file__).parent
SIZES = {100: (1200, 688), 125: (1092, 535), 150: (910, 440)}  # less a task bar and a title bar


def settle():
    while True:
        loop = QEventLoop()
        QTimer.singleShot(150, loop.quit)
        loop.exec()
        figures = (widget for widget in QApplication.allWidgets() if isinstance(widget, Figure))
        if not runner().tasks and all(figure.is_drawn for figure in figures):
            return


def take(guide, percent, out):
    """In a data folder of its own."""
    voice = find_voice() or sys.exit("Download the model voice first, in Settings.")
    os.environ["QT_SCALE_FACTOR"] = str(percent / 100)
    _app = QApplication([])
    with tempfile.TemporaryDirectory() as home:
        os.environ["STRESS_TUTOR_HOME"] = home
        shutil.copytree(voice.parent, Path(home, "voice"))
        with Store() as store, closing(Engine()) as engine:
            store.add_learner("Learner")
            store.set_setting("theme", "light")
            window = open_window(store, engine)
            window.resize(*SIZES[percent])
            window.desk.notified.disconnect()  # of the sound devices that a virtual screen lacks

            def shoot(name, image=None):
                """The window once it is at rest, or else `image`."""
                settle()
                (image or window.grab().toImage()).save(str(out / f"{name}.png"), quality=0)

            shoot.settle = settle
            importlib.import_module(guide).take(window, shoot)
            close_window(window)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scalings", type=Path, metavar="FOLDER")
    parser.add_argument("--only", default="*", metavar="GUIDE", help="such as learner")
    parser.add_argument("--one", nargs=3, help=argparse.SUPPRESS)  # Qt takes its scaling once in a process
    options = parser.parse_args()
    if options.one:
        take(options.one[0], int(options.one[1]), Path(options.one[2]))
        return
    for percent in SIZES if options.scalings else [100]:
        out = HERE if percent == 100 else options.scalings / str(percent)
        out.mkdir(parents=True, exist_ok=True)
        for guide in sorted(HERE.glob(f"pictures_{options.only}.py")):
            subprocess.run([sys.executable, __file__, "--one", guide.stem, str(percent), out], check=True)


if __name__ == "__main__":
    main()

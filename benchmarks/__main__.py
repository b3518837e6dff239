"""Measure speed and memory, and print a Markdown table. Linux only. The method is in docs/speed.md."""

import argparse
import importlib
import os
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from benchmarks.figures import table, write_into
from benchmarks.inputs import FULL, QUICK, Setting

PARTS = ["library", "commands", "window"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument("--corpora", type=Path, default=Path("corpora"), help="default: %(default)s")
    parser.add_argument("--quick", action="store_true", help="small inputs: only to see that it runs")
    parser.add_argument("--only", choices=PARTS, action="append", help="one part; may be repeated")
    parser.add_argument("--seed", type=int, default=0, help="chooses other recordings")
    parser.add_argument("--students", type=int, help="the class's size; each needs 6 MB of scratch space")
    parser.add_argument("--write", type=Path, metavar="PAGE", help="put the table into a Markdown file")
    options = parser.parse_args()
    for corpus in ("learners", "readers"):
        if not (options.corpora / corpus / "manifest.tsv").exists():
            parser.error(f"{options.corpora / corpus} has no manifest.tsv. Give the folder with --corpora.")

    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start would compile the program again
    sizes = QUICK if options.quick else FULL
    sizes = replace(sizes, students=options.students or sizes.students)
    figures = []
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["STRESS_TUTOR_HOME"] = str(Path(scratch, "home"))
        setting = Setting(options.corpora.resolve(), Path(scratch), sizes, options.seed)
        for part in options.only or PARTS:
            started = time.monotonic()
            found = importlib.import_module(f"benchmarks.{part}").measure(setting)
            print(f"{part}: {time.monotonic() - started:.0f} s", *found, sep="\n", file=sys.stderr)
            figures += found
    text = table(figures, f"{parser.prog}{' --quick' * options.quick} --seed {options.seed}")
    print(f"\n{text}")
    if options.write:
        write_into(options.write, text)


if __name__ == "__main__":
    main()

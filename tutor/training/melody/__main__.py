"""python -m tutor.training.melody CORPORA WORK [--models FOLDER]"""

import argparse
from pathlib import Path

from tutor.hearing.models import load_models, shipped_models
from tutor.training.evaluation.figures import as_table
from tutor.training.melody.figures import melody_figures

if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("work", type=Path, help="keeps the synthetic speech between runs")
    parser.add_argument("--models", type=Path)
    asked = parser.parse_args()
    models = load_models(asked.models) if asked.models else shipped_models()
    print(as_table(melody_figures(asked.corpora, asked.work, models)))

"""Options that several commands share."""

from typing import Annotated

import typer

from tutor.lexicon.words import Accent

AccentOption = Annotated[Accent, typer.Option(help="any teaches American, and accepts British too.")]

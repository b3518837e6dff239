"""What the commands share when they write results."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from tutor.errors import TutorError
from tutor.messages import say
from tutor.result import Analysis


def to_json(analysis: Analysis, **extra: object) -> bytes:
    """One line of UTF-8, without the parts that only the window needs."""
    import msgspec

    fields: dict[str, Any] = msgspec.to_builtins(replace(analysis, contours=None, findings=()))
    del fields["contours"], fields["message_parts"], fields["findings"]
    for advised in (*fields["words"], *fields["focuses"], fields["focus"]):
        del advised["advice_parts"]
    return msgspec.json.encode(fields | extra) + b"\n"


def check_output(path: Path, *, source: Path) -> None:
    """Refuse, before any work is done, a place that would lose the result or destroy the input."""
    if path.exists() and source.exists() and path.samefile(source):
        raise TutorError(say("Writing {0} would overwrite the input. Choose another name.", path))
    if path.is_dir():
        raise TutorError(say("{0} is a folder. Give the name of a file.", path))
    if not path.parent.is_dir():
        raise TutorError(say("The folder {0} does not exist. Create it, or choose another.", path.parent))

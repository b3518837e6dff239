"""What is said about an attempt. It is stored as an id and values, so its wording is free to change.

`advise("stress.good", "HOS")` is worded by the entry `good` of assets/advice/stress.toml. A released id must
stay, with the same values, because stored attempts name it.
"""

import tomllib
from functools import cache
from importlib.resources import files

from tutor.messages import Message, printable


@cache
def templates() -> dict[str, str]:
    """Every id's English template."""
    return {
        f"{file.name.removesuffix('.toml')}.{name}": template
        for file in (files("tutor.assets") / "advice").iterdir()
        if file.name.endswith(".toml")
        for name, template in tomllib.loads(file.read_text("utf-8")).items()
    }


def advise(advice_id: str, *values: object) -> Message:
    return Message(templates()[advice_id], tuple(map(printable, values)), advice_id)

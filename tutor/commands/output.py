"""What the commands share when they write results."""

import re
from dataclasses import replace
from typing import Any

from tutor.result import Analysis


def to_json(analysis: Analysis, **extra: object) -> bytes:
    """One line of UTF-8, without the parts that only the window needs."""
    import msgspec

    fields: dict[str, Any] = msgspec.to_builtins(replace(analysis, contours=None, findings=()))
    del fields["contours"], fields["message_parts"], fields["findings"]
    for advised in (*fields["words"], *fields["focuses"], fields["focus"]):
        del advised["advice_parts"]
    # JSON escapes the first block of control codes, but terminals obey the second too.
    line = msgspec.json.encode(fields | extra)
    return re.sub(b"\xc2([\x80-\x9f])", lambda code: b"\\u00%x" % code[1][0], line) + b"\n"

"""Web addresses, e-mail addresses and file names, as they are read aloud."""

import re

_ENDINGS = (
    "com|org|net|edu|gov|info|io|co|ai|app|uk|cn|jp|de|fr|au|ca|eu|tv|js|pdf|docx?|txt|jpg|png|mp[34]|html"
)
_ADDRESS = re.compile(
    rf"(?:https?://)?(?P<host>www\.[\w.-]{{1,99}}|[\w.+@-]{{1,99}}\.(?:{_ENDINGS}))(?P<path>[/?#]\S*)?"
    r"|https?://(?P<any_host>[\w.-]+)\S*|(?P<mail>[\w.+-]{1,64}@[\w-]{1,64}\.[\w.-]+)",
    re.ASCII,
)
_SIGNS = {".": "dot", "/": "slash", "@": "at", "-": "dash", "_": "underscore", "+": "plus"}
_LONGEST_PATH = 24  # nobody reads out a longer one


def is_address(word: str) -> bool:
    return "." in word and _ADDRESS.fullmatch(word) is not None


def address_words(word: str) -> str:
    """ "w. w. w. dot example dot com". A word that ends in a full stop is the name of a letter."""
    address = _ADDRESS.fullmatch(word)
    assert address
    path = address["path"] or ""
    said = address["host"] or address["any_host"] or address["mail"]
    parts = re.findall(r"[a-z]+|\d+|[./@_+-]", (said + (path if len(path) <= _LONGEST_PATH else "")).lower())
    return " ".join("w. w. w." if part == "www" else _SIGNS.get(part, part) for part in parts[:30])

"""The interface's language. Every text shares one Qt translation context."""

import tomllib
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tutor.messages import Message
from tutor.ui.kit.resources import asset

CONTEXT = "tutor"
LANGUAGES: dict[str, str] = tomllib.loads(asset("translations", "languages.toml").read_text("utf-8"))


def tr(template: str, *values: object) -> str:
    """Translate a `str.format` template. It must be a literal: the catalogue is made from these calls."""
    return tr_text(template).format(*values)


def tr_text(text: str) -> str:
    """Translate text that comes from data, such as a lesson's title. Unknown text stays as it is."""
    return QCoreApplication.translate(CONTEXT, text)


def tr_message(message: Message | tuple[Message, ...]) -> str:
    parts = message if isinstance(message, tuple) else (message,)
    return " ".join(tr_text(part.template).format(*part.values) for part in parts)


def system_language() -> str:
    return next((code for code in LANGUAGES if QLocale(code).language() == QLocale.system().language()), "en")


def set_language(code: str) -> None:
    """Widgets made from now on speak this language."""
    for language in LANGUAGES:
        for translator in _translators(language):
            QCoreApplication.removeTranslator(translator)
    for translator in _translators(code):
        QCoreApplication.installTranslator(translator)
    QLocale.setDefault(QLocale(code))


@cache
def _translators(code: str) -> list[QTranslator]:
    """Ours, and Qt's own for its file dialogs and menus."""
    if code == "en":
        return []
    ours, qts = QTranslator(), QTranslator()
    ours.load(code, str(asset("translations")))
    qts.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return [translator for translator in (ours, qts) if not translator.isEmpty()]

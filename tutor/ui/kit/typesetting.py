"""HTML as the pages of a PDF."""

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter, QTextDocument

from tutor.ui.kit.headless import ensure_application
from tutor.ui.kit.theme import LIGHT, font

_FOOTER_PX = 24
_STYLE = f"""
body {{ color: {LIGHT.text} }} h1 {{ margin: 0 }} h3 {{ margin: 18px 0 4px 0 }}
p {{ color: {LIGHT.muted}; margin: 4px 0 }}
table {{ border-collapse: collapse }} th {{ color: {LIGHT.muted} }}
td, th {{ padding: 3px 5px; border-bottom: 1px solid {LIGHT.border} }}
"""


def typeset(html: str, title: str) -> bytes:
    """For a process's main thread, as Qt's layout uses timers. It holds the interpreter's lock for long.

    The file is made in memory, because Qt does not report one that it could not finish.
    """
    ensure_application()
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setResolution(96)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(16, 16, 16, 12), QPageLayout.Unit.Millimeter)
    width, height = writer.width(), writer.height() - _FOOTER_PX
    face = font(12)
    face.clearFeatures()  # the window's capital I is lost when text is copied from a PDF
    document = QTextDocument(defaultFont=face, defaultStyleSheet=_STYLE, documentMargin=0)
    document.documentLayout().setPaintDevice(writer)
    document.setPageSize(QSizeF(width, height))
    document.setHtml(html)
    with QPainter(writer) as painter:
        for page in range(pages := document.pageCount()):
            if page:
                writer.newPage()
            painter.save()
            painter.translate(0, -page * height)
            document.drawContents(painter, QRectF(0, page * height, width, height))
            painter.restore()
            painter.setFont(font(10))
            painter.setPen(LIGHT.muted)
            corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
            painter.drawText(
                QRectF(0, height, width, _FOOTER_PX), corner, f"Stress Tutor · {page + 1} / {pages}"
            )
    return bytes(buffer.data().data())

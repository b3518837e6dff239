"""A second copy of the program passes its files to the one that is running, through a local socket."""

import hashlib
import json
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_MS = 3000


def hand_over(folder: Path, files: list[Path]) -> bool:
    """Whether a running copy took the files."""
    socket = QLocalSocket()
    socket.connectToServer(_socket_name(folder))
    if not socket.waitForConnected(_PATIENCE_MS):
        return False
    socket.write(json.dumps([str(path.absolute()) for path in files]).encode() + b"\n")
    return socket.waitForReadyRead(_PATIENCE_MS)


class Receiver(QLocalServer):
    """For the copy that holds the data folder's lock. Only the same user may connect."""

    received = Signal(list)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.removeServer(_socket_name(folder))  # left by a copy that was killed
        self.listen(_socket_name(folder))
        self.newConnection.connect(self._accept)

    def _accept(self) -> None:
        socket = self.nextPendingConnection()
        socket.readyRead.connect(self._read)
        socket.disconnected.connect(socket.deleteLater)

    def _read(self) -> None:
        socket = self.sender()
        if isinstance(socket, QLocalSocket) and socket.canReadLine():
            names = json.loads(bytes(socket.readLine().data()))
            socket.write(b"\n")
            socket.flush()
            self.received.emit([Path(name) for name in names])


def _socket_name(folder: Path) -> str:
    return "stress-tutor-" + hashlib.sha256(bytes(folder.resolve())).hexdigest()[:16]

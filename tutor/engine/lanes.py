"""Inside the engine's process: a thread for each lane, so that no verdict queues behind other work.

Lanes are threads because a second process would need its own dictionary, Praat and models. The networks
release the interpreter's lock while they run, and the other lanes stand still at their checkpoints while a
verdict is being made.
"""

import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any, Literal, get_args

from tutor.cancelling import Cancelled, checkpoint, on_checkpoint
from tutor.engine.memory import share_one_heap
from tutor.errors import TutorError
from tutor.processes import start_child

Lane = Literal["verdict", "quick", "slow"]
Reply = Literal["progress", "done", "refused", "failed"]

SWITCH_INTERVAL_S = 0.0001  # what a thread waits for the interpreter's lock while another runs Python


def in_lane[F: Callable[..., Any]](lane: Lane) -> Callable[[F], F]:
    """Mark a job as what the learner is waiting for, or as one of a few milliseconds. Others are slow."""

    def mark(function: F) -> F:
        function.__dict__["lane"] = lane
        return function

    return mark


def serve(pipe: Connection) -> None:
    start_child()
    share_one_heap()
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    lanes = _Lanes(pipe)
    threading.Thread(target=lanes.receive, daemon=True).start()
    for lane in ("verdict", "quick"):
        threading.Thread(target=lanes.work, args=(lane,), daemon=True).start()
    lanes.work("slow")  # on the main thread, which Qt's typesetting needs


class _Lanes:
    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._sending = threading.Lock()
        self._queues: dict[Lane, SimpleQueue[tuple[int, list[bytearray]]]] = {
            lane: SimpleQueue() for lane in get_args(Lane)
        }
        self._wanted: set[int] = set()
        self._no_verdict = threading.Event()
        self._no_verdict.set()

    def receive(self) -> None:
        try:
            while True:
                number, lane, count = self._pipe.recv()
                parts = [bytearray(self._pipe.recv_bytes()) for _ in range(count)]
                if lane is None:
                    self._wanted.discard(number)
                else:
                    self._wanted.add(number)
                    self._queues[lane].put((number, parts))
                del parts  # or a long recording would stay until the next call
        except EOFError, OSError:
            os._exit(0)

    def work(self, lane: Lane) -> None:
        while True:
            self._answer(lane, *self._queues[lane].get())

    def _answer(self, lane: Lane, number: int, parts: list[bytearray]) -> None:
        def check() -> None:
            if lane != "verdict":
                self._no_verdict.wait()
            if number not in self._wanted:
                raise Cancelled

        def report(count: int, total: int) -> None:
            checkpoint()
            self._send(number, "progress", (count, total))

        on_checkpoint.set(check)
        if lane == "verdict":
            self._no_verdict.clear()
        try:
            checkpoint()
            function, arguments, reports = pickle.loads(parts[0], buffers=parts[1:])
            self._send(number, "done", function(*arguments, *[report] * reports))
        except Cancelled:
            pass
        except TutorError as error:
            # The message travels alone, because an exception whose constructor takes more does not unpickle.
            self._send(number, "refused", error.message)
        except Exception:
            self._send(number, "failed", traceback.format_exc())
        finally:
            self._wanted.discard(number)
            if lane == "verdict":
                self._no_verdict.set()

    def _send(self, number: int, reply: Reply, value: object) -> None:
        message = number, reply, pickle.dumps(value)
        with self._sending:
            self._pipe.send(message)

"""A table whose columns are the fields of one dataclass.

Listing one in an area's `TABLES` is all it takes to have it created, backed up, restored and deleted:
- A `learner_id` field makes it the learner's: its rows go with them, and travel in the files that it names.
- Without one it is the teacher's, and is in their backup.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import inspect

from tutor.store.records import Kind

_PLAIN = (
    inspect.StrType,
    inspect.IntType,
    inspect.FloatType,
    inspect.BoolType,
    inspect.NoneType,
    inspect.LiteralType,
    inspect.DateType,
)


@dataclass(frozen=True)
class Table[R]:
    name: str
    record: type[R]  # plain fields are plain columns; any other is kept as JSON
    key: tuple[str, ...]
    travels_in: tuple[Kind, ...] = ("backup",)  # the files of one learner that carry their rows
    newer: str = ""  # a row from a file replaces ours if this field is greater; by default it never does
    sounds: tuple[str, ...] = ()  # the fields that name a recording in the owner's folder
    parents: tuple[tuple[str, str], ...] = ()  # (field, table): the row goes with the row of that id
    teachers: bool = False  # a learner's rows that are the teacher's data too, so not private

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return tuple(field.name for field in fields(self.record))  # type: ignore[arg-type]

    @property
    def of_learner(self) -> bool:
        return "learner_id" in self.columns

    def travels(self, kind: Kind, with_learner: bool) -> bool:
        if kind == "school":
            return self.teachers if with_learner else not self.of_learner
        return with_learner and self.of_learner and kind in self.travels_in

    @property
    def sql(self) -> str:
        parents = [*self.parents, *[("learner_id", "learners")] * self.of_learner]
        parts = [*self.columns, f"PRIMARY KEY ({', '.join(self.key)})"]
        parts += [f"FOREIGN KEY ({field}) REFERENCES {table} ON DELETE CASCADE" for field, table in parents]
        indexes = (
            f"CREATE INDEX {self.name}_by_{field} ON {self.name} ({field});"
            for field, _ in parents
            if field != self.key[0]
        )
        return f"CREATE TABLE {self.name} ({', '.join(parts)}); {' '.join(indexes)}"

    def select(self, db: Connection, clauses: str = "", values: Sequence[object] = ()) -> list[R]:
        """`clauses` is the rest of the statement: "WHERE learner_id = ? ORDER BY at"."""
        found = db.execute(f"SELECT {', '.join(self.columns)} FROM {self.name} {clauses}", values)
        rows = [dict(zip(self.columns, row, strict=True)) for row in found]
        for row in rows:
            row.update({name: msgspec.json.decode(row[name]) for name in self._nested})
        return [msgspec.convert(row, self.record, strict=False) for row in rows]

    def put(self, db: Connection, record: R) -> None:
        """Add it, or change the row with its key."""
        self._write(db, record, "TRUE")

    def merge(self, db: Connection, record: R) -> bool:
        """Take a row from a file, if it is new or newer. It never replaces another learner's."""
        is_newer = f"excluded.{self.newer} > {self.newer}" if self.newer else "FALSE"
        return self._write(db, record, is_newer + " AND excluded.learner_id = learner_id" * self.of_learner)

    def delete(self, db: Connection, where: str, values: Sequence[object] = ()) -> None:
        db.execute(f"DELETE FROM {self.name} WHERE {where}", values)

    def _write(self, db: Connection, record: R, replaces: str) -> bool:
        row: dict[str, Any] = msgspec.to_builtins(record)
        msgspec.convert(row, self.record)  # a row past its limits could never be read again
        row.update({name: msgspec.json.encode(row[name]) for name in self._nested})
        statement = f"""INSERT INTO {self.name} VALUES ({", ".join(f":{name}" for name in self.columns)})
            ON CONFLICT ({", ".join(self.key)}) DO UPDATE
            SET {", ".join(f"{name} = excluded.{name}" for name in self.columns)} WHERE {replaces}"""
        return bool(db.execute(statement, row).rowcount)

    @cached_property
    def _nested(self) -> list[str]:
        described = inspect.type_info(self.record)
        assert isinstance(described, inspect.DataclassType)
        return [field.name for field in described.fields if not _is_plain(field.type)]


def _is_plain(kind: inspect.Type) -> bool:
    return (
        all(map(_is_plain, kind.types)) if isinstance(kind, inspect.UnionType) else isinstance(kind, _PLAIN)
    )

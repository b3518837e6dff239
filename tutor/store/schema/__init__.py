"""The tables, in a file for each area. Once released, a change needs a higher VERSION and a migration."""

from typing import Any

from tutor.store.schema import classes, core, course, talks
from tutor.store.schema.table import Table

VERSION = 2

# Parents come before their children.
TABLES: tuple[Table[Any], ...] = (*course.TABLES, *talks.TABLES, *classes.TABLES)
SQL = core.SQL + "".join(table.sql for table in TABLES)

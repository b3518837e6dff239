"""Learners, assignments, attempts, and what follows from them. `store.rows` reads and writes these."""

SQL = """
CREATE TABLE settings (key TEXT PRIMARY KEY, value BLOB NOT NULL);

-- A remote learner is known only from hand-ins or a roster, and does not sign in here.
-- number tells namesakes apart. A learner who is put aside for another holds only that one's earlier
-- private practice, behind the PIN that they had then. own_name is the name in their latest hand-in.
CREATE TABLE learners (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    remote INTEGER NOT NULL,
    name_key TEXT NOT NULL,
    number INTEGER NOT NULL,
    aside_for TEXT,
    own_name TEXT
);
CREATE INDEX learners_by_name ON learners (name_key);

-- The other ids of a learner who was merged, under which files may still come.
CREATE TABLE aliases (id TEXT PRIMARY KEY, learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE);

-- Learners whose rows are gone and whose recordings are still to be removed.
CREATE TABLE deleted (learner_id TEXT PRIMARY KEY);

-- The SHA-256 of each deleted learner's id, so that an old hand-in does not bring them back.
CREATE TABLE forgotten (digest TEXT PRIMARY KEY);

-- origin: 0 quoted in a hand-in, 1 received from a teacher, 2 made here.
CREATE TABLE assignments (
    id TEXT PRIMARY KEY, revised_at REAL NOT NULL, origin INTEGER NOT NULL, body BLOB NOT NULL
);

-- Who opened which assignment's file.
CREATE TABLE opened (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    assignment_id TEXT NOT NULL,
    PRIMARY KEY (learner_id, assignment_id)
) WITHOUT ROWID;

-- A session is shared with the teacher if it is set work or was handed in. Any other is private.
-- checked is the assignment's revised_at, or 0, once every attempt has been heard here against that revision.
CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    started_at REAL NOT NULL,
    title TEXT NOT NULL,
    assignment_id TEXT,
    shared INTEGER NOT NULL,
    checked REAL
);
CREATE INDEX sessions_by_learner ON sessions (learner_id);
CREATE INDEX sessions_by_assignment ON sessions (assignment_id);

-- heard_here is false while the result is the one that came in a file.
-- first_exercise is what the learner was shown, if the attempt has since been judged against another.
CREATE TABLE attempts (
    id TEXT PRIMARY KEY,
    learner_id TEXT NOT NULL,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    at REAL NOT NULL,
    sound TEXT NOT NULL,
    sequence REAL NOT NULL,
    one_take INTEGER NOT NULL,
    item TEXT NOT NULL,
    model_version TEXT NOT NULL,
    heard_here INTEGER NOT NULL,
    exercise BLOB NOT NULL,
    first_exercise BLOB
);
CREATE INDEX attempts_by_session ON attempts (session_id, item, sequence);
CREATE INDEX attempts_by_learner ON attempts (learner_id, sequence);

-- zlib-compressed JSON, apart from `attempts` so that no listing has to page through it.
CREATE TABLE results (
    attempt_id TEXT PRIMARY KEY REFERENCES attempts ON DELETE CASCADE, analysis BLOB NOT NULL
);

CREATE TABLE reviews (
    attempt_id TEXT NOT NULL REFERENCES attempts ON DELETE CASCADE,
    skill TEXT NOT NULL,
    word INTEGER NOT NULL,
    at REAL NOT NULL,
    verdict TEXT,
    heard INTEGER,
    comment TEXT NOT NULL,
    sound TEXT NOT NULL,
    made_here INTEGER NOT NULL,
    PRIMARY KEY (attempt_id, skill, word)
) WITHOUT ROWID;

-- The other tables follow from results and reviews, and change in the same transaction as they do.

-- A mark is waiting while a teacher's verdict on it could change an outcome.
CREATE TABLE marks (
    attempt_id TEXT NOT NULL REFERENCES attempts ON DELETE CASCADE,
    learner_id TEXT NOT NULL,
    skill TEXT NOT NULL,
    word INTEGER NOT NULL,
    at REAL NOT NULL,
    item TEXT NOT NULL,
    label TEXT NOT NULL,
    pattern TEXT NOT NULL,
    verdict TEXT NOT NULL,
    gap TEXT NOT NULL,
    session_id TEXT NOT NULL,
    sequence REAL NOT NULL,
    waiting INTEGER NOT NULL,
    PRIMARY KEY (attempt_id, skill, word)
) WITHOUT ROWID;
CREATE INDEX marks_by_label ON marks (learner_id, label, skill, sequence);
CREATE INDEX marks_by_sequence ON marks (learner_id, sequence);
CREATE INDEX marks_by_session ON marks (session_id, item);

-- See scoring.Round.
CREATE TABLE rounds (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    item TEXT NOT NULL,
    skill TEXT NOT NULL,
    label TEXT NOT NULL,
    learner_id TEXT NOT NULL,
    at REAL NOT NULL,
    sequence REAL NOT NULL,
    pattern TEXT NOT NULL,
    lesson TEXT NOT NULL,
    by_word INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    PRIMARY KEY (session_id, item, skill, label)
) WITHOUT ROWID;
CREATE INDEX rounds_by_label ON rounds (learner_id, label, skill, sequence, outcome, at, pattern);

-- An item's rounds in one session, summed up. credit runs from 0 to 1, and is NULL if all are pending.
CREATE TABLE outcomes (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    item TEXT NOT NULL,
    learner_id TEXT NOT NULL,
    at REAL NOT NULL,
    sequence REAL NOT NULL,
    outcome TEXT NOT NULL,
    credit REAL,
    pending INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    waiting INTEGER NOT NULL,
    PRIMARY KEY (session_id, item)
) WITHOUT ROWID;

-- due_at is NULL from a change in the card's rounds until the scheduler has seen it.
CREATE TABLE cards (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    skill TEXT NOT NULL,
    label TEXT NOT NULL,
    due_at REAL,
    PRIMARY KEY (learner_id, skill, label)
) WITHOUT ROWID;

-- Every finding that has a verdict, marked or not, counted by session. heard is '?' where it is not known.
CREATE TABLE tallies (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    skill TEXT NOT NULL,
    topic TEXT NOT NULL,
    expected TEXT NOT NULL,
    heard TEXT NOT NULL,
    verdict TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (session_id, skill, topic, expected, heard, verdict)
) WITHOUT ROWID;

-- What was measured of a whole recording, such as a score or its pace.
CREATE TABLE measures (
    attempt_id TEXT NOT NULL REFERENCES attempts ON DELETE CASCADE,
    topic TEXT NOT NULL,
    value REAL NOT NULL,
    words INTEGER NOT NULL,
    PRIMARY KEY (attempt_id, topic)
) WITHOUT ROWID;
"""

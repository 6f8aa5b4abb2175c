-- Events, who runs them, who plays in them, and the log of all that happens.
-- What the log names is marked as removed, never deleted, so its ids keep their meaning.

CREATE TABLE events (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    venue      TEXT,
    starts_on  TEXT,
    ends_on    TEXT CHECK (ends_on >= starts_on),
    time_zone  TEXT NOT NULL,
    published  INTEGER NOT NULL DEFAULT 0 CHECK (published IN (0, 1)),
    -- JSON: how it is shown to the public. It decides no result, so it is not in the log.
    look       TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(look)),
    removed_at TEXT
) STRICT;

CREATE TABLE logos (
    event_id INTEGER PRIMARY KEY REFERENCES events,
    bytes    BLOB NOT NULL
) STRICT;

CREATE TABLE log (
    event_id INTEGER NOT NULL REFERENCES events,
    number   INTEGER NOT NULL CHECK (number >= 1),
    -- JSON, hashed exactly as it stands here.
    body     TEXT NOT NULL,
    hash     TEXT NOT NULL,
    -- The division that the row is about, if any.
    division_id INTEGER REFERENCES divisions,
    PRIMARY KEY (event_id, number)
) STRICT;

CREATE INDEX log_of_division ON log (division_id, number);

CREATE TRIGGER log_is_never_changed BEFORE UPDATE ON log
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;

CREATE TRIGGER log_is_never_deleted BEFORE DELETE ON log
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;

-- Names and typed text. The log holds only SHA-256(salt || body), so both can be erased.
CREATE TABLE texts (
    id       INTEGER PRIMARY KEY,
    event_id INTEGER NOT NULL REFERENCES events,
    salt     TEXT,
    body     TEXT,
    CHECK ((salt IS NULL) = (body IS NULL))
) STRICT;

CREATE TABLE officials (
    event_id INTEGER NOT NULL REFERENCES events,
    user_id  INTEGER NOT NULL REFERENCES users,
    role     TEXT NOT NULL CHECK (role IN ('scorer', 'arbiter', 'organiser')),
    -- Set for the scorer of one table.
    table_number INTEGER CHECK (table_number IS NULL OR role = 'scorer'),
    PRIMARY KEY (user_id, event_id)
) STRICT;

CREATE TABLE divisions (
    id           INTEGER PRIMARY KEY,
    event_id     INTEGER NOT NULL REFERENCES events,
    name         TEXT NOT NULL,
    game         TEXT NOT NULL CHECK (game IN ('sungka', 'katra-boaoaka')),
    capture      TEXT NOT NULL CHECK (capture IN ('standard', 'opposite-only')),
    singles      TEXT NOT NULL CHECK (singles IN ('total', 'each')),
    opening      TEXT NOT NULL CHECK (opening IN ('simultaneous', 'alternating')),
    direction    TEXT NOT NULL CHECK (direction IN ('counterclockwise', 'clockwise')),
    strict       INTEGER NOT NULL CHECK (strict IN (0, 1)),
    best_of      INTEGER NOT NULL CHECK (best_of >= 1),
    burnt_houses INTEGER NOT NULL CHECK (burnt_houses IN (0, 1)),
    -- More than one makes the entrants teams.
    boards       INTEGER NOT NULL CHECK (boards >= 1),
    -- Whether each entry awaits a second official.
    confirmed    INTEGER NOT NULL DEFAULT 0 CHECK (confirmed IN (0, 1)),
    youth        INTEGER NOT NULL DEFAULT 0 CHECK (youth IN (0, 1)),
    -- JSON: who may enter, by age and gender.
    limits       TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(limits)),
    removed_at   TEXT
) STRICT;

CREATE INDEX divisions_of_event ON divisions (event_id);

CREATE TABLE stages (
    division_id INTEGER NOT NULL REFERENCES divisions,
    number      INTEGER NOT NULL CHECK (number >= 1),
    -- JSON: the format and its options, which differ from one format to the next.
    settings    TEXT NOT NULL CHECK (
        settings ->> 'format' IN ('single-elimination', 'double-elimination', 'round-robin', 'swiss')
    ),
    PRIMARY KEY (division_id, number)
) STRICT;

CREATE TABLE delegations (
    id          INTEGER PRIMARY KEY,
    event_id    INTEGER NOT NULL REFERENCES events,
    name        TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    UNIQUE (event_id, folded_name)
) STRICT;

-- A player or a team, in one division. Results name entrants, never players.
CREATE TABLE entrants (
    id            INTEGER PRIMARY KEY,
    division_id   INTEGER NOT NULL REFERENCES divisions,
    name          TEXT NOT NULL,
    delegation_id INTEGER REFERENCES delegations,
    seed          INTEGER CHECK (seed >= 1),
    -- What the public sees in a youth division.
    short_name    TEXT,
    -- Why they were let in outside the division's limits.
    exception_id  INTEGER REFERENCES texts,
    present       INTEGER NOT NULL DEFAULT 0 CHECK (present IN (0, 1)),
    removed_at    TEXT
) STRICT;

CREATE INDEX entrants_of_division ON entrants (division_id);

-- A team's roster, in board order.
CREATE TABLE members (
    id         INTEGER PRIMARY KEY,
    entrant_id INTEGER NOT NULL REFERENCES entrants,
    name       TEXT NOT NULL,
    position   INTEGER NOT NULL CHECK (position >= 1),
    short_name TEXT,
    removed_at TEXT
) STRICT;

CREATE INDEX members_of_entrant ON members (entrant_id);

-- The running of the day: tables, times, and games in progress. None of it decides a result, so
-- none of it is in the log. Tables go by their number within the event.

CREATE TABLE floors (
    event_id        INTEGER PRIMARY KEY REFERENCES events,
    tables          INTEGER NOT NULL CHECK (tables >= 0),
    automatic       INTEGER NOT NULL CHECK (automatic IN (0, 1)),
    no_show_minutes INTEGER NOT NULL CHECK (no_show_minutes >= 1)
) STRICT;

-- The table that a match was last called to.
CREATE TABLE calls (
    match_id     INTEGER PRIMARY KEY REFERENCES matches,
    event_id     INTEGER NOT NULL REFERENCES events,
    table_number INTEGER NOT NULL CHECK (table_number >= 1),
    south_id     INTEGER NOT NULL REFERENCES entrants,
    north_id     INTEGER NOT NULL REFERENCES entrants,
    -- One that an official sent back is not called again automatically.
    status       TEXT NOT NULL CHECK (status IN ('live', 'ended', 'sent-back')),
    called_at    TEXT NOT NULL,
    started_at   TEXT
) STRICT;

CREATE INDEX calls_of_event ON calls (event_id, status);
CREATE UNIQUE INDEX one_match_at_a_table ON calls (event_id, table_number) WHERE status = 'live';

CREATE TABLE round_times (
    division_id INTEGER NOT NULL REFERENCES divisions,
    stage       INTEGER NOT NULL CHECK (stage >= 1),
    bracket     TEXT NOT NULL CHECK (bracket IN ('main', 'losers', 'final', 'placement')),
    round       INTEGER NOT NULL CHECK (round >= 1),
    starts_at   TEXT,
    -- The time limit of each match.
    minutes     INTEGER CHECK (minutes >= 1),
    PRIMARY KEY (division_id, stage, bracket, round)
) STRICT;

-- A table has asked for the arbiter.
CREATE TABLE summonses (
    match_id INTEGER PRIMARY KEY REFERENCES matches,
    event_id INTEGER NOT NULL REFERENCES events,
    user_id  INTEGER NOT NULL REFERENCES users,
    asked_at TEXT NOT NULL
) STRICT;

-- The card that is valid for a table. Its code is kept as it is, so that it can be printed again.
CREATE TABLE cards (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id     INTEGER NOT NULL REFERENCES events,
    table_number INTEGER NOT NULL CHECK (table_number >= 1),
    code         TEXT NOT NULL UNIQUE,
    -- The server's address as it is printed on the card.
    address      TEXT NOT NULL,
    UNIQUE (event_id, table_number)
) STRICT;

-- Each phone that has shown a card.
CREATE TABLE holders (
    card_id  INTEGER NOT NULL REFERENCES cards ON DELETE CASCADE,
    user_id  INTEGER NOT NULL REFERENCES users,
    status   TEXT NOT NULL CHECK (status IN ('waiting', 'approved', 'refused')),
    PRIMARY KEY (card_id, user_id)
) STRICT;

-- A game still being recorded: mutable, and owned by one phone.
CREATE TABLE drafts (
    match_id   INTEGER NOT NULL REFERENCES matches,
    board      INTEGER NOT NULL CHECK (board >= 1),
    game       INTEGER NOT NULL CHECK (game >= 1),
    -- The match's entrants when it was begun, in the match's order.
    one_id     INTEGER NOT NULL REFERENCES entrants,
    other_id   INTEGER NOT NULL REFERENCES entrants,
    counter    INTEGER NOT NULL CHECK (counter >= 0),
    phone      TEXT NOT NULL,
    user_id    INTEGER NOT NULL REFERENCES users,
    -- JSON: the taps.
    tape       TEXT NOT NULL CHECK (json_valid(tape)),
    PRIMARY KEY (match_id, board, game)
) STRICT;

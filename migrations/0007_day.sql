-- Tables that are out of use or kept for someone, and what lets a recording outlast the desk's changes.

CREATE TABLE closed_tables (
    event_id     INTEGER NOT NULL REFERENCES events,
    table_number INTEGER NOT NULL CHECK (table_number >= 1),
    PRIMARY KEY (event_id, table_number)
) STRICT;

-- It holds for the same player in the event's other divisions too.
CREATE TABLE fixed_tables (
    entrant_id   INTEGER PRIMARY KEY REFERENCES entrants,
    event_id     INTEGER NOT NULL REFERENCES events,
    table_number INTEGER NOT NULL CHECK (table_number >= 1)
) STRICT;

CREATE TABLE pinned_matches (
    match_id     INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    event_id     INTEGER NOT NULL REFERENCES events,
    table_number INTEGER NOT NULL CHECK (table_number >= 1)
) STRICT;

-- Every table that a match has been called to. A phone there may be recording it with no connection.
CREATE TABLE called_tables (
    match_id     INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    table_number INTEGER NOT NULL,
    PRIMARY KEY (match_id, table_number)
) STRICT;

INSERT INTO called_tables SELECT match_id, table_number FROM calls;

-- A game that has been recorded, or that a ruling has played again.
CREATE TABLE playings (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    board      INTEGER NOT NULL,
    game       INTEGER NOT NULL,
    -- How many of its recordings are done with. A phone's taps belong to one number.
    number     INTEGER NOT NULL CHECK (number >= 0),
    -- When the present recording began.
    started_at TEXT,
    PRIMARY KEY (match_id, board, game)
) STRICT;

-- The numbers that 0.1.0 gave its phones, which counted the voidings of the board's earlier games too.
INSERT INTO playings
SELECT due.match_id, due.board, due.game, count(*), NULL
FROM (SELECT match_id, board, game FROM entries UNION SELECT match_id, board, game + 1 FROM entries) due
    JOIN entries void ON void.match_id = due.match_id AND void.board = due.board
        AND void.game <= due.game AND void.action = 'void'
GROUP BY due.match_id, due.board, due.game;

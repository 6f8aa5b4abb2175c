-- Closing a division, penalties, booked byes, and awards that an organiser grants.

ALTER TABLE divisions ADD COLUMN closed INTEGER NOT NULL DEFAULT 0 CHECK (closed IN (0, 1));

-- The rules by which its matches are decided. Those of 0.1.0 are 0.
ALTER TABLE draws ADD COLUMN edition INTEGER NOT NULL DEFAULT 0;
ALTER TABLE draws ADD COLUMN apart INTEGER NOT NULL DEFAULT 0 CHECK (apart IN (0, 1));
-- The number of rounds that it gave a Swiss which had none set.
ALTER TABLE draws ADD COLUMN rounds INTEGER;

-- JSON: the stage that was being played, and how many entrants it had.
ALTER TABLE withdrawals ADD COLUMN during TEXT NOT NULL DEFAULT 'null' CHECK (json_valid(during));

CREATE TABLE penalties (
    id             INTEGER PRIMARY KEY,
    -- The stage's first draw.
    draw_id        INTEGER NOT NULL REFERENCES draws,
    entrant_id     INTEGER NOT NULL REFERENCES entrants,
    halves         INTEGER NOT NULL CHECK (halves >= 1),
    reason_text_id INTEGER NOT NULL REFERENCES texts,
    lifted_at      TEXT
) STRICT;

CREATE TABLE booked_byes (
    division_id INTEGER NOT NULL REFERENCES divisions,
    stage       INTEGER NOT NULL CHECK (stage >= 1),
    round       INTEGER NOT NULL CHECK (round >= 1),
    entrant_id  INTEGER NOT NULL REFERENCES entrants,
    bye         TEXT NOT NULL CHECK (bye IN ('half', 'zero')),
    PRIMARY KEY (division_id, stage, round, entrant_id)
) STRICT;

CREATE TABLE granted_awards (
    division_id INTEGER NOT NULL REFERENCES divisions,
    entrant_id  INTEGER NOT NULL REFERENCES entrants,
    PRIMARY KEY (division_id, entrant_id)
) STRICT;

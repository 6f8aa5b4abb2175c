-- Other boards, house rules and fouls. A CHECK cannot be changed in place, so `capture` and `entries` are made anew.

ALTER TABLE divisions RENAME COLUMN capture TO old_capture;
ALTER TABLE divisions ADD COLUMN capture TEXT NOT NULL DEFAULT 'standard'
    CHECK (capture IN ('standard', 'opposite-only', 'always'));
UPDATE divisions SET capture = old_capture;
ALTER TABLE divisions DROP COLUMN old_capture;

ALTER TABLE divisions ADD COLUMN pits INTEGER NOT NULL DEFAULT 7 CHECK (pits BETWEEN 3 AND 10);
ALTER TABLE divisions ADD COLUMN shells INTEGER NOT NULL DEFAULT 7 CHECK (shells BETWEEN 1 AND 10);
ALTER TABLE divisions ADD COLUMN capture_after TEXT NOT NULL DEFAULT 'any' CHECK (capture_after IN ('any', 'round'));
ALTER TABLE divisions ADD COLUMN finish TEXT NOT NULL DEFAULT 'all-stored' CHECK (finish IN ('all-stored', 'row-empty'));
-- JSON: what fouls cost, if they are noted at all.
ALTER TABLE divisions ADD COLUMN fouls TEXT CHECK (fouls IS NULL OR json_valid(fouls));
-- The organiser's own paragraphs, one on each line. They decide no result, so the log does not have them.
ALTER TABLE divisions ADD COLUMN own_rules TEXT NOT NULL DEFAULT '';

-- Protests refer to entries, which are all back before this commits.
PRAGMA defer_foreign_keys = ON;
CREATE TABLE old_entries AS SELECT * FROM entries;
DROP VIEW entry_facts;
DROP TABLE entries;

CREATE TABLE entries (
    id              INTEGER PRIMARY KEY,
    match_id        INTEGER NOT NULL REFERENCES matches,
    -- Board 0 is a team match as a whole.
    board           INTEGER NOT NULL CHECK (board >= 0),
    game            INTEGER NOT NULL CHECK (game >= 1),
    version         INTEGER NOT NULL CHECK (version >= 1),
    action          TEXT NOT NULL CHECK (action IN ('enter', 'correct', 'confirm', 'rule', 'void')),
    south_id        INTEGER NOT NULL REFERENCES entrants,
    north_id        INTEGER NOT NULL REFERENCES entrants CHECK (north_id <> south_id),
    south_member_id INTEGER REFERENCES members,
    north_member_id INTEGER REFERENCES members,
    status          TEXT NOT NULL CHECK (status IN ('counted', 'flagged', 'held')),
    -- While it is held only for a second official: the status that confirming gives it.
    pending         TEXT CHECK (pending IS NULL OR (pending IN ('counted', 'flagged') AND status = 'held')),
    ending          TEXT NOT NULL CHECK (ending IN ('played', 'forfeit', 'resignation', 'disqualification', 'fouls')),
    outcome         TEXT CHECK (outcome IN ('south', 'north', 'draw')),
    south_score     INTEGER CHECK (south_score >= 0),
    north_score     INTEGER CHECK (north_score >= 0),
    verdict         TEXT CHECK (verdict IN ('verified', 'decided', 'unfinished', 'mismatch', 'illegal')),
    gaps            INTEGER NOT NULL CHECK (gaps >= 0),
    late_gaps       INTEGER NOT NULL CHECK (late_gaps BETWEEN 0 AND gaps),
    -- JSON: what an arbiter decided. A ruling that the game be replayed is a voiding.
    ruling          TEXT CHECK (iif(ruling IS NULL, action <> 'rule', action IN ('rule', 'void'))),
    -- JSON: the game and house rules that it was played under.
    rules           TEXT NOT NULL CHECK (json_valid(rules)),
    set_up          TEXT NOT NULL,
    -- The record in the clean form, with nothing in it that could name a person.
    moves           TEXT,
    record_text_id  INTEGER REFERENCES texts,
    reason_text_id  INTEGER REFERENCES texts,
    user_id         INTEGER NOT NULL REFERENCES users,
    entered_at      TEXT NOT NULL,
    -- JSON: the shells owed for fouls, and the count before they were paid.
    fouled          TEXT CHECK (fouled IS NULL OR json_valid(fouled)),
    UNIQUE (match_id, board, game, version),
    CHECK ((south_score IS NULL) = (north_score IS NULL)),
    CHECK (south_score + north_score <= 2 * coalesce(rules ->> 'pits', 7) * coalesce(rules ->> 'shells', 7)),
    CHECK ((verdict IS NULL) = (moves IS NULL)),
    CHECK (ending = 'played' OR south_score IS NULL),
    CHECK (outcome IS NOT NULL OR status = 'held' OR ending IN ('forfeit', 'disqualification'))
) STRICT;

INSERT INTO entries SELECT *, NULL FROM old_entries;
DROP TABLE old_entries;

CREATE INDEX entries_by_south ON entries (south_id);
CREATE INDEX entries_by_north ON entries (north_id);
CREATE INDEX entries_by_south_member ON entries (south_member_id) WHERE south_member_id IS NOT NULL;
CREATE INDEX entries_by_north_member ON entries (north_member_id) WHERE north_member_id IS NOT NULL;
CREATE INDEX entries_by_record_text ON entries (record_text_id) WHERE record_text_id IS NOT NULL;
CREATE INDEX entries_by_reason_text ON entries (reason_text_id) WHERE reason_text_id IS NOT NULL;
CREATE INDEX entries_by_user ON entries (user_id);

CREATE TRIGGER entries_are_never_changed BEFORE UPDATE ON entries
BEGIN SELECT RAISE(ABORT, 'entries are append-only'); END;

CREATE TRIGGER entries_are_never_deleted BEFORE DELETE ON entries
BEGIN SELECT RAISE(ABORT, 'entries are append-only'); END;

-- Each entry with its fact in the log's form, and whether it stands.
CREATE VIEW entry_facts AS
SELECT
    id,
    match_id,
    action <> 'void' AND NOT EXISTS (
        SELECT 1 FROM entries later
        WHERE (later.match_id, later.board, later.game) = (e.match_id, e.board, e.game)
          AND later.version > e.version
    ) AS stands,
    json_object(
        'id', id, 'match', match_id, 'board', board, 'game', game, 'action', action,
        'seats', json_array(south_id, north_id), 'members', json_array(south_member_id, north_member_id),
        'status', status, 'pending', pending, 'ruling', json(ruling),
        'report', json_object(
            'ending', ending, 'outcome', outcome,
            'score', json(iif(south_score IS NULL, NULL, json_array(south_score, north_score))),
            'verdict', verdict, 'gaps', gaps, 'late_gaps', late_gaps, 'fouled', json(fouled)
        )
    ) AS fact
FROM entries e;

CREATE TABLE fouls (
    id             INTEGER PRIMARY KEY,
    match_id       INTEGER NOT NULL REFERENCES matches,
    board          INTEGER NOT NULL CHECK (board >= 1),
    game           INTEGER NOT NULL CHECK (game >= 1),
    entrant_id     INTEGER NOT NULL REFERENCES entrants,
    opponent_id    INTEGER NOT NULL REFERENCES entrants CHECK (opponent_id <> entrant_id),
    reason_text_id INTEGER NOT NULL REFERENCES texts,
    -- Chosen by its sender, so that a foul which is sent again is noted once.
    mark           TEXT,
    user_id        INTEGER NOT NULL REFERENCES users,
    noted_at       TEXT NOT NULL,
    struck_at      TEXT,
    UNIQUE (match_id, mark)
) STRICT;

CREATE INDEX fouls_by_entrant ON fouls (entrant_id);
CREATE INDEX fouls_by_opponent ON fouls (opponent_id);
CREATE INDEX fouls_by_reason_text ON fouls (reason_text_id);
CREATE INDEX fouls_by_user ON fouls (user_id);

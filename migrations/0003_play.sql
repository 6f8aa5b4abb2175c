-- Draws and results. Only facts are stored: who advances and who is placed are derived.

-- A whole knockout or round robin, or one round of a Swiss.
CREATE TABLE draws (
    id            INTEGER PRIMARY KEY,
    division_id   INTEGER NOT NULL REFERENCES divisions,
    stage         INTEGER NOT NULL CHECK (stage >= 1),
    -- JSON: in a stage's first draw, its entrants' ids, first seed first.
    seeds         TEXT NOT NULL CHECK (json_type(seeds) = 'array'),
    -- The random seed, if lots were drawn.
    lots          INTEGER,
    -- The random seed for the lots tie-break.
    tie_lots      INTEGER NOT NULL,
    adjusted      INTEGER NOT NULL CHECK (adjusted IN (0, 1)),
    taken_back_at TEXT
) STRICT;

CREATE INDEX draws_of_division ON draws (division_id);

CREATE TABLE matches (
    id           INTEGER PRIMARY KEY,
    draw_id      INTEGER NOT NULL REFERENCES draws,
    -- What officials call it; a bye has none.
    number       INTEGER CHECK (number >= 1),
    bracket      TEXT NOT NULL CHECK (bracket IN ('main', 'losers', 'final', 'placement')),
    round        INTEGER NOT NULL CHECK (round >= 1),
    group_number INTEGER CHECK (group_number >= 1),
    -- JSON: two of {"entrant": id}, {"winner": match}, {"loser": match} and "nobody".
    sources      TEXT NOT NULL CHECK (json_array_length(sources) = 2),
    winner_place INTEGER CHECK (winner_place >= 1),
    loser_place  INTEGER CHECK (loser_place >= 2),
    -- Its knockout round, counted back from the final.
    from_end     INTEGER CHECK (from_end >= 1),
    bye          TEXT CHECK (bye IN ('pairing', 'half', 'zero')),
    -- JSON: the reason for a Swiss pairing.
    why          TEXT,
    -- These exist so that the ids inside the sources are foreign keys too.
    south_id     INTEGER AS (sources ->> '$[0].entrant') REFERENCES entrants,
    north_id     INTEGER AS (sources ->> '$[1].entrant') REFERENCES entrants,
    south_from   INTEGER AS (coalesce(sources ->> '$[0].winner', sources ->> '$[0].loser')) REFERENCES matches,
    north_from   INTEGER AS (coalesce(sources ->> '$[1].winner', sources ->> '$[1].loser')) REFERENCES matches
) STRICT;

CREATE INDEX matches_of_draw ON matches (draw_id);
CREATE INDEX matches_fed_from_south ON matches (south_from) WHERE south_from IS NOT NULL;
CREATE INDEX matches_fed_from_north ON matches (north_from) WHERE north_from IS NOT NULL;

-- Which member of a team plays on which board of a match.
CREATE TABLE line_ups (
    match_id   INTEGER NOT NULL REFERENCES matches,
    entrant_id INTEGER NOT NULL REFERENCES entrants,
    board      INTEGER NOT NULL CHECK (board >= 1),
    member_id  INTEGER NOT NULL REFERENCES members,
    PRIMARY KEY (match_id, entrant_id, board),
    UNIQUE (match_id, member_id)
) STRICT;

-- Every version of every game's result. The highest version stands, unless it is a voiding.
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
    ending          TEXT NOT NULL CHECK (ending IN ('played', 'forfeit', 'resignation', 'disqualification')),
    outcome         TEXT CHECK (outcome IN ('south', 'north', 'draw')),
    south_score     INTEGER CHECK (south_score >= 0),
    north_score     INTEGER CHECK (north_score >= 0 AND south_score + north_score <= 98),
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
    UNIQUE (match_id, board, game, version),
    CHECK ((south_score IS NULL) = (north_score IS NULL)),
    CHECK ((verdict IS NULL) = (moves IS NULL)),
    CHECK (ending = 'played' OR south_score IS NULL),
    CHECK (outcome IS NOT NULL OR status = 'held' OR ending IN ('forfeit', 'disqualification'))
) STRICT;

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
            'verdict', verdict, 'gaps', gaps, 'late_gaps', late_gaps
        )
    ) AS fact
FROM entries e;

-- Withdrawals and disqualifications, in order of id. Reinstating marks one as undone.
CREATE TABLE withdrawals (
    id            INTEGER PRIMARY KEY,
    entrant_id    INTEGER NOT NULL REFERENCES entrants,
    disqualified  INTEGER NOT NULL CHECK (disqualified IN (0, 1)),
    reinstated_at TEXT
) STRICT;

CREATE UNIQUE INDEX one_standing_withdrawal ON withdrawals (entrant_id) WHERE reinstated_at IS NULL;

-- The order given, by lots or by a play-off, to entrants whom the tie-breaks left level.
CREATE TABLE settlements (
    id       INTEGER PRIMARY KEY,
    -- The stage's first draw.
    draw_id  INTEGER NOT NULL REFERENCES draws,
    entrants TEXT NOT NULL CHECK (json_array_length(entrants) >= 2),
    lots     INTEGER
) STRICT;

-- A protest marks a match and changes no result. Its statement is never public.
CREATE TABLE protests (
    id                INTEGER PRIMARY KEY,
    -- The entry that stood when it was filed.
    entry_id          INTEGER NOT NULL REFERENCES entries,
    entrant_id        INTEGER NOT NULL REFERENCES entrants,
    at_move           INTEGER CHECK (at_move >= 1),
    statement_text_id INTEGER NOT NULL REFERENCES texts,
    -- The other side's record: in the clean form with nothing that names a person, and as typed.
    moves             TEXT,
    record_text_id    INTEGER REFERENCES texts,
    status            TEXT NOT NULL CHECK (status IN ('open', 'suspending', 'withdrawn', 'closed')),
    -- The ruling or the voiding that closed it.
    closed_by         INTEGER REFERENCES entries,
    user_id           INTEGER NOT NULL REFERENCES users,
    filed_at          TEXT NOT NULL,
    CHECK ((status = 'closed') = (closed_by IS NOT NULL))
) STRICT;

CREATE INDEX protests_of_entry ON protests (entry_id);

CREATE TABLE seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- JSON: its name, its points, how many events count, and whether it is published.
    details TEXT NOT NULL CHECK (json_valid(details)),
    -- JSON: what the organiser has said of which divisions and people are the same.
    corrections TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(corrections)),
    -- Renewed by any change to it or to its events.
    stamp INTEGER NOT NULL DEFAULT (random())
) STRICT;

-- An event of this database, or one that came as a file.
CREATE TABLE season_events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    -- The hash of its log's first row.
    origin TEXT NOT NULL,
    event_id INTEGER REFERENCES events,
    stamp INTEGER NOT NULL DEFAULT (random()),
    -- The fingerprint from a signed report, once the file has been found to have it.
    confirmed TEXT,
    -- Whom all its entrants stand for in the season, in place of their own delegations.
    school TEXT,
    -- JSON: the places that the audit found. The archive never changes, so they are worked out once.
    places TEXT CHECK (places IS NULL OR json_valid(places)),
    -- JSON: the private details that came with it, and who has been erased from them.
    roster TEXT CHECK (roster IS NULL OR json_valid(roster)),
    -- As it came, gzipped. It is last, so that reading the others does not pass over it.
    archive BLOB,
    UNIQUE (season_id, origin),
    CHECK ((event_id IS NULL) = (archive IS NOT NULL))
) STRICT;
CREATE INDEX season_events_by_event ON season_events (event_id);

-- Whom a season has sent to a division, and who has declined.
CREATE TABLE qualifications (
    division_id INTEGER NOT NULL REFERENCES divisions,
    -- The event in which it was earned, by the hash of its log's first row, and their entrant there.
    origin TEXT NOT NULL,
    earned_by INTEGER NOT NULL,
    -- None for one who declined.
    entrant_id INTEGER REFERENCES entrants,
    season_id INTEGER REFERENCES seasons ON DELETE SET NULL,
    -- JSON: where they qualified.
    note TEXT NOT NULL CHECK (json_valid(note)),
    PRIMARY KEY (division_id, origin, earned_by)
) STRICT;
CREATE INDEX qualifications_by_entrant ON qualifications (entrant_id);
CREATE INDEX qualifications_by_season ON qualifications (season_id);

CREATE TRIGGER qualification_added AFTER INSERT ON qualifications
BEGIN INSERT INTO restamp VALUES (NEW.division_id); END;

CREATE TRIGGER qualification_changed AFTER UPDATE ON qualifications
BEGIN INSERT INTO restamp VALUES (NEW.division_id); END;

CREATE TRIGGER qualification_removed AFTER DELETE ON qualifications
BEGIN INSERT INTO restamp VALUES (OLD.division_id); END;

-- A note links to its season only while that is published and has its event.
CREATE TRIGGER season_changed AFTER UPDATE OF details ON seasons
BEGIN INSERT INTO restamp SELECT DISTINCT division_id FROM qualifications WHERE season_id = NEW.id; END;

CREATE TRIGGER season_event_added AFTER INSERT ON season_events
BEGIN INSERT INTO restamp SELECT DISTINCT division_id FROM qualifications WHERE season_id = NEW.season_id; END;

CREATE TRIGGER season_event_removed AFTER DELETE ON season_events
BEGIN INSERT INTO restamp SELECT DISTINCT division_id FROM qualifications WHERE season_id = OLD.season_id; END;

-- Acts for coaches, who have links and no accounts.
INSERT INTO users VALUES (-2, 'Coach', char(10) || 'coach', NULL, 0, 1, '1970-01-01T00:00:00Z', NULL);

CREATE TABLE coaches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id INTEGER NOT NULL REFERENCES events,
    delegation TEXT NOT NULL,
    -- The secret in the link. It is kept whole, as a table card's is, so that it can be handed out again.
    key TEXT NOT NULL UNIQUE
) STRICT;
CREATE INDEX coaches_by_event ON coaches (event_id);

CREATE TABLE coach_deadlines (
    event_id INTEGER PRIMARY KEY REFERENCES events,
    closes_at TEXT NOT NULL
) STRICT;

CREATE TABLE coach_requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    coach_id INTEGER NOT NULL REFERENCES coaches ON DELETE CASCADE,
    division_id INTEGER NOT NULL REFERENCES divisions,
    leaves INTEGER REFERENCES entrants,
    -- JSON: who is to come in. An approved request keeps only their name, and a refused one nothing.
    joins TEXT CHECK (joins IS NULL OR json_valid(joins)),
    status TEXT NOT NULL CHECK (status IN ('pending', 'approved', 'refused')),
    sent_at TEXT NOT NULL
) STRICT;
CREATE INDEX coach_requests_by_coach ON coach_requests (coach_id);
CREATE INDEX coach_requests_by_division ON coach_requests (division_id);
CREATE INDEX coach_requests_by_entrant ON coach_requests (leaves);

CREATE TABLE checklist (
    entrant_id INTEGER NOT NULL REFERENCES entrants,
    item TEXT NOT NULL CHECK (item IN ('papers', 'fee')),
    PRIMARY KEY (entrant_id, item)
) STRICT;

CREATE TABLE timetables (
    event_id INTEGER PRIMARY KEY REFERENCES events,
    -- JSON: the days, the breaks, the minutes of a game and the expected fields.
    plan TEXT NOT NULL CHECK (json_valid(plan))
) STRICT;

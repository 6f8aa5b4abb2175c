-- Who the entrants are as people, and how they came. None of it is in the log.

-- One person, across divisions and events. They go by the names of their appearances.
CREATE TABLE players (
    id          INTEGER PRIMARY KEY,
    merged_into INTEGER REFERENCES players
) STRICT;

-- An entrant or a team's member, with what is never public. A team has one too, for its contact.
CREATE TABLE appearances (
    id         INTEGER PRIMARY KEY,
    entrant_id INTEGER NOT NULL REFERENCES entrants,
    member_id  INTEGER REFERENCES members,
    player_id  INTEGER NOT NULL REFERENCES players,
    -- The name without accents or letter case, first name first. None once anonymised.
    name_key   TEXT,
    born_on    TEXT,
    gender     TEXT CHECK (gender IN ('female', 'male', 'other')),
    contact    TEXT,
    UNIQUE (entrant_id, member_id)
) STRICT;

CREATE UNIQUE INDEX appearance_of_entrant ON appearances (entrant_id) WHERE member_id IS NULL;
CREATE INDEX appearances_of_player ON appearances (player_id);
CREATE INDEX appearances_by_name ON appearances (name_key);

-- Each appearance with where it is. A member's delegation is their team's, or else its name.
CREATE VIEW appearance_facts AS
SELECT
    a.id, a.player_id, a.name_key, v.event_id, e.division_id,
    json_object(
        'id', a.id, 'player', a.player_id, 'event', v.event_id, 'division', v.id, 'entrant', e.id,
        'member', a.member_id, 'name', coalesce(m.name, e.name), 'key', a.name_key,
        'delegation', coalesce(d.name, iif(m.id IS NULL, NULL, e.name)),
        'plays', json(iif(
            coalesce(m.removed_at, e.removed_at, v.removed_at, t.removed_at) IS NULL
                AND (m.id IS NULL) = (v.boards = 1),
            'true', 'false')),
        'is_public', json(iif(t.published AND NOT v.youth AND a.name_key IS NOT NULL, 'true', 'false')),
        'particulars', json_object('born_on', a.born_on, 'gender', a.gender, 'contact', a.contact)
    ) AS fact
FROM appearances a
    JOIN entrants e ON e.id = a.entrant_id
    JOIN divisions v ON v.id = e.division_id
    JOIN events t ON t.id = v.event_id
    LEFT JOIN members m ON m.id = a.member_id
    LEFT JOIN delegations d ON d.id = e.delegation_id;

-- Players with like names who are known to be two people.
CREATE TABLE namesakes (
    one_id   INTEGER NOT NULL REFERENCES players,
    other_id INTEGER NOT NULL REFERENCES players CHECK (other_id > one_id),
    PRIMARY KEY (one_id, other_id)
) STRICT;

-- A division without a row here takes no sign-ups.
CREATE TABLE sign_up_forms (
    division_id INTEGER PRIMARY KEY REFERENCES divisions,
    -- JSON: whether and when it is open, the cap, and whether approval is needed.
    terms       TEXT NOT NULL CHECK (json_valid(terms))
) STRICT;

-- In order of arrival, which is the order of the waiting list.
CREATE TABLE sign_ups (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    division_id INTEGER NOT NULL REFERENCES divisions,
    -- SHA-256 of the secret in the private link.
    key_hash    TEXT NOT NULL UNIQUE,
    status      TEXT NOT NULL CHECK (status IN ('pending', 'waiting', 'registered', 'withdrawn', 'refused')),
    -- JSON: the form as it was sent.
    newcomer    TEXT NOT NULL CHECK (json_valid(newcomer)),
    entrant_id  INTEGER REFERENCES entrants,
    sent_at     TEXT NOT NULL
) STRICT;

CREATE INDEX sign_ups_of_division ON sign_ups (division_id, status);

-- Bulk actions that can still be undone.
CREATE TABLE batches (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id INTEGER NOT NULL REFERENCES events,
    -- JSON: what was done, by ids.
    deed     TEXT NOT NULL CHECK (json_valid(deed)),
    user_id  INTEGER NOT NULL REFERENCES users,
    done_at  TEXT NOT NULL
) STRICT;

CREATE INDEX batches_of_event ON batches (event_id);

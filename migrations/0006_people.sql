-- Public names, sign-ups that may repeat another, and accounts that are removed.

-- JSON: the parts of the name as a list gave them, and a public name that someone chose.
ALTER TABLE appearances ADD COLUMN naming TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(naming));

-- Whether the name was given as a team's. A division's boards can change, and a child's name stays a child's.
ALTER TABLE appearances ADD COLUMN is_team INTEGER NOT NULL DEFAULT 0 CHECK (is_team IN (0, 1));

-- It was, unless the division was of single players when they were last named.
WITH
    facts AS MATERIALIZED (
        SELECT division_id, number,
            body ->> '$.fact.entrant.entrant' AS entrant,
            body ->> '$.fact.division.settings.boards' AS boards
        FROM log WHERE json_valid(body) AND division_id IN (SELECT id FROM divisions WHERE boards > 1)
    ),
    alone AS MATERIALIZED (
        SELECT * FROM (
            SELECT division_id, boards, number AS since,
                lead(number) OVER (PARTITION BY division_id ORDER BY number) AS until
            FROM facts WHERE boards IS NOT NULL
        ) WHERE boards = 1
    ),
    named AS (SELECT entrant, division_id, max(number) AS number FROM facts WHERE entrant IS NOT NULL GROUP BY entrant)
UPDATE appearances SET is_team = 1
WHERE member_id IS NULL
    AND entrant_id IN (SELECT e.id FROM entrants e JOIN divisions v ON v.id = e.division_id WHERE v.boards > 1)
    AND entrant_id NOT IN (SELECT entrant FROM named JOIN alone USING (division_id) WHERE number BETWEEN since AND until);

DROP VIEW appearance_facts;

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
        'is_team', json(iif(a.is_team AND v.boards > 1, 'true', 'false')),
        'is_public', json(iif(t.published AND NOT v.youth AND a.name_key IS NOT NULL, 'true', 'false')),
        'particulars', json_object('born_on', a.born_on, 'gender', a.gender, 'contact', a.contact),
        'naming', json(a.naming)
    ) AS fact
FROM appearances a
    JOIN entrants e ON e.id = a.entrant_id
    JOIN divisions v ON v.id = e.division_id
    JOIN events t ON t.id = v.event_id
    LEFT JOIN members m ON m.id = a.member_id
    LEFT JOIN delegations d ON d.id = e.delegation_id;

-- Set on a sign-up that may repeat another: what its sender was told, which is what anyone else would have been.
ALTER TABLE sign_ups ADD COLUMN told TEXT CHECK (told IN ('pending', 'waiting', 'registered'));

CREATE INDEX sign_ups_of_entrant ON sign_ups (entrant_id) WHERE entrant_id IS NOT NULL;

UPDATE sign_ups SET status = 'refused'
WHERE status = 'registered' AND entrant_id IN (SELECT id FROM entrants WHERE removed_at IS NOT NULL);

-- The log names whoever has acted, so an account's row stays.
ALTER TABLE users ADD COLUMN removed_at TEXT;

-- Keys and public names are worked out in Rust. `app/upgrade.rs` does so anew while this is 0, as this actor.
ALTER TABLE installation ADD COLUMN names_are_current INTEGER NOT NULL DEFAULT 0 CHECK (names_are_current IN (0, 1));

INSERT INTO users VALUES (-1, 'Upgrade', char(10) || 'upgrade', NULL, 0, 1, '1970-01-01T00:00:00Z', NULL);

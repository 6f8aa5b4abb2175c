-- Who can sign in. Times are UTC, in RFC 3339, in every table.

-- "Sngk", by which a backup is told from any other SQLite file.
PRAGMA application_id = 1399744363;

CREATE TABLE users (
    id            INTEGER PRIMARY KEY,
    name          TEXT NOT NULL,
    -- The name without regard to letter case, which SQLite folds only for ASCII.
    folded_name   TEXT NOT NULL UNIQUE,
    -- Argon2id. An account made only for API tokens has none.
    password_hash TEXT,
    administrator INTEGER NOT NULL CHECK (administrator IN (0, 1)),
    -- Someone who signed in by a table card. Nobody can sign in under their name, so namesakes are allowed.
    volunteer     INTEGER NOT NULL DEFAULT 0 CHECK (volunteer IN (0, 1)),
    created_at    TEXT NOT NULL
) STRICT;

-- The log's actor for what entrants do for themselves. It has no credential and no role.
INSERT INTO users VALUES (0, 'Sign-up form', '', NULL, 0, 1, '1970-01-01T00:00:00Z');

-- What holds for this installation as a whole. It has one row.
CREATE TABLE installation (
    -- Whether phones on the venue's network may connect.
    venue_access INTEGER NOT NULL CHECK (venue_access IN (0, 1)),
    -- Where backups also go.
    second_folder TEXT
) STRICT;

INSERT INTO installation VALUES (0, NULL);

-- Browser sessions and API tokens. Only the SHA-256 of each secret is kept.
CREATE TABLE credentials (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    hash       TEXT NOT NULL UNIQUE,
    kind       TEXT NOT NULL CHECK (kind IN ('session', 'token')),
    user_id    INTEGER NOT NULL REFERENCES users,
    created_at TEXT NOT NULL,
    expires_at TEXT,
    CHECK (kind = 'token' OR expires_at IS NOT NULL)
) STRICT;

-- What the mark in the second folder says. Without it, nothing is written there.
ALTER TABLE installation ADD COLUMN second_mark TEXT;

-- The server's address as the volunteer's phone had it. Their cookie works at no other.
-- Empty if it was not the server's own.
ALTER TABLE holders ADD COLUMN address TEXT NOT NULL DEFAULT '';

-- The hashes of ended sessions and tokens, and the codes of revoked cards, so that a restore cannot revive them.
CREATE TABLE revocations (
    secret TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

CREATE TRIGGER note_revoked_credential AFTER DELETE ON credentials
BEGIN
    INSERT OR IGNORE INTO revocations VALUES (OLD.hash);
END;

CREATE TRIGGER note_revoked_card AFTER DELETE ON cards
BEGIN
    INSERT OR IGNORE INTO revocations VALUES (OLD.code);
END;

-- Each event's latest restore, with the last change that the backup had of it.
CREATE TABLE restores (
    event_id    INTEGER PRIMARY KEY REFERENCES events,
    restored_at TEXT NOT NULL,
    changed_at  TEXT NOT NULL
) STRICT;

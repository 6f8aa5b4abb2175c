-- A division's stamp changes with whatever its listing shows: entrants, members, round times and sign-up terms.
-- That of division 0 changes with who is who. Triggers keep them, so that no use case can leave a cache stale.
-- They are random, so that a write that is rolled back never shares one with a later write.
CREATE TABLE stamps (
    division_id INTEGER PRIMARY KEY,
    stamp       INTEGER NOT NULL
) STRICT;

-- Inserting a division's id here gives it a new stamp.
CREATE VIEW restamp AS SELECT division_id FROM stamps;

CREATE TRIGGER restamping INSTEAD OF INSERT ON restamp
BEGIN INSERT INTO stamps VALUES (NEW.division_id, random()) ON CONFLICT DO UPDATE SET stamp = excluded.stamp; END;

-- A new entrant or member is listed once they have an appearance.
CREATE TRIGGER appearance_added AFTER INSERT ON appearances
BEGIN INSERT INTO restamp SELECT division_id FROM entrants WHERE id = NEW.entrant_id UNION ALL SELECT 0; END;

CREATE TRIGGER appearance_changed AFTER UPDATE ON appearances
BEGIN INSERT INTO restamp SELECT division_id FROM entrants WHERE id = NEW.entrant_id UNION ALL SELECT 0; END;

CREATE TRIGGER entrant_changed AFTER UPDATE ON entrants
BEGIN INSERT INTO restamp VALUES (NEW.division_id); END;

CREATE TRIGGER member_changed AFTER UPDATE ON members
BEGIN INSERT INTO restamp SELECT division_id FROM entrants WHERE id = NEW.entrant_id; END;

CREATE TRIGGER delegation_renamed AFTER UPDATE OF name ON delegations WHEN NEW.name <> OLD.name
BEGIN INSERT INTO restamp SELECT id FROM divisions WHERE event_id = NEW.event_id; END;

CREATE TRIGGER round_time_added AFTER INSERT ON round_times
BEGIN INSERT INTO restamp VALUES (NEW.division_id); END;

CREATE TRIGGER round_time_removed AFTER DELETE ON round_times
BEGIN INSERT INTO restamp VALUES (OLD.division_id); END;

CREATE TRIGGER sign_up_form_saved AFTER INSERT ON sign_up_forms
BEGIN INSERT INTO restamp VALUES (NEW.division_id); END;

CREATE TRIGGER namesakes_told_apart AFTER INSERT ON namesakes
BEGIN INSERT INTO restamp VALUES (0); END;

CREATE TRIGGER player_merged AFTER UPDATE ON players
BEGIN INSERT INTO restamp VALUES (0); END;

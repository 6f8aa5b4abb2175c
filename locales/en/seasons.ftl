## Seasons

season = Season
seasons = Seasons
seasons-lead = A season collects the events of several schools, ranks their players, and sends the best on to the next level.
season-new = A new season
season-create = Make the season
season-points = Points for each place
season-points-hint = From first place down, with commas between.
season-points-range = Give points for 1 to { $places } places, each at most { $limit }.
season-points-are = Places earn { $points } points.
season-best = Events that count (optional)
season-best-hint = Each one's best so many. Leave it empty to count all.
season-best-count = { $count ->
    [one] Each one's best event counts.
   *[other] Each one's best { $count } events count.
}
season-published = Show it to the public
season-published-hint = Children keep their short names.
season-is-draft = Only a season that is shown to the public can be made into a site.
season-unknown = There is no such season.
season-remove = Remove this season
season-remove-is = The files that it received and your corrections go for good. Those who qualified from it stay registered.
season-remove-do = Remove it for good
done-season-removed = The season is removed.
season-part-of = Part of { $season }

## Sending and receiving files

send = Send to the district
send-title = For the next level
send-is = One file, to carry on a stick or send by Messenger with your signed report. It has full names and birth dates, so give it only to your coordinator, who may publish its public pages.
send-unfinished = Only a finished division has places. You can send the file again later.
event-file-notice = Private: the roster in this file has full names and birth dates, of children too. Do not publish it.
season-receive = Receive files
season-files = The schools' files
season-files-hint = Drop them all here at once. Each school gets its file from Print and share, then Share.
season-receive-do = Audit and add them
season-no-file = Choose at least one file.
season-sent = The files that you sent
file-new = It passed its audit, and is added.
file-replaces = It passed its audit, and replaces the earlier file of this event. If you have registered qualifiers, look at them again.
file-repeat = It passed its audit. You have it already, so nothing changed.
file-not-taken = This file changed nothing.
file-foreign = This is not an event file or an archive from Sungkahan. Ask the school for the file from “Send to the district”.
file-damaged = This file is damaged, cut short or of another kind. Ask for it again.
file-later = This file is from a later Sungkahan (format { $version }). Update this one to read it.
file-fails-audit = { $count ->
    [one] It fails its audit, so it has been changed since it was made. { $flaw }
   *[other] It fails its audit in { $count } places, so it has been changed since it was made. The first: { $flaw }
}
file-bad-roster = Its list of names cannot be used. { $reason }
file-is-own = The season has this event from this computer, and the file is a later copy of it. Take that one out first.
file-older = This is an older file of an event that the season has. It ends before row { $row }, and the log here has { $rows } rows.
file-branched = The season has this event with another history: the two logs part at row { $row }. Ask the school which is right.
file-cannot-be-shown = This event's pages cannot be made from its file.
season-audit-title = What the audit shows
season-audit-shows = A file that passes is consistent: its places follow from its log, and each recorded game replays to its result.
season-audit-cannot = The audit cannot show who made a file, nor check full names and birth dates. The fingerprint on the school's signed report shows whose results these are.

## Its events

event-count = { $count ->
    [one] 1 event
   *[other] { $count } events
}
season-add-own = Add an event from this computer
season-no-event = There is no such event.
season-has-as-file = The season has this event already, as a file. Take that one out first.
season-full = A season can have at most { $limit } events.
done-season-event-added = The event is added.
done-season-event-removed = The event is out of the season.
season-own = Run on this computer
season-audited = Passed its audit
season-signed = Matches the signed report
season-signed-earlier = Changed since the signed report
season-signed-until = The signed report has { $fingerprint }. The file agrees up to that row, and has later changes that the report does not vouch for.
season-event-draft = A draft: the public ranking leaves it out
season-unfinished = Not all finished
season-games = { $count ->
    [one] 1 game, { $proved } proved by replay
   *[other] { $count } games, { $proved } proved by replay
}
season-proved = Proved by replay
season-no-roster = This came as a public archive, so its children have only their short names.
season-school = One school's own contest? Name the school
season-school-hint = All its entrants then count and qualify for that school, in place of their classes or of none.
season-no-school = No school is named: open it to say which
season-withheld = This event's pages are not public. Its school did not mark a division as for children, so they show full names.
season-withheld-short = Pages withheld: full names
season-read-event = Brackets and replays
season-who-made = Who made this file?
season-fingerprint = Fingerprint
season-fingerprint-field = The fingerprint on the signed report
season-fingerprint-hint = Type its number and at least the first four groups.
fingerprint-unreadable = Copy it as it is printed, such as 57-3f9a-0c1d-77e2-b5a0.
fingerprint-later = The report is later than this file, whose log has { $rows } rows. Ask the school to send its file again.
fingerprint-differs = That is not this file's fingerprint, which is { $found }. If you typed it right, the report is of other results.
done-fingerprint = The file has that fingerprint.
season-divisions-how = Divisions with the same name are ranked together. Empty a name to leave that division out.
season-counts-as = “{ $name }” counts as
season-placed = With a place: { $count }
season-lone-division = Only one event has “{ $name }”. If the others call it something else, rename it.
season-event-remove = Take this event out of the season
season-event-remove-is = Its file is deleted here. You would need the school's file to add it again.
season-event-remove-do = Take it out

## Its rankings

season-rank = Rank
season-counted = Counted
season-not-counted = not counted
season-no-places = No division of this season is finished yet.
season-no-division = The season has no division “{ $name }”. It has: { $names }.
season-provisional = A protest or a tie in one of the events could still change this.
season-share-is = The printed page and the site have children's short names. The workbook has their full ones.
season-double = Are these the same person?
season-not-one = { $one } and { $other } cannot be one person: they played in one division, or have different birth dates.
season-result-gone = That result is no longer in the season.
season-erase = Erase this person
season-erase-is = Their full name and birth date go from every received file, in every season, and cannot be brought back. Their points stay, and so does any entry on this computer: anonymise that under Players. The name that their school made public stays in its archive, and in older backups everything does.
done-season-erased = They are erased from the received files. If they are in an event on this computer, anonymise them under Players too.

## Qualifiers

qualifiers = Qualifiers
qualifiers-into = The event that they go to
qualifiers-no-event = Qualifiers go into an event whose divisions are not paired yet. Make one, or choose another.
qualifiers-top = How many?
qualifiers-basis = The best of
qualifiers-each-delegation = Each school or delegation
qualifiers-each-event = Each event
qualifiers-of-season = The whole season
qualifiers-one-basis = Give per_event or per_delegation, not both.
qualifiers-from = Fill “{ $name }” from
qualifiers-no-target = Choose which of the season's divisions to take them from.
qualifiers-teams = “{ $from }” and “{ $to }” must both be of teams, or both of players.
qualifiers-unfinished = It is not finished in { $names }, so nobody comes from there.
qualifiers-lapsed = { $name } is registered, but is no longer among these qualifiers. Remove them if they should not play.
qualifiers-tied = These are level for the last place: { $names }. Choose whom to take.
qualifiers-level = Level at the cut
qualifiers-take = Take
qualifiers-declines = Declines
qualifiers-passing = One who declines passes the place down. Update the preview to see who gets it.
qualifiers-refused = { $reason } Give a reason for an exception, or tick Declines.
qualifiers-in-full = These are children, and “{ $division }” shows full names to the public. Mark it as for children, or agree to that.
qualifiers-show-full = Show their full names
qualifiers-register = Register them
qualifiers-new = Not yet registered: { $count }
qualified = Qualified: { $how }
qualified-substitute = Substitute for a qualifier: { $how }
qualified-place = Place { $place } at { $event }
qualified-rank = { $earned }; number { $rank } in { $season }
log-qualified = { $name } qualified by place { $place } in the event with the fingerprint { $fingerprint }.

## Starting from last time

copy-title = Start from last time, or from a file
copy-this = Start another event from this one
copy-event = Copy an event
copy-event-is = The copy is a draft with the same divisions, rules, tables and look, and no pairings or results.
copy-from = Copy from
copy-name = The new name
copy-name-hint = Leave it empty to keep the old one.
copy-entrants = With its entrants
copy-entrants-hint = Any who are now outside the limits are left out.
copy-do = Make the event
copy-division = Copy a division
copy-division-do = Make the copy
done-copied = The copy is made.
done-copied-but = The copy is made. Left out: { $count }.
settings-file = File of settings
settings-file-give = Give other schools the same divisions
settings-file-is = It has this event's divisions and rules, and no names. A school opens it from the foot of its New event page.
settings-file-use = Use your coordinator's settings
settings-file-hint = It gives you the same divisions and rules as the other schools.
settings-file-has = The file's divisions
settings-file-foreign = This is not a file of settings from Sungkahan. A school's results go into a season instead.
settings-file-bad = This file's settings cannot be used. { $reason }
settings-file-gone = Choose the file again.

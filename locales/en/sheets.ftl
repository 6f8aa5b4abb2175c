# Importing entrants from a file.

import-empty = There are no names in this. Choose a file, or paste the cells.
import-foreign = This file cannot be read. Save it as CSV or as an Excel workbook (.xlsx) with no password.
import-open-quote = Row { $row } opens a quotation mark that is never closed. Remove it, or close it.
import-unzipped = A workbook can be at most { $limit } MiB unzipped. Save the entrants' sheet as CSV.
import-rows = A file can have at most { $limit } rows. Split it.
import-columns = A file can have at most { $limit } columns. Delete those that are not needed.
import-sheets = Several sheets list names: { $sheets }. Say which sheet to read.
import-no-sheet = There is no sheet called “{ $sheet }”.
import-no-names = No column is known to hold the names. Give it the heading “Name”, or choose it in the preview.
import-split-name = The column after the names has no heading, and could be the rest of each name. Add headings, or choose in the preview.
import-several-names = Several columns hold different people's names. Put them under one another, or import each column in turn.
import-column = A column is not understood: { $cause }.
import-expired = That file is no longer held. Choose it again.
import-changed = The choices have changed. Check the list below, and register it again.
import-row = Row { $row }: { $reason }
import-more = { $first } Rows with a problem: { $count }. Nobody was registered.
import-no-name = It has no name.
import-no-team = It names no team.
import-overflow = It has more cells than there are headings. Put quotation marks round a name that holds the separator.
import-twin = { $name } is also in row { $first }. Leave one out, or add a middle initial to tell them apart.
import-division = The event has no division called “{ $name }”.
import-drawn = { $division } is drawn. Add late entrants one at a time, or take the draw back.
import-dates = The birth date “{ $found }” in row { $row } could be { $one } or { $other }, and nothing in the file says which.  Say whether its dates are day-first or month-first.
import-outside = { $breach } Leave the row out; to make an exception, register them singly.
import-members = { $division } is not played by teams.

column-unused = Not used
column-name = Name
column-first-name = First name
column-middle-name = Middle name
column-surname = Surname
column-suffix = Suffix, such as Jr.
column-delegation = Delegation
column-team = Team
column-members = Team members
column-seed = Seed
column-division = Division
column-birth-date = Birth date
column-gender = Gender
column-contact = Contact

# The sheets and headings of an export.

export-entrants = Entrants
export-matches = Matches
export-standings = Standings
export-number = No.
export-member = Member { $number }
export-of-member = { $column } of member { $number }
export-match = Match
export-stage = Stage
export-group = Group
export-round = Round
export-first = Entrant 1
export-second = Entrant 2
export-status = Status
export-winner = Winner
export-score = Points { $number }
export-games = Games
export-overall = Overall
export-place = Place
export-unsettled = Not final
export-points = Points
export-decider = Decided by

# Importing entrants from a file.

import-empty = There are no names in this. Choose a file, or paste the cells.
import-foreign = This file cannot be read. Save it as CSV, or as a workbook (.xlsx, .xls or .ods) with no password.
import-open-quote = Row { $row } opens a quotation mark that is never closed. Remove it, or close it.
import-unzipped = A workbook can be at most { $limit } MiB unzipped. Save the entrants' sheet as CSV.
import-rows = A file can have at most { $limit } rows. Split it.
import-columns = A file can have at most { $limit } columns. Delete those that are not needed.
import-sheets = These sheets list names, and are not called after a division: { $sheets }. Say where each goes.
import-no-sheet = There is no sheet called “{ $sheet }”.
import-no-names = No column is known to hold the names. Give it the heading “Name”, or choose it in the preview.
import-split-name = The column after the names has no heading, and could be the rest of each name. Add headings, or choose in the preview.
import-several-names = Several columns hold different people's names. Put them under one another, or import each column in turn.
import-column = A column is not understood: { $cause }.
import-expired = That file is no longer held. Choose it again.
import-changed = How the list is read has changed. Check it below, and register it again.
import-row = { $place }: { $reason }
import-more = { $first } Rows with a problem: { $count }. Nobody was registered.
import-no-name = It has no name.
import-no-team = It names no team.
import-overflow = It has more cells than there are headings. Put quotation marks round a name that holds the separator.
import-twin = { $name } is also in row { $first }. Leave one out, or say that it is another person.
import-division = The event has no division called “{ $name }”.
import-drawn = { $division } is paired. Add late entrants one at a time, or take the pairings back.
import-dates = The birth date “{ $found }” in row { $row } could be { $one } or { $other }, and nothing in the file says which. Say whether its dates are day-first or month-first.
import-outside = { $breach } Leave the row out, or give a reason for an exception.
import-members = { $division } is not played by teams.
import-place = Row { $row }
import-place-in = Row { $row } of “{ $sheet }”
import-doubtful = “{ $name }” has none of the details that the rest of the list has. Say whether it is an entrant.
import-unknown-headings = Row { $row } looks like headings, but none is known to stand over the names. Give that column the heading “Name”, or choose it in the preview.
import-dates-swapped = The spreadsheet kept some birth dates as text, and may have swapped the day and the month of the rest: “{ $found }” in row { $row } could be { $one } or { $other }. Say whether they were typed day-first or month-first.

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
column-birth-month = Month of birth
column-birth-day = Day of birth
column-birth-year = Year of birth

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
skip-title = A title
skip-headings = Headings
skip-section = It applies to the rows below
skip-total = A total
skip-note = A note or a legend
skip-signature = A signature
skip-official = A coach or an adviser
skip-placeholder = A bye, or a place to be filled
skip-empty = It has no name

## The pages for importing

import-title = Import entrants
import-lead = Use the list as you have it. You will see how it was understood before anyone is registered.
import-file = A file
import-file-hint = Excel (.xlsx, .xls), LibreOffice (.ods), CSV or TSV, up to 10 MiB.
import-cells = Or cells copied from a spreadsheet
import-what = Names, delegations and seeds are read. So are birth dates, genders and contacts, which stay private. Other columns are not kept. A column of divisions, or a sheet for each, can fill several at once. For teams, give each member a row with the team's name, or each team a row with its members.
import-another = Choose another file
import-say-date = Say which it is.
import-see-reading = Check how it is read.
import-read-right = It is read right: register them
import-need-answers = { $count ->
        [one] One row needs
       *[other] { $count } rows need
    } your answer, so nobody is registered yet.
import-nobody-new = There is nobody new in this list.
import-to-register = { $count } to register.
import-already = { $count } already on the list.
import-are-skipped = { $count ->
        [one] One row is
       *[other] { $count } rows are
    } skipped.
import-register = Register them
import-exposed = { $count } of these { $count ->
        [one] is
       *[other] are
    } under 18, and { $division } shows full names to the public. To show short ones, first tick:
import-empty-teams = { $count ->
        [one] One of these is read as a team
       *[other] { $count } of these are read as teams
    } with no members, and the public sees a team's name in full. If they are children, list them by team, as in “Toril Stars: Ana Uy, Ben Go”.
import-doubts = In { $count ->
        [one] one name
       *[other] { $count } names
    } the surname could come first or last, so the public would see only initials.
import-say-order = Say which comes first, or type the name in public.
import-marked = Rows to look at
import-leave-it = Leave it out
import-an-entrant = An entrant
import-exception-hint = It lets in every row that is against a rule and is not left out. The reason stays private.
import-again = Check again
import-caption = The entrants in the list
import-leave = Leave out
import-is-listed = Already on the list
import-check-this = Check this
import-shown = These are { $shown } of { $all }.
import-skipped-rows = Skipped rows
import-was-waiting = From the waiting list
import-reading = How it is read
import-sheet-goes = The sheet “{ $sheet }” goes to
import-goes = “{ $text }” goes to
import-nowhere = Nowhere: leave it out
import-choose-division = Choose a division
import-date-is = A date such as 03/04/2012 is
import-as-shown = As the list shows
import-month-first = March 4: the month comes first
import-day-first = 3 April: the day comes first
import-name-has = A name with no comma has
import-surname-first = The surname first
import-given-first = The first name first
import-columns-of = The columns of “{ $sheet }”
import-under-row = Under row { $row }
import-empty-cell = An empty cell among the delegations means
import-one-above = The one above
import-headings-row = The headings are in row
import-headings-hint = Empty if there are none.
import-between = Between the columns
import-comma = A comma
import-semicolon = A semicolon
import-tab = A tab
import-nothing = Nothing: each line is one name
export-draw = A draw
export-draw-count = A draw, { $score }
export-flagged = Fails its replay
import-bar = A bar, |
import-row-number = Row
import-the-columns = The columns
import-column-number = Column { $number }

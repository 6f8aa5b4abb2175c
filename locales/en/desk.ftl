## Tabs, and words that many pages have

nav-menu = Menu
nav-pages = Pages of this tab
tab-today = Today
tab-people = People
tab-print = Print and share
tab-sign-ups = Sign-ups
tab-details = Details
tab-look = Look
tab-list = List
tab-format = Format
settings = Settings
entrants = Entrants
officials = Officials
share = Share
export = Export
timetable = Timetable
awards = Awards
withdrawals = Withdrawals
save = Save
open = Open
manage = Manage
change = Change
choose = Choose…
none = None
field-name = Name
field-reason = Reason
removed = Removed
no-divisions = There is no division yet.

## Today

step-played = { $played } of { $matches } played
step-sign-ups = See the sign-ups
step-tie = Settle a tie
step-champion = Champion: { $name }
step-finished = Finished
today-no-show = Somebody has not come to table { $table }.
today-draft = This is a draft, which only officials can see.
publish = Publish
today-add-tables = Add tables
today-stale-cards = The address on the table cards does not reach this computer now. See Table cards.
today-restored = Restored from a backup on { $restored }. Enter again every result since { $changed }.
calling-pause = Pause calling
calling-resume = Call automatically

## Tables and times

tables-how-many = How many tables?
tables-how-many-hint = A team match takes one table for all its boards. Leave it empty to do without.
tables-automatic = Call matches automatically
tables-automatic-hint = As soon as a table and both players are free, and their round has started. Otherwise you call each from Today.
tables-no-show = Minutes to come to the table
tables-no-show-hint = After that you are offered the forfeit. It is never entered by itself.
tables-special = Special tables
table-fix = Keep an entrant at one table
table-fix-hint = For a wheelchair, say. It holds in all their divisions, and the public is not told.
table-fix-do = Keep them there
table-pin = Play a match at one table
table-pin-hint = The final on the stage, say. A player's own table comes first.
table-pin-do = Play it there
table-close = Take a table out of use
table-close-do = Take it out of use
table-rule-closed = Table { $table } is out of use.
table-rule-fixed = { $name } always plays at table { $table }.
table-rule-pinned = { $division }: { $match } is played at table { $table }.
timetable-none = No times are set.
timetable-set = Set the times
times-starts = Starts
times-minutes = Minutes
times-none = The rounds are listed here once the pairings are made.
times-lead = Both are optional. A round is not called automatically before its start, which is in the time of { $zone }. A limit runs from when play starts at each table; the scorer is told when it is up.

## Table cards and officials

cards-are = A card lets a volunteer score one table, with no account. It belongs to the first phone that uses it; any other needs an arbiter's approval.
cards-need-tables = Say how many tables there are first.
cards-stale = The cards were printed with { $address }, which does not reach this computer now. Print them again with an address that does; their codes stay the same.
cards-address = The address that phones open
cards-make = Make the cards to print
card-reissue = Reissue
revoke = Revoke
holder-scoring = scoring
holder-waiting = waiting for approval
holder-refused = not let in
card-unused = No phone has used its card yet.
card-none = It has no card.
officials-none = Nobody is appointed yet. Administrators can run the event alone; appoint others to share the work.
role = Role
dismiss = Dismiss
appoint-title = Appoint an official
appoint = Appoint
appoint-again = To change an official's role, appoint them again.
role-scorer-is = Enters results.
role-arbiter-is = Also corrects results and rules on doubtful games.
role-organiser-is = Also registers, pairs, publishes and appoints.
appoint-password = Their first password
appoint-password-hint = At least 8 characters. Leave it empty if they already have an account.

## Sharing, exports and the look

share-draft = The event is a draft. Publish it before you share any of this.
share-link = The link
share-screen = Open it on the projector and press Full screen. It then runs by itself.
share-pictures = Pictures
share-screen-open = Open the big screen
share-site = Results that outlive this computer
share-site-is = Every public page in three languages, with the replays and the archive. Unzip it and open index.html, or put the files on any web host. A large event can take a minute to prepare.
share-site-download = Download the static site
share-embed = Embed in another site
share-embed-how = Paste one of these into a page. Its readers must be able to reach this server. For Filipino or Cebuano, put /fil or /ceb before /embed.
share-embed-matches = Bracket or matches
only-this-computer = Phones cannot reach this computer yet.
connect-ask = Ask an administrator to connect phones.
export-workbook = Excel workbook
export-records = Records
export-whole = The whole event
export-lead = The workbook has the entrants, the matches and the standings, and each is also a CSV file. Records is one text file with the moves of every recorded game.
export-private = Keep the workbook and the list of entrants private: they hold any birth dates and contacts, and the full names of the young. Matches, standings and records hold only what is public.
look-title = What the public sees
look-announcements-hint = One on each line. They show on the event's page and the big screen.
look-colour = Accent colour
look-colour-hint = It is made darker or lighter where text would be hard to read.
look-places = Points for each place (optional)
look-places-hint = Such as 10, 7, 5, 3. Without them the tally goes by gold medals.
look-table = Table to feature on the big screen (optional)
look-table-hint = Otherwise it shows the first whose game is being recorded.
look-internet = Address on the internet (optional)
look-internet-hint = Of this server, or of the folder where you put the static site: the one whose links you share. Link previews need it to show their picture.
logo = Logo
logo-file = A picture
logo-hint = PNG, JPEG or WebP, up to 1 MiB. Every phone loads it, so smaller is better.
upload = Upload
logo-remove = Remove the logo

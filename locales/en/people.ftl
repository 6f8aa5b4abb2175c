# Who may enter.

gender-none = Not given
gender-female = Female
gender-male = Male
gender-other = Other
limit-gender = { $gender } players only
limit-ages = Aged { $least } to { $most } on { $date }
limit-min-age = Aged { $least } or over on { $date }
limit-max-age = Aged { $most } or under on { $date }
limit-breached = { $name } is outside this division's limit: { $limit }.
limit-needs-exception = { $breach } To let them in all the same, give a reason of at most 500 characters.
limit-quota = At most { $most } from each delegation
limit-quota-full = { $delegation } already has as many entrants as a delegation may: { $most }.
limit-cap = The division is full: its cap is { $cap }.
limit-no-birth = The birth date of { $name } is not known, and the division has an age limit.
limit-no-gender = The gender of { $name } is not known, and the division is for one only.
limit-known = They are on the list already.
settings-age-order = The oldest age is below the youngest.
settings-age-date = Say on which day ages are counted.
birth-unreadable = “{ $found }” is not a birth date. Write it as 13 Apr 2012 or 2012-04-13.
birth-ambiguous = In “{ $found }” the day or the month could come first. Write it as 13 Apr 2012 or 2012-04-13.
birth-impossible = The birth date { $date } cannot be right. Check the year.
entrant-known = { $name } is already registered.
entrant-known-withdrawn = { $name } is already registered, and has withdrawn.
entrant-perhaps = { $name } may be { $other }. Say whether it is the same person.
log-exception = Let { $name } in, as an exception to the division's limits.
log-short-names = Gave short public names.
log-anonymised = Anonymised a player.

# The sign-up form.

sign-up = Sign up
sign-up-for = Sign up for { $division }
sign-up-tile = Sign up here
sign-up-opens = Sign-up opens on { $time }.
sign-up-closes = Sign-up closes on { $time }.
sign-up-closed = Sign-up is closed. Ask the organiser if there is still room.
sign-up-closes-early = It must close after it opens.
sign-up-places = Places left: { $count }.
sign-up-full = It is full, but you can join the waiting list. Ahead of you: { $count }.
sign-up-name = Player's name
sign-up-name-hint = First name, then surname.
sign-up-team = Team's name
sign-up-delegation = Barangay, school or club (optional)
sign-up-delegation-hint = Whom you play for.
sign-up-members = Players, in board order
sign-up-reserve = Reserve { $number } (optional)
sign-up-contact = Phone or e-mail (optional)
sign-up-contact-hint = So that the organiser can reach you. For a child, give a parent's or a teacher's.
sign-up-public = What will be public
sign-up-public-open = Anyone can see each player's name, whom they play for, their games and their rating.
sign-up-public-youth = Anyone can see each player's first name and initial (Maria S.), whom they play for, and their games. Only officials see full names.
sign-up-private = Only the organiser sees a birth date, a gender or a contact.
sign-up-approval = The organiser approves each sign-up.
sign-up-join = Join the waiting list
sign-up-short-team = A team needs at least { $count } players.
sign-up-needs-birth = Give the birth date of { $name }.
sign-up-needs-gender = Give the gender of { $name }.
sign-up-outside = { $breach } Only the organiser can make an exception.
sign-up-ask-arbiter = Other results now rest on your matches. Ask an arbiter to withdraw you.
sign-up-public-name = Name in public (optional)
sign-up-public-hint = Leave it empty for the first name and an initial.
sign-up-public-proposed = Leave it empty, and the public sees “{ $name }”.
sign-up-public-show = Show the name in public
sign-up-whole-name = Anyone can read the name in public, so leave the surname out of it.
poster = Sign-up poster
poster-scan = Point your phone's camera here, or type this into its browser:

# The private page of one who has signed up.

own-title = Your sign-up
own-registered = You have a place in { $division }.
own-public = Your name in public: { $name }
own-matches = Your matches
own-pending = The organiser has yet to approve your sign-up. Come back to this page to see.
own-waiting = You are number { $place } on the waiting list. You move up by yourself when a place comes free; come back to this page to see.
own-too-late = The pairings were made before you got a place. Ask the organiser whether you can still join.
own-withdrawn = You have withdrawn, or the organiser has left you out. To come back, ask the organiser.
own-refused = You do not have a place. Ask the organiser why.
own-keep = Keep this link
own-keep-how = Bookmark it or take a screenshot, since nothing is sent to you. Anyone who has it can withdraw you.
own-withdraw = Withdraw
own-withdraw-lead = Your place goes to the next in line.
own-withdraw-drawn = Your results so far stand, and your remaining matches go to your opponents.
own-withdraw-confirm = Yes, withdraw
own-another = Sign up someone else
own-lapsed = This link is no longer in use. Ask the organiser how the sign-up stands.

# Check-in.

check-in = Check-in
check-in-search = Name or delegation
check-in-absent = Only those not here yet
check-in-count = { $present } of { $all } here
check-in-empty = Nobody is registered yet.
check-in-delegations = A whole delegation
check-in-all = Check in all
check-in-here = Here
check-in-tap = Check in
check-in-everyone = Check everyone in
check-in-clear = Clear all, for a new day
check-in-withdrawn = Withdrawn, or left out of the pairings. An arbiter can bring them back.
check-in-reinstate = Reinstate
walk-in-add = Add a walk-in.
walk-in-ask = The organiser can add a walk-in.
search = Search
found-nobody = Nobody is found.
found-count = Found: { $count }
found-more = And { $count } more. Search to find them.

# Bulk actions, and undoing them.

bulk-registered = { $count } registered from a list.
bulk-seeded = Seeds changed: { $count }.
bulk-checked-in = Checked in together, counting each division entered: { $count }.
bulk-checked-out = Check-ins cleared: { $count }.
bulk-approved = { $count } approved together.
bulk-withdrawn = { $count } withdrawn together.
bulk-left-out = { $count } left out of the pairings for not checking in.
bulk-renamed = { $from } was changed to { $to }.
undone = Undone: { $action }
undone-already = That has been undone already.

# Players and ratings.

player = Player
opponent = Opponent
player-page = All their events, and rating
player-outings = Events and games
player-in-play = In play
player-no-games = No games yet.
head-to-head = Head to head
rating = Rating
rating-in = { $game } rating
provisional = Provisional
tally = Won { $won }, tied { $drawn }, lost { $lost }
rankings = Rankings
ranking-empty = Nobody has a rating in this game yet.
ranking-higher = Higher
ranking-lower = Lower
ranking-how = These are Glicko-2 ratings, from every game played in the events published here. Everyone starts at 1500. The ± figure shrinks as a rating grows surer, and a ? marks one that rests on fewer than { $games } games.
anonymous = Anonymous { $number }
seed-no-ratings = Nobody here has a rating yet. Ratings come from games played in published events.

merge-anonymised = An anonymised player cannot be merged.
merge-played = These two have played each other, so they are two people.
merge-births = These two have different birth dates. If one is a slip, correct it first.
known-entrant = { $name }, who is registered
known-withdrawn = { $name }, who has withdrawn
known-waiting = { $name }, who has signed up and is waiting
known-row = the one in row { $row }
unplaced = Signed up, with no place: { $count }
unplaced-waiting = Number { $place } on the waiting list
unplaced-pending = Awaits approval
unplaced-how = If an entrant has not come, give their place to one who is here. You can then leave the absent out of the pairings.
unplaced-ask = The organiser can give them a place.
erase-unfinished = It is gone from every page, but a copy is still in the database's log, because something else is reading the database. Wait for any backup to end, close other programs that have it open, and erase again.
youth-off = Everyone would then see these entrants' full names, and all that officials have typed about their results. Tick the box if you mean that.
move-elsewhere = Choose another division of the same event.
move-has-result = { $name } has begun to play here, and cannot be moved. Withdraw them, and register them in the other division.
move-anonymised = Someone who is anonymised cannot be moved.
move-teams = One of the two divisions is for teams, and the other is not.
move-in-full = { $division } is not marked as being for children, so the public would see the full name. Tick the box if you mean that.
delegation-nothing = “{ $name }” means no delegation. Give a name.
delegation-unknown = No entrant is of { $name } now. Choose again.
delegation-twin = Both have a { $name } in { $division }. If it is one entrant, remove one; if not, change a name. Then try again.

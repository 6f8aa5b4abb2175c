## A division's list

entrants-ready = Is everyone on the list?
entrants-none = Nobody is registered yet.
entrants-once-paired = To seed entrants or remove one:
entrants-seem-young = There seem to be children here, and the public sees full names. For short ones, tick:
entrants-double = One person, registered twice?
in-public = In public
in-public-as = In public: { $name }
in-public-check = Check the name in public
child-elsewhere = Also in a children's division, and named in full here
exception = Exception
seeds-show = Seed the strongest
seed-of = Seed of { $name }
seed-number = Seed { $number }
seeds-how = Number the strongest 1, 2, 3… to keep them apart until the last rounds. Equal seeds are ordered by lots.
seeds-save = Save the seeds
seeds-by-rating = Seed by rating
entrant-edit = Edit the details
entrant-move = Move to another division
register = Register
register-import = Import a spreadsheet
register-teams = A list of teams
register-teams-hint = One on each line, with its members in board order. As in: Toril Stars: Ana, Ben, Carla
register-comma = A comma comes before the delegation
register-comma-teams = As in: Stars, Toril High School: Ana, Ben, Carla. Otherwise a team stands for itself in the medal tally.
register-names = A list of names
register-names-hint = One on each line. Two columns from a spreadsheet give the name and the delegation.
register-list = Register the list
register-one = Or one name
late-title = A late entrant
late-half = Give ½ for each round missed
late-half-hint = Otherwise they score 0.
late-play = Play whoever has the bye in this round
late-play-hint = Otherwise they start in the next round. No other table changes.
late-joins-group = They join a group with an odd number of players, and play whoever would have sat out each round.
late-takes-bye = They take the place of a bye.
walk-in = A walk-in
walk-in-do = Register and check in
walk-in-late = Once a division is paired they join it as a late entrant.
has-limits = has limits

## One entrant

entrant-title = Edit an entrant
entrant-delegation = Delegation (optional)
entrant-delegation-hint = Their barangay, school or tribe.
members = Members
members-hint-limits = One on each line, in board order, with any reserves last. As in: Ana Uy; 13 Apr 2012; F
members-hint = One on each line, in board order, with any reserves last.
entrant-private = Private details (optional)
entrant-public-team = Name in public (optional)
entrant-public-team-hint = A team goes by its own name, unless that is a child's.
entrant-public = Name in public
entrant-public-hint = Empty it, and a first name and an initial are proposed again.
entrant-exception = An exception was made: { $reason }
entrant-seed = Seed (optional)
member-correct-youth = Correct a member's name, or their name in public
member-correct = Correct a member's name
member-correct-hint = The games that they have played stay theirs. To put someone else in the team, change Members above.
member-numbered = Member { $number }
entrant-late = They came late
move-hint = All their details go with them.
move-withdraws = They are paired in this division, so here they are withdrawn and their opponents walk over.
move-show-full = Show their full name to the public
move = Move
entrant-remove = Remove this entrant
same-question = Is it the same person?
same-yes = Yes, the same person
same-yes-hint = They keep their place, and any new details are added.
same-no = No, another person
same-no-hint = If the name is spelled the same, it gets a number after it.
same-person = The same person
another-person = Another person
exception-reason = Reason for an exception
exception-hint = The public log says that you made one. The reason stays private.
give-place = Give a place

## Withdrawals and penalties

reinstate = Reinstate
withdraw = Withdraw
reinstate-is = Their walkovers become matches to play again. If later results rest on those, you will be asked first.
disqualify-instead = Disqualify instead
withdraw-is = Their results so far stand, and their remaining matches become walkovers.
disqualify-is = Disqualifying also takes away their place. Both can be undone.
disqualify = Disqualify
penalty-points-title = Penalty points
penalty-lift = Give all their points back
penalty-how-many = Points to take
penalty-hint = Such as 1 or 0.5. The standings show it, and their opponents' tie-breaks do not change.
penalty-private = Only arbiters and organisers can read it.
penalty-take = Take the points

## Delegations

delegations-change = Rename or merge delegations
delegations-none = No entrant has a school, barangay or club yet. Give them one under their division's Entrants.
delegation-rename = Rename or merge
delegation-new-name = Its new name
delegation-merge-hint = To merge it into another, give that one's name. Their medals are then counted together.

## Sign-ups

sign-ups-on = Sign-up is open
sign-ups-off = Sign-up is off
sign-ups-closed = Sign-up is closed
sign-ups-turn-on-is = Turn it on, and entrants can register themselves on their phones.
sign-ups-paired = The pairings are made, so sign-up is closed.
sign-ups-draft = Nobody can sign up while the event is a draft.
sign-ups-passed = Its closing time has passed.
to-approve = { $count } to approve
on-waiting-list = { $count } on the waiting list
sign-ups-moves-up = The first moves up by itself when a place comes free.
sign-ups-may-be = This may be { $name }.
sign-ups-reinstate = The same person: reinstate
sign-ups-admit = Register now
sign-ups-repeat = A repeat
sign-ups-refused = Refused
sign-ups-after-all = Approve after all
sign-ups-approve-all = Approve all
sign-ups-link = New private link
sign-ups-erase = Erase for good
erase-again = Erase again
sign-ups-first = These are the first { $shown } of { $all }.
sign-ups-exception = Register as an exception
sign-ups-registered = Registered
sign-ups-cap = at most { $cap }
sign-ups-by-form = { $count } came through the form
sign-ups-lost-link = For one who has lost their link, make a new one and let them scan it. The old one then stops working.
sign-ups-gone = { $count } refused or withdrawn
sign-ups-qr = A QR code of the sign-up form
sign-ups-poster = Print a poster
sign-ups-form = The form
sign-ups-opens = Opens (optional)
sign-ups-closes = Closes (optional)
sign-ups-closes-hint = It always closes when the pairings are made.
sign-ups-most = Most entrants (optional)
sign-ups-most-hint = Those who come later join a waiting list.
sign-ups-approval = I approve each sign-up
sign-ups-turn-off = Turn sign-up off
sign-ups-turn-on = Turn sign-up on
sign-ups-limits = Limit the age, the gender or the entrants from one delegation

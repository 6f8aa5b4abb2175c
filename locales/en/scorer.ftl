## Signing in

sign-in = Sign in
sign-out = Sign out
sign-in-lead = For officials. Following an event needs no account.
sign-in-name = Name
sign-in-password = Password
sign-in-needs-set-up = There is no administrator yet. Open the set-up link that Sungkahan printed when it started.
sign-in-forgotten = Forgotten your password? An administrator can reset it under Accounts, or on the computer that runs Sungkahan with
signed-out-meanwhile = You were signed out. Sign in to carry on; what you typed is kept.
resend-title = You are signed in again
resend-lead = The form that you sent while signed out has not been saved yet.
resend-stale = This is not saved yet
resend = Send it again
password-current = Current password
password-new = New password
password-hint = At least 8 characters.
password-changed = Your password is changed.

## The desk

desk = Desk
desk-empty = You have no role in any event yet. Ask its organiser to appoint you.
your-events = Your events
nav-account = Account
nav-public = Public pages
nav-accounts = Accounts
nav-password = Change password
public-page = Public page
preview-page = Preview
draft = Draft
still-a-draft = This event is still a draft, so the public cannot see it.
role-scorer = Scorer
role-arbiter = Arbiter
role-organiser = Organiser
queue = Needs an arbiter
next-tap = Tap the winner.
next-open = Open a match to enter its games.
next-draw = Every match so far is played.
title-is-shared = First place is shared. You can settle it by a play-off or by lots.
next-held = An arbiter must confirm or settle a game before play goes on.
next-finished = Every match is over. Open one to correct it.

## Entering a game

results = Results
count-or-moves = Count or moves
card-details = count, moves…
tap-wins = wins
entered = { $result }.
entered-game = { $game }: { $result }.
undo = Undo
back-to-matches = All matches
match-nothing-to-enter = There is nothing to enter for this match now.
sheet-title = { $game }: enter the result
sheet-set-up = Set the board up like this. Crossed pits are burnt.
sheet-needs-count = With burnt houses every game needs its full count, or all its moves.
team-forfeit = A whole team is absent
board-enter = Enter
line-ups = Line-ups
line-up-save = Save this line-up
line-up-saved = The line-up is saved.
line-up-no-roster = This team has no members yet. An organiser can add them under Entrants.
sheet-winner = Who won?
sheet-winner-hint = The winner, the count or the moves: any one is enough.
sheet-draw = A tie
sheet-work-it-out = Go by the count or the moves
sheet-count = The count (optional)
sheet-count-needed = The count
sheet-count-hint = The two add up to { $total }.
sheet-partial = Keep it as a partial count
sheet-moves = The moves (optional)
sheet-moves-sungka = Each turn is S or N and the pits lifted, such as: S1-{ $pit } & N1-{ $pit }  N3-2-3  S{ $pit }-{ $pit }-3. Pit { $pits } is beside its owner's store; & joins a first turn played by both at once.
sheet-moves-katra = Each turn is S or N and the hole lifted, with cw or ccw on each player's first move, such as: Sf3ccw  Nb3cw  Sb4.
sheet-south = Which way did they sit?
sheet-unplayed = Forfeit, resignation or disqualification
concede-absent = { $name } is absent
concede-resigned = { $name } resigned
concede-disqualified = { $name } is disqualified
concede-both-absent = Both are absent
save-result = Save the result
save-as-flagged = Save anyway, flagged
save-as-held = Save anyway, held
entry-saved = Saved. { $result }.
warning-title = Check this before it is saved
warning-if-saved = If you save it as it is:
warning-choice = Fix it below and save again, or save it anyway.

## Changing a result

entry-change = Correct or remove
entry-no-longer-stands = That entry has been replaced or voided. Here is the match as it stands.
entry-removed = The result is removed.
change-title = { $game }: change the result
entry-as-it-stands = As it stands
correct-title = Correct it
save-correction = Save the correction
reason = Reason for the correction
reason-hint = The public can read it.
reason-mistake = Entered by mistake.
reason-miscopied = A move was copied wrongly.
reason-recounted = The shells were counted again.
reason-added = The count or the moves were added.
reason-swapped = Two entrants changed places in the draw.
reason-withdrawn = An entrant withdrew.
reason-reinstated = An entrant was reinstated.
reason-late-entry = A late entrant took the place of a bye.
reason-line-up = The line-up was changed.
reason-hint-youth = These are children, so only officials can read your own words.
remove-title = Remove this result
remove-lead = The game goes back to having no result. The entry stays in the match's history.
remove-reason = Reason for removing it
voiding-title = This voids other results
voiding-lead = After this change, { $count ->
        [one] one result no longer has a place
       *[other] { $count } results no longer have a place
    }, because the players do not meet or the game is not needed:
voiding-note = A voided result stays in its match's history, but never counts again. Nothing has changed yet.
voiding-confirm = Void { $count ->
        [one] it
       *[other] them
    } and save
voiding-cancel = Change nothing
sheet-add-moves = Add the moves
sheet-unsaved = What you typed, which is not saved
stopping-title = This stops a recording
stopping-lead = A phone is recording this now, and could not go on:
stopping-note = Its moves would not be part of any result. They are kept, and the phone goes on if you undo this. Nothing has changed yet.
stopping-confirm = Stop the recording and go on
recording-of = { $one } against { $other }, recorded by { $user }. Taps so far: { $count }.
opening-title = The board after a raced opening
opening-hint = As on the scoresheet: for each side, pits 1 to { $pits } and then the store. The moves start from there.
opening-row = Give { $count } numbers: each pit in order, and then the store.
opening-total = That board has { $found } shells, and should have { $total }. Check both rows against the sheet.
opening-no-moves = Type the moves that followed, or leave the board after the opening empty.
medal-is-shared = A medal is shared. You can settle it by a play-off or by lots.
seeding-outdated = A correction has changed the order of those who went on, so the seeding of this stage no longer follows from it.
draw-again = Pair again
disqualify-match = From this match only
disqualify-division = From the whole division
disqualify-hint = From the match, they keep their place and any medal. From the division, they get neither and play no more; only an arbiter can do that.
entry-saved-expelled = { $saved } They are out of the division. Withdrawals can reinstate them.
stopping-for-good = This cannot be undone, and its moves will be lost, even if the same two are paired again. Nothing has changed yet.
seat-south = { $name } is S
sheet-south-by-name = Who is S in the moves?
record-south = Whose row is at the bottom of your screen?

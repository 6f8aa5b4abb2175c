## The desk and the tables

tables = Tables
table = Table { $table }
table-free = Free
table-empty = No match is at this table now. The next one appears here by itself.
table-held = The last game waits to be confirmed or ruled on.
table-last = The last match here
ready-title = Ready to play
call = Call
call-table = Table
call-made = Called to table { $table }.
call-sent-back = The table is free. The match waits until you call it.
call-started = The match has started.
send-back = Free the table
enter-result = Enter the result
enter-result-only = Enter only the result
both-here = Both are here
called-at = Called at { $time }
playing-for = Playing for { $count } min
being-recorded = Recording
countdown-no-show = Forfeit possible in:
countdown-time = Time left:
time-is-up = Time is up
no-show = Time is up, and someone has not come. Is it a forfeit?
wait-until = Its round starts { $time }.
wait-sent-back = It was taken off its table, and is called only by hand.
wait-begun = It is being recorded, though it was not called to a table.
wait-day = The event starts on { $date }.
wait-table = It waits for table { $table }.
wait-table-closed = It is kept to table { $table }, which is out of use. Call it by hand.
busy-at-table = { $name } is playing at table { $table } ({ $division }).
busy-in-match = { $name } is playing in { $division }, { $match }.
round-starts-for = { $time }, { $minutes } min
round-for = { $minutes } min
summon = Call the arbiter
summon-cancel = The arbiter is no longer needed
summon-sent = The desk has been told that you need the arbiter.
summon-failed = That call did not reach the desk. Try again, raise your hand, or send someone.
summon-answered = The call for the arbiter is cleared.
summoned = Arbiter called
summoned-by = { $user } asked at { $time }.
summons = The arbiter is needed.
summons-at = The arbiter is needed at table { $table }.
summons-answer = Seen to

## A second official

rule-confirmed = A second official confirms each result
mark-unconfirmed = To be confirmed
doubt-unconfirmed = It counts once a second official has confirmed it.
confirm = Confirm this result
entry-confirmed = Confirmed. { $result }.
entry-confirmed-by = Confirmed by { $user }, { $time }.
log-confirmed = Confirmed { $summary }.

## Table cards

cards-title = Table cards
cards-lead = Cut them out, and hand each to its table's scorer. Keep spare cards out of sight: an unused one goes to the first phone that scans it.
cards-none = There are no cards yet. Make them first.
card-scan = Scorer: scan this with your camera.
card-or = Or open this address and type the code:
card-have = I have a table card
card-title = Table card
card-code = The code on the card
card-code-hint = Eight letters and digits.
go-on = Go on
card-lead = Thank you for scoring. This phone will enter the games of this table.
card-held = Another phone already has this card. Give your name, and the desk will be asked to let this one in.
card-moved = The laptop's address has changed. The taps that were sent are safe.
card-resume = Go on as { $name }
card-resumed-already = Another phone has gone on under that name. Give your own.
card-name = Your name
card-name-hint = It is shown beside each result that you enter.
volunteer-name = { $name } (volunteer)
card-take = Score this table
card-waiting = The desk has been asked to approve this phone. This page goes on by itself when it does.
card-refused = The desk has not let this phone score this table. Ask there.
phone-knocks = { $name } asks to score table { $table } from another phone. Approve only someone whom you know to be there.
phone-approve = Approve
phone-refuse = Refuse
phone-approved = That phone can score its table.
phone-refused = That phone cannot score its table.
log-seated = Made { $name } the scorer of table { $table }, by its card.

## Paper results

paper-title = Paper results
paper-lead = No mouse is needed: the number, Enter, the first count, Tab, the second, Enter.
paper-number = Match number
paper-number-hint = For a team match, add the board: 12/2.
paper-moves-hint = All on one line.
paper-other = Another match
paper-letters = Type both counts; or one letter under a name: w won, t tied, a was absent, r resigned.
paper-unknown = This division has no match { $found }.
paper-not-due = Match { $found } has no game to enter now.
paper-entered = That is already entered. { $summary }. To change it, open the match.

## Refusals

needs-own-table = Your card is for table { $table } alone, and this is not one of its matches.
table-in-use = Table { $table } has a match at it. Free it first.
table-not-free = Table { $table } is not free. Choose another.
call-being-recorded = That match is being recorded, so it keeps its table. Finish or discard the recording first.
paper-unclear = That is neither two counts nor a letter that fits.
paper-being-recorded = This game is being recorded on a phone right now. Is this the right match?
paper-repeated = This may be a slip that is already entered. { $summary }.
paper-another-game = It is another game with the same result
entry-saved-unconfirmed = Saved, and waiting for a second official. { $result }.
tables-all-taken = Every table is taken.
call-not-due = That match has no game to play now.
form-moment = “{ $found }” is not a date and time. Write it as 2027-08-21 14:30.
card-address = Give the address alone, such as 192.168.1.20:8080.
card-unknown = That is not the code of a valid card. Check it, or ask the desk for a new card.
card-gone = That card has been revoked.
card-too-many = Several phones are already waiting for this card. Ask at the desk.
confirm-not-needed = This entry does not wait for a second official.
confirm-own = Another official must confirm what you entered.
match-is-unconfirmed = A game of this match waits for a second official to confirm it.
table-mend = See it, or correct it
table-closed = Out of use
table-not-in-use = This table is no longer in use, so no match will come to it. Ask at the desk where you are needed.
table-interrupted = An earlier result was changed while they played. The table is kept for them until it is entered again.
table-unknown = This event has no table { $table }.
card-back = Back to table { $table }
card-another = Use another card
card-lost = This phone no longer scores that table. Ask at the desk for a new card.

desk-step-division = A division is a group of players who compete for one title.
desk-add-division = Add a division
desk-register = Register entrants
desk-step-call = Call the ready matches to the free tables.
desk-enter = Enter results
desk-step-wait = Waits for the organiser.
desk-step-finished = Every division is finished.

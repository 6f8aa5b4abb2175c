## Any request

error-no-token = This needs a valid token. Make one with “sungkahan token create NAME”, and send it as “Authorization: Bearer TOKEN”.
error-not-found = There is nothing at this address. It may be mistyped, removed, or part of an event that is not published yet.
error-method = This address does not take that kind of request.
error-cross-site = This form was sent from another site, so nothing was changed. Open the page in Sungkahan and send it from there.
error-other-host = Open Sungkahan by this computer's address or its own name. To use another name, start it with --listen.
error-form-token = This form was made before this browser last signed in or out, so nothing was changed. If you meant to send it, send it again. Cookies must be allowed.
error-too-large = A request can be at most { $limit } MiB. Send less at a time.
error-cut-off = The request did not arrive whole. Send it again.
error-throttled = Too many tries from this connection. Try again in { $seconds } s.
error-internal = Sungkahan could not finish that, and changed nothing. Try again; if it keeps failing, the log file beside the database says why.
error-doubtful = This game would be flagged or held.
error-would-void = This change would void { $count ->
        [one] a later result
       *[other] { $count } later results
    }.
needs-scorer = Only this event's officials can do that. Ask its organiser to appoint you.
needs-arbiter = Only an arbiter or organiser of this event can do that.
needs-organiser = Only an organiser of this event can do that.
needs-administrator = Only an administrator can do that.

## Forms

form-not-saved = Nothing was changed.
form-number = “{ $found }” is not a number that fits here. Use digits only.
form-date = “{ $found }” is not a date. Write it as year-month-day, such as 2027-08-21.
form-time-zone = “{ $found }” is not a time zone. Use a name such as Asia/Manila.
form-choose = Choose one of the options.
form-both-counts = Enter both counts, or leave both empty.
name-missing = Enter a name.
reason-missing = Give a reason.
too-long = This is { $length } characters long. Shorten it to { $limit } or fewer.

## Accounts

set-up-wrong-link = This is not the current set-up link. Use the one that Sungkahan printed when it last started.
set-up-done = This set-up link has been used. Sign in at the desk.
sign-in-wrong = That name and password do not match. Check both and try again.
password-length = A password needs { $least } to { $most } characters.
password-wrong = That is not your current password.
account-exists = There is already an account named { $name }. Choose another name.
account-unknown = There is no account named { $name }. Check the spelling.
account-own = Only another administrator can change your own account.
account-gone = That account has been removed already.
official-has-account = { $name } already has an account. Leave the password empty to appoint them, or use another name for another person.
official-needs-password = { $name } has no account yet. Choose a first password for them.
official-own-role = You cannot give up your own role. Ask another organiser or an administrator.

## Events, divisions and entrants

event-no-start = Enter the first day too.
event-ends-early = The last day cannot come before the first.
event-is-drawn = { $division } is paired. Take its pairings back first, or make the event a draft to hide it.
settings-range = This must be a number from 1 to { $limit }.
settings-stage-count = A division has 1 to { $limit } stages.
settings-places = A knockout plays out 2, 4, 6 or 8 places.
settings-burnt-katra = Burnt houses belong to Sungka. Turn them off, or change the game.
settings-burnt-single = A burnt-house series needs at least two games. Say how many it may have at most.
misfit-too-few-go-on = Pairing needs at least two entrants, and only one would reach this stage. Let more go on, or remove the stage.
settings-knockout-last = A knockout has to be the last stage. Remove the stage after it, or change this format.
settings-no-advance = Say how many go on to the next stage.
settings-tiebreak = { $tiebreak } cannot be used here. Each tie-break can be named once, Buchholz is only for a Swiss, and board points are only for teams.
misfit-too-few = Pairing needs at least two entrants, and this would have { $count }. Register more first.
misfit-groups = { $count } entrants cannot fill { $groups } groups of at least two. Use fewer groups.
misfit-group-size = A group would have { $count } entrants, and the limit is { $limit }. Use more groups, or a Swiss.
misfit-matches = This stage would have { $count } matches, and the limit is { $limit }. Use more groups or fewer rounds.
misfit-advance = { $advance } cannot go on from a group of { $count }. Let fewer go on, or use fewer groups.
misfit-rounds = { $rounds } rounds are more than the { $count } opponents that each entrant has. Use fewer rounds, or a round robin.
warn-short-team = { $name } has fewer members than the { $boards } boards. Edit the team to add them, or its games will not say who played.
warn-round-robin = With this many rounds for so few entrants, the last pairings will be forced and may be rematches. A round robin fits better.
division-rules-frozen = Results have been entered under the present rules, boards or match length, so those cannot change. Remove the results or take the pairings back first.
division-format-frozen = The pairings were made for the present format. Take the pairings back to change it.
division-stage-over = The next stage was paired from this one's rounds, tie-breaks and cut. Take those pairings back to change them.
division-rounds-paired = { $count } rounds are already paired. Take the last back first.
division-is-drawn = This division is paired. Take the pairings back first.
division-name-taken = This event already has a division called { $name }. Choose another name.
seed-range = A seed is a number from 1 to { $limit }, or empty.
entrant-twin = { $name } is already registered. If this is another person, add a middle initial or a delegation to tell them apart.
entrants-frozen = The pairings are made, so seeds are fixed and late entrants are added one at a time. Take the pairings back to do more.
entrant-is-drawn = An entrant who is paired cannot be removed. Withdraw them instead. Take the pairings back to remove them altogether.
late-no-bye = The bracket has no bye for a late entrant to take. Take the pairings back, register them, and pair again.
late-no-round = The last round is paired, so a late entrant would have no game. Add a round in the settings, or have them play whoever has the bye.
draw-sits-out = { $name } asked to sit this round out, so cannot be swapped. Take the round back to change that.
late-stage-over = The first stage is over, so nobody can join.
late-not-late = This entrant did not join a Swiss late, so there is nothing to change.
tick-someone = Tick at least one entrant.
roster-limit = A team can have at most { $limit } members.
roster-twin = { $name } is in this team twice. Remove one, or add an initial to tell them apart.
roster-no-teams = This division is for single players. Give it more than one board to have teams.
line-up-not-playing = Line-ups are for the two teams of a team match, once both are known.
line-up-members = Choose a different member of the team for each of up to { $count } boards. A short team fills its boards from board 1 down, and forfeits the rest.
entrants-limit = A division can have at most { $limit } entrants. Split it in two.
list-empty = Enter the names, one on each line.
list-too-short = A bracket needs at least two names, each on its own line.
list-line = Line { $line }: { $reason }
list-twin = { $name } is also on line { $first }. Remove one, or add a middle initial to tell them apart.
list-headings = Line { $line } looks like a heading. Say whether it is one.
list-two-columns = The second column could be the rest of each name. Say what the two columns are.
draw-nothing-left = Everything is paired, or withdrawals have left fewer than two entrants to pair. Take the pairings back to pair again, or reinstate someone.
draw-unplayed = { $count ->
        [one] 1 match is
       *[other] { $count } matches are
    } still to be played first.
draw-held = { $count ->
        [one] 1 match is
       *[other] { $count } matches are
    } held. An arbiter must settle that first, or in a Swiss may pair on the provisional results.
draw-tie = These are level across the cut: { $names }. Settle the tie by a play-off or by lots first.
draw-not-swiss = Pairings and byes can be given only for a Swiss round.
draw-not-in = { $name } is not in these pairings.
draw-named-twice = { $name } is named twice.
draw-left-out = { $name } has neither a pairing nor a bye. Name everyone once.
draw-differs = The pairings are no longer those that were previewed, because the options or the entrants changed. Check the new preview, then make them.
draw-overtaken = The division changed while the pairings were being worked out. Try again.
swap-not-latest = That page showed earlier pairings, so nobody was swapped. Choose again for these.
draw-not-latest = Those pairings have already been taken back.
pairing-not-two = Give each number to exactly two entrants; { $number } is given to { $count }.
swap-same = Choose two different entrants.
tie-not-open = Those entrants are not, or are no longer, an open tie. Name all who are level, and no others.
tie-places = Give each of those who are level a different place, or draw lots.

## Results

match-taken-back = The pairings that this match belonged to have been taken back.
match-not-ready = This match is still waiting for its players. Enter the earlier matches first.
match-not-played = This match is not played, because it has no two entrants.
match-is-held = A game of this match is held. An arbiter must correct it or rule on it first.
match-is-over = This match is over. To change it, correct one of its games.
match-next-game = The game to enter next in this match is game { $game }.
match-other-entrants = This match is now between { $one } and { $other }. Check that this is the right match.
match-boards = This match's boards are numbered from 1 to { $count }.
match-is-walkover = This match is a walkover, because an entrant has withdrawn. Reinstate them to play it.
match-conceded = The whole match was conceded. Remove that result, then enter the games board by board.
refused-needs-count = With burnt houses the next game is set up from this one's count. Enter the full count, or all the moves.
change-alters-qualifiers = This would change who went on to the next stage. Take that stage's pairings back first, make the change, and pair again.
game-number-zero = Games are numbered from 1.
concession-who = Name one entrant of this match, or for a forfeit both.
record-sides-swapped = The record says that { $name } sat { $side }. Change who sat South, or the record's names.
refused-nothing = Choose the winner, or enter the count or the moves.
refused-count-over = The count adds up to { $total }, but the game has only { $expected }. Count again.
refused-count-under = The count adds up to { $total }, not { $expected }. Count again, or keep it as a partial count if the game stopped early or a shell is lost.
refused-winner = The count contradicts the winner that was chosen. Correct one of them.
refused-winner-as-count = The count is of shells, not of games. To give only the winner, choose them and leave the count empty.
refused-result-tag = The record gives the result as { $claim }, South first, which contradicts the winner or count sent with it. Correct one of them, or check who sat South.
refused-unreadable = The record cannot be used. { $reason }
refused-unfinished = The moves stop before the winner is certain. Add the rest, or enter the winner or the count too.
entry-stale = { $user } has already entered this game: { $result }. If that is wrong, ask an arbiter to correct it.
entry-voided = That entry has been voided, so there is nothing to change. Enter the game afresh if it is due.
entry-of-other-game = Entry { $entry } does not belong to this game. Name the entry that stands for it.
change-not-own = Only an arbiter can change a result that someone else entered.
change-too-late = A scorer can change their own entry for { $minutes } minutes. Ask an arbiter.
change-bears-weight = Later results rest on this one, so only an arbiter can change it.
ruling-needs-count = With burnt houses a game needs a full count that agrees with its winner. Correct it with that count first.

## Disputes

ruling-not-needed = This game is not flagged, held or protested, so its result already stands.
ruling-needs-winner = This names no winner, so it cannot count. Choose “Correct it”, and say who won.
ruling-no-moves = This game has no record, so it can be replayed only from the start. Leave the move empty.
ruling-move-range = The record shows the board only up to move { $limit }. Choose a move from 1 to { $limit }.
ruling-inside-opening = That move is inside the simultaneous turn, which is played whole or not at all. Choose move 1, or one after that turn.
record-not-resumed = By ruling, this game goes on from move { $move }. Keep the moves before it, and who sat South, as they were.
protest-who = Choose one of the two who played this game.
protest-not-open = This protest is no longer open. The match shows what became of it.
statement-missing = Write down what the player says happened.
change-protested = This game is under protest, so only an arbiter can change it.
match-is-suspended = Play here is suspended until an arbiter has ruled on a protest.
draw-suspended = An arbiter has suspended play for a protest. It must be ruled on, or the suspension lifted, first.
form-claim = Write a count as 60-38, South first, or only the winner as 1-0, 0-1 or 1/2-1/2.
claim-differs = The record itself gives the result as { $claim }. Correct one of them, or leave this empty.

## The API

api-body = The body is not the JSON that this route takes: { $cause }.
api-field = { $field }: { $message }
api-would-void = { $message } { $results }. To agree, send it again with "void_later": true.
api-winner = The winner must be the id of south or of north, or "draw".
api-ending = Use forfeit, resignation or disqualification. A played game goes to the games route.
api-no-stage = This division's stages are numbered from 1 to { $count }.
api-true-or-false = Use true or false.
error-disk = The server's disk is full or cannot be written, so this was not saved. Have the organiser free some space, then send it again.
error-busy = The database is locked by another program, or very busy, so this was not saved. Send it again in a moment.
backup-foreign = The file is not a Sungkahan database.
backup-damaged = The file is damaged or cut short. Try an earlier backup.
backup-newer = The file was made by a newer or different version of Sungkahan. Install that version.
backup-not-fresh = This installation already has events. Stop it, and use the command sungkahan restore.
backup-file = Cannot use { $path }: { $cause }.
backup-folder = Give the whole path of another folder that exists on this computer, such as a USB stick.
backup-unmarked = { $path } is missing, or is not the stick that was chosen. Plug that one in, or save the second folder again under Backups.
sessions-others = Sign out on every other device
sessions-ended = You are now signed in only here.
backup-working = This is a working database, whose latest results may be in a file beside it. Choose a file from its backups folder, or copy its whole folder and use the command sungkahan restore.
backup-second = The copy on this computer is made, but not the one in the second folder. { $cause }
late-groups-full = Every group is full. Take the pairings back, register them, and pair again with more groups.
close-undrawn = Only a division that is paired can be closed.
division-is-closed = The division is closed. An organiser can reopen it on its Awards page.
bye-no-round = There is no Swiss round left to pair.
bye-round = Choose a round from { $first } to { $last }.
bye-kind = A booked bye is worth half a point or none.
not-in-stage = { $name } is not in this stage.
penalty-points = Give the points to take, from 0.5 to { $limit }, in steps of 0.5.
penalty-no-points = Points can be taken only in a round robin or a Swiss that is paired.
settings-change-medals = This changes the medals from { $before } to { $after }.
settings-undo-medals = This takes back the medals until more is played: { $before }.
board-is-empty = { $name } has nobody on this board, and so loses it. If someone played, put them in the line-up first.
refused-below-store = A count of { $found } cannot be right: that player's store began with { $store }.
penalty-stage-over = That penalty is of an earlier stage. Take the later stage's pairings back first.
request-id = For whoever runs the server, this request is:

look-announcements = There can be at most { $limit } announcements.
look-points = Give points for at most { $places } places, and at most { $limit } for each.
look-address = Give the whole address, starting with https:// or http://, and with no ? or #.
look-accent = Give a colour such as #a8214f.
look-logo = Choose a PNG, JPEG or WebP picture. An SVG is not taken, because it can carry a script.
site-is-draft = The event is a draft. Publish it at its desk first.

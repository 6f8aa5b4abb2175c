## Every page

tagline = Sungkahan · Results you can replay.
skip = Skip to the content
nav-site = Site
nav-crumbs = You are in
nav-division = Division
nav-draws = Stages and rounds
nav-desk = For officials
offline = No connection. This page may be out of date.
preview = This is a preview for officials. The public sees an event only once it is published.
date = { $day } { $month } { $year }
date-range = { $first } to { $last }
moment = { $date }, { $time }

## Events and divisions

home-title = Follow every game
home-lead = Brackets, standings and move-by-move replays of Sungka tournaments.
home-empty = No event is published yet. Organisers start one at the desk.
events = Events
event = Event
event-empty = The organisers have not added any divisions yet. This page updates by itself.
divisions = Divisions
division-undrawn = The pairings have not been made yet. This page updates by itself.
not-drawn = Not paired yet
draw-adjusted = Some places here were swapped, to keep delegations or group mates apart, or by hand.
drawn-by-lots = Unseeded entrants were ordered by lots.
entrant-count = { $count ->
        [one] 1 entrant
       *[other] { $count } entrants
    }
matches-played = { $played } of { $count ->
        [one] 1 match
       *[other] { $count } matches
    } played

## Brackets and standings

bracket = Bracket
standings = Standings
champion = Champion
show-as-tree = Show as a tree
round-number = Round { $number }
round-quarterfinals = Quarterfinals
round-semifinals = Semifinals
round-final = Final
round-third-place = Third place
round-fifth-place = Fifth place
round-seventh-place = Seventh place
round-fifth-to-eighth = Places 5 to 8
round-winners-final = Winners' final
round-losers = Losers' round { $number }
round-losers-final = Losers' final
round-grand-final = Grand final
round-second-final = Second final, if needed
bracket-winners = Winners' bracket
bracket-losers = Losers' bracket
group-name = Group { $group }
stage-groups = Groups
stage-play-off = Play-off
stage-numbered = Stage { $number }: { $name }
matches = Matches
rematch = Rematch
rest = Rests
bye-pairing = Bye, for 1
bye-half = Sits out, for ½
bye-zero = Sits out, for 0
seat-unneeded = Not needed
score-withdrawn = withdrew
match-number = Match { $number }
match-earlier = An earlier match
bye = Bye
seed = Seed
winner = winner
seat-winner = Winner of match { $number }
seat-loser = Loser of match { $number }
seat-nobody = Nobody
score-absent = absent
score-resigned = resigned
score-disqualified = disqualified
status-waiting = Waiting
status-ready = Ready
status-playing = Playing
status-held = Held
status-done = Done
status-bye = Walkover
status-unneeded = Not played
game-next = Game { $game } next

## A match and its entries

games = Games
game-number = Game { $game }
board-and-game = Board { $board }, game { $game }
whole-match = The whole match
board = Board
board-number = Board { $board }
players = Players
result = Result
set-up-no-longer-follows = This game stands, but its set-up no longer follows from the game before, which has been changed.
match-no-games = No game has been entered for this match.
result-claimed = Entered as: { $result }
result-none = No result
result-partial = A partial count: { $name } { $score } { $other }
result-draw = A tie
result-draw-count = A tie, { $score }
result-win = { $name } wins
result-win-count = { $name } wins { $score }
result-forfeit = { $name } wins by forfeit
result-double-forfeit = Both forfeit
result-resignation = { $name } wins; { $other } resigned
result-disqualification = { $name } wins; { $other } is disqualified
result-double-disqualification = Both are disqualified
mark-verified = Verified
mark-from-opening = Verified from the opening position
mark-decided = Winner proved
mark-with-gap = Replays with a gap
mark-unverified = Not verified
mark-by-ruling = By ruling
mark-flagged = The moves don't add up
mark-held = Held
doubt-flagged = The result counts, but is flagged for an arbiter to look at.
doubt-held-replay = The game is held: nobody advances until it is corrected or an arbiter rules.
doubt-held-partial = The uncounted shells could change the winner, so the game is held until it is corrected or an arbiter rules.
doubt-held-strict = This division counts only games that their moves prove with no gap, so the game is held until it is corrected or an arbiter rules.
entry-summary = { $match }, { $south } and { $north }: { $result }
entry-summary-game = { $match }, { $game }, { $south } and { $north }: { $result }
entry-entered-by = Entered by { $user }, { $time }.
entry-corrected-by = Corrected by { $user }, { $time }.
entry-ruled-by = Ruled by { $user }, { $time }.
entry-replaced-by = This entry was replaced by { $user }, { $time }.
entry-voided-by = This entry was voided by { $user }, { $time }.
entry-voided-for = { $voided } Reason: { $reason }
entry-reason = Reason: { $reason }

## Replays

replay = Replay
watch-replay = Replay
verdict = What the replay shows
record-text = The record as text
turns = Turns
move-illegal = cannot be played

step-first = To the start
step-back = Back one move
step-next = Next move
step-last = To the end
opening-was-simultaneous = This game opened with both players at once, though in this division one player starts.
opening-was-alternating = One player started this game, though this division opens with both at once.
frame-set-up = The set-up
frame-opening-position = The opening position
frame-position = The board is set
frame-together = Turn 1, moves 1 to { $move }
frame-move = Turn { $turn }, move { $move }
frame-fault = Move { $move } cannot be played
story-raced = An official noted this position, and the replay starts from it.
story-gap = An official set this position. How it came about is a gap in the proof.
story-lift = { $name } lifts { $spot }{ $count ->
        [one] .
       *[other] { " " }and sows { $count } laps.
    }
story-together = { $name } lifts { $count ->
        [one] pit
       *[other] pits
    } { $pits }.
story-capture = { $name } captures { $count }.
story-bonus = The last shell falls in the store, so { $name } moves again.
story-pass = { $name } has no shells to lift, and passes.
story-cut-short = Only the first { $limit } boards of a record are shown. This is the last that can be played.
story-over = The game is over.

story-set-up = Step through the game with the buttons.
turns-hint = The small figure under a move is its number.
rings = A gold ring marks where the move began, and a dashed ring where it ended.
step-play = Play
step-pause = Pause
step-lap = Lap
step-lap-back = Back one lap
step-lap-next = Next lap
step-link = Link here
speed = Speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-fastest = Fastest
flip = Turn the board round
sown = Sown { $direction }
keys = Keys: ← and → step by move, and with Shift by lap. Space plays and pauses, + and − change the speed, Home and End jump, and F turns the board.
chart-stores = Shells in each store
chart-counters = Counters on each side
chart-half = Half: { $half }
record-download = Download the record
record-clean = The record in the clean form

## Checking a record

check-title = Check a record
check-lead = Paste the moves of a game of Sungka or Katra Boaoaka to replay them. It needs no account, and nothing is kept.
check = Check
check-record = The record
check-record-hint = Such as: S1-6 & N1-6  N6-7-6  S6-6-3. In Katra: Sf3ccw  Nb3cw  Sb4.
check-claim = The result claimed (optional)
check-claim-hint = South first, such as 60-38.
check-two = Compare it with the other player's scoresheet
check-other-record = The other record
check-other-claim = The result that it claims (optional)
check-clockwise = Show the board for clockwise play
check-first-replay = The first sheet

## When a page cannot be shown

title-not-found = Nothing here
title-forbidden = Not allowed
title-failed = That did not work
go-to-desk = Go to the desk
go-to-events = See the events
round-of = Round { $number } of { $rounds }
form-unsent = Not saved: there is no connection. Try again when it is back.

month = { $count ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
nav-language = Language
announcements = Announcements
delegations = Delegations

## What the public looks for

tab-now = Now
playing-now = Playing now
more-tables = { $count ->
        [one] 1 more table
       *[other] { $count } more tables
    }
latest-results = Latest results
check-results = Check these results

## Times

times-in-zone = Times are in { $zone } time.
clock-am = { $time } AM
clock-pm = { $time } PM
moment-with-zone = { $date }, { $time } ({ $zone })

## The recorder. In the words that its script fills in, %1 and %2 stand for the values.

record-title = Record a game
record-continue = Go on recording
record-needs-script = Tapping needs JavaScript. Type the result and the moves on the match's page instead.
record-opening = How does the game open?
start-raced = Both at once, raced
start-raced-hint = When both have stopped, you enter the board.
start-in-step = Both at once, in step
start-in-step-hint = An official calls the beat, and you tap each choice.
start-alternating = One player starts
start-recording = Start recording
sows = Which way?
to-move = { $name } to move.
to-choose = { $name } chooses a pit.
both-choose = Both choose a pit. Tap each.
stores-hidden = The stores are hidden until you have counted them.
record-flip = Flip
record-count = Count
cancel = Cancel
store-label = Store

taps-title = The taps. Touch one to change it
tap-position = Board
tap-reopen = Tap %1 sets the board. Touch it again to change the counts.
tap-insert = Insert before
tap-delete = Delete
tap-unfit = A board that was set does not fit this game. Go back, and set it again.
tap-not-saved = not saved yet

tap-replace = Tap %1 is %2. Tap the right one on the board to replace it.
tap-inserting = Tap what was played before tap %1 (%2).
tap-fault = Press Fix to change that tap. Later taps are kept.
tap-mend = Fix tap %1
tap-direction = Choose the player's direction under “Which way?”.
either-to-move = Tap the move of whoever plays next.
toss = Both finished on the same beat. Toss for the next turn, and tap its move.
summary-back = Go back and change it
taps-unsaved = Taps not saved yet: %1. They are kept on this phone.
taps-unsent = If the laptop has a new address, scan the new card for this table, and tap these again: %1
taps-last = Go on tapping. The last: %1
taps-refused = The board waits until the taps can be saved.
taps-theirs = Its taps: %1
taps-no-card = This phone can no longer score here. Its taps are kept: get a new card at the desk, and then open this game again.
take-over-sure = This phone has taps that the other does not. Drop them, and go on from the other's?
taps-saved = All saved.
taps-sending = Saving…
taps-unsaved-change = Not saved yet: your last change. It is kept on this phone.
taps-unstored = Do not close this page: this browser cannot keep them.
taps-waiting = No connection. The board catches up when it is back.
taps-signed-out = You have been signed out. Your taps are kept on this phone.
taps-not-due = The desk has entered or changed this game. If that is a mistake, tell them: your taps are kept below, and are saved once it is undone.
taps-limit = A recording can have at most { $limit } taps.
record-reload = Show the game as it is now
recorded-by = { $user } is recording this game on another phone.
take-over = Take over on this phone
take-over-own = Take over, with this phone's taps instead

beats-title = Call the beat
beat-first = From the start
beat-back = Back
beat-next = Next beat
beat-start = Before the first beat.
beat = Beat { $number }.
beat-lift = { $name } lifts { $hole }, and holds { $count }.
beat-drop = { $name } drops in { $hole }.
beat-store = { $name } drops in the store.
beat-capture = { $name } captures { $count } from { $hole }.

record-different = The board looks different
record-different-lead = First check your last taps. If they are right, a move was sown wrongly: call the arbiter, or go on from the board as it is.
set-position = Set the position
position-raced = When both players have stopped, enter the shells in every pit and store.
position-gap = Enter the board as it is. This leaves a gap in the record, which is shown with the result.
position-sum = Total: %1 of %2
position-use = Use it

record-other-ends = Time, resignation and more
end-time = Time is called
end-count-only = Give up on the moves; enter only the count
record-restart = Change the seats or the opening
record-discard = Discard this recording
record-discard-sure = Throw away every tap of this game?
count-title = Count the real board
count-played-out = Count what each player has won, on the board and not from this screen.
count-time = Each player counts everything on their own side of the board.
count-only = The moves will not be kept. When the game is over, count what each player has won.
count-short = Total: %1 of %2. Count again, or go on if one is lost.
count-go = Show the summary
count-back = Back to the taps
summary-waits = The summary opens as soon as everything is saved.

summary-title = Both players: check the result
summary-recount = Count again first. If the count is right, look for a wrong tap, or call the arbiter.
summary-no-moves = No moves are kept with this result.
summary-save = Both agree: save it

## Watching

watch = Watch the game
watch-live = Live
watch-game = { $game }, move { $count }
watch-nothing = No game of this match is being recorded now.
watch-opening = The game is opening.
watch-counting = Play is over, and the board is being counted.
watch-checking = The scorer is checking the last move.
position-pits = Pit { $pits } is beside its owner's store. The stores are at the foot of this list.

## Protests and rulings, as the public sees them

under-protest = Under protest
status-suspended = Suspended
score-forfeited = forfeit
protest-filed = { $name } protested. Filed by { $user }, { $time }.
protest-filed-at = { $name } protested move { $move }. Filed by { $user }, { $time }.
protest-is-open = { $protest } It awaits a ruling.
protest-is-suspending = { $protest } Play that depends on this game is suspended until the ruling.
protest-is-withdrawn = { $protest } It was withdrawn.
entry-replay-ordered-by = { $user } ruled that the game be replayed, { $time }.
notice-replay = { $game }, by ruling: { $ruling }
ruled-stands = The result stands.
ruled-corrected = The result is corrected.
ruled-replayed = The game is replayed from the start.
ruled-replayed-from = The game is replayed from move { $move }.
ruled-forfeited = The game is forfeited.
ruling = Ruling
ruling-read = Read the ruling
ruling-before = Before the ruling: { $result }.
ruling-voided = Voided with it: { $summary }.
ruling-print = Read or print the ruling
entry-upheld-by = { $user } ruled that this entry stands, { $time }.
division-protested = A game in this division is under protest, so results may still change.
division-suspended = A game in this division is under protest. Play that depends on it is suspended until the ruling.
seats = { $south } sat South, and { $north } sat North.
evidence = Evidence
evidence-none = No moves were recorded.
board-before-move = The board before move { $move }, by the entered record
signature = Arbiter's signature
print = Print

## The queue, and reviewing a game

queue-lead = Games that stop play come first. Open one to see what happened.
queue-empty = Nothing is waiting. Protested, flagged and held games appear here by themselves.
queue-suspends = Play suspended
queue-count = { $count ->
        [one] 1 game needs
       *[other] { $count } games need
    } an arbiter.
entry-review = Review
entry-rule = Rule on it
review-title = { $game }: what happened?
review-examine = Compare with another scoresheet
review-examine-or-solve = Compare scoresheets, or ask for best play
diagnosis-title = What would explain it
diagnosis-of = What would explain { $sheet }
diagnosis-note = These are suggestions, likeliest first. Check them against the paper and with both players; nothing changes until an official saves it.
boards-show = Both boards
adopt-correction = Use this as the correction
adopt-count = Go by the moves
adopt-position = Set this position in the record
reason-adopted = The replay suggests that { $guess }.
warning-hint = Look at the scoresheet again.
sheet-resume = By ruling, play goes on from this board, with { $name } to move. Add the new moves after those that are kept.

## Examining scoresheets

examine-title = Examine scoresheets
examine-lead = Replay a scoresheet under this division's rules, find its mistake, or compare the two players' sheets. Nothing is saved.
solve-title = Best play
solve-lead = For a spilled board, or to see whether a fault could have changed the winner. Give the moves so far, or only the board, as [Position "{ $position }"]: South's pits 1 to { $pits } and store, then North's. It can take ten seconds.
solve-move = Before and after this move (optional)
solve-move-hint = Empty, it is where the moves stop; or if a move was missown, that move.
solve-over = This game is played to its end. Give the number of the move to ask about.
solve = Work out best play
solve-note = This is advice only, and decides nothing: people do not play perfectly. Do not show it to the players of a game that will go on.
solve-after = { $count ->
        [0] Before any move
       *[other] After move { $count }
    }
solve-to-move = { $board }, with { $name } to move
solve-sown-rightly = Had move { $move } been sown rightly
solve-missown = With move { $move } missown

## Protests

protest = Protest
protest-file = File a protest
protest-lead = A protest marks the match and goes to the arbiter. It changes no result.
protest-for = For whom?
statement = Their statement
statement-private = Only this event's officials can read the statement.
protest-move = The move in dispute (optional)
protest-move-hint = The move's own number, not its turn's.
move-numbers = Find a move's number
correction-protested = This game is under protest. A correction leaves the protest open; a ruling can correct the game and closes it.
protest-record = Their own record of the game (optional)
protest-record-hint = { $name } is South. End it with the count that they claim, South first, such as 46-52. Its moves are public; its comments are not.
protest-save = File the protest
protest-saved = The protest is filed.
protest-sheet = Their record
protest-rule = Rule on the protest
protest-suspend = Suspend what depends on it
protest-resume = Lift the suspension
protest-withdraw = Withdraw the protest
protest-withdrawn = The protest is withdrawn.
protest-suspended = Play that depends on this game is suspended.
protest-resumed = The suspension is lifted.
protest-withdraw-lead = The game then stands with no ruling, and the protest cannot be reopened.
protest-withdraw-confirm = Yes, withdraw it

## Ruling

ruling-title = { $game }: the ruling
decision = Your decision
decision-stands = It stands
decision-stands-hint = It counts as it was entered.
decision-corrected = Correct it
decision-corrected-hint = Give another winner, count or record.
decision-replayed = Replay it
decision-replayed-hint = From the start, or from a move.
decision-forfeited = Forfeit it
decision-forfeited-hint = A forfeit loses the whole match, or for teams the board.
ruling-use-sheet = Use { $name }'s record
ruling-record-hint = Leave it empty to keep the entered moves. { $name } is South. A result that the moves do not prove is shown as “by ruling”.
ruling-from-move = From move (optional)
ruling-from-move-hint = The moves before it are kept. Empty, the game starts afresh.
ruling-who-forfeits = Who forfeits?
ruling-both = Both
ruling-grounds = Reason
ruling-own-words = In your own words
grounds-other = Only my own words
grounds-confirmed = Both players confirmed the count.
grounds-not-borne-out = The evidence does not bear the protest out.
grounds-not-in-doubt = The record is faulty, but the winner is not in doubt.
grounds-record-proves = The record proves another result.
grounds-disturbed = The board was disturbed.
grounds-missown = A move was sown wrongly, and it could have changed the winner.
grounds-irreconcilable = The two scoresheets cannot be reconciled.
grounds-refused = The player refused to play on.
grounds-tampered = The player moved shells against the rules.
grounds-helped = The player had help during the game.
ruling-preview = Preview the ruling
effects-title = What this ruling changes
effects-lead = Nothing has changed yet. Once saved, the ruling and its reason are public.
ruling-after = After it: { $result }.
ruling-after-replay = After it: no result, until the game is played.
effect-protests = { $count ->
        [one] The protest is closed.
       *[other] { $count } protests are closed.
    }
effect-matches = The matches that change
effect-places = The places that change
effect-place = { $name }: { $new }, instead of { $old }
effect-ranked = place { $rank }
effect-still-in = still in
effect-unplaced = no place
effect-series = A later game of this series was set up from this game's count. It stands, marked as no longer following; rule on it too if it should be replayed.
and-more = And { $count } more.
effect-nothing-else = No match changes its players or its winner, and no place changes.
save-ruling = Save the ruling
ruling-edit = Go back and change it
ruling-saved = The ruling is saved.
ruling-new-protest = A protest has been filed that this ruling would close. Read it first.
ruling-renewed = Not saved yet. A protest or a result has come in since you looked. Read this again.
statement-read = Read the statement
notice-disqualified = { $name } is disqualified from the division, whatever this result. Only an arbiter's reinstatement, under Withdrawals, undoes that.

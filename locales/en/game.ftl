## The board

name = { $name }
south = South
north = North
game-sungka = Sungka
game-katra = Katra Boaoaka
counterclockwise = counterclockwise
clockwise = clockwise
spot-pit = pit { $number }
spot-store = store
spot-hole = hole { $hole }
hole = { $name }'s { $spot }
outcome-win = { $name } wins
outcome-draw = it is a tie
named-score = { $south } { $south-count }, { $north } { $north-count }
claim-win = a win for { $name }
claim-draw = a tie

## Illegal moves

fault = Move { $move } (turn { $turn }): { $reason }.
fault-simultaneous = Move { $move } (turn { $turn }, played by both at once): { $reason }.
fault-or-count = { $fault } If the last word is meant as the count, it must add up to { $total }.
illegal-empty = { $hole } is empty
illegal-burnt = { $hole } is burnt
illegal-endless = sowing from { $hole } never ends (it passes 10,000 laps)
illegal-side = it is { $name }'s move, but the record gives it to { $written }
illegal-no-direction = { $name }'s first move needs a direction, cw or ccw
illegal-direction = { $name } chose to sow { $direction } and must keep that direction
illegal-over = the game is already over
illegal-too-few = { $name } has another move to make, and none is written
illegal-too-many = { $name } has already finished this turn

## Verdicts

replay-verified = Every move is legal, and the game ends { $score }.
replay-verified-on-time = Every move is legal, and time is called at { $score }.
replay-decided = Every move is legal. The record stops early, but the stores hold { $score }, so { $outcome }.
replay-unfinished = Every move is legal, but the record stops at { $score }, before the winner is certain.
replay-no-moves = The record stops before its first turn is over.
replay-mismatch = Every move is legal, and the game ends { $score }. But the claim is { $claim }.
replay-reversed = Every move is legal, and the moves give { $score }. The claim has it the other way round: check who sat South.
replay-impossible = Every move is legal, but the stores already hold { $score }, which rules out the claim of { $claim }.
replay-from-opening = { $verdict } It is verified from the opening position.
replay-with-gaps = { $verdict } { $count ->
        [one] The board was set once during play, which leaves a gap in the proof.
       *[other] The board was set { $count } times during play, which leaves gaps in the proof.
    }

## Records that cannot be read

unreadable = Line { $line }, column { $column }: { $reason }.
unreadable-empty = there is no record here; expected tags or moves
unreadable-too-long = a record can be at most { $limit } KiB long
unreadable-too-many-moves = a record can have at most { $limit } moves
unreadable-second-record = a second record begins here; enter one game at a time
expected-sungka-move = a move such as S{ $pit }-3, with pits from 1 to { $pits }
expected-katra-move = a move such as Sb3 or Nf5cw, with holes from b1 to f8
unreadable-word = expected { $expected }, but found “{ $found }”
unreadable-end = expected { $expected }, but the record ends
unreadable-open-comment = this comment is never closed; expected { "}" }
unreadable-tag = expected a tag such as [Result "60-38"], on one line
unreadable-value = the { $tag } tag says “{ $found }”; expected one of: { $allowed }
unreadable-repeated = the record gives two different values for { $tag }; remove one
unreadable-contradicts = the { $tag } tag contradicts the rules for this game, which give “{ $expected }”; correct or remove the tag
unreadable-other-board = expected a { $game } position, but this one is of the other game
unreadable-katra-moves = these are Katra Boaoaka moves, but the game is Sungka
unreadable-burnt-pits = this position's burnt pits differ from those that the game started with
unreadable-ampersand = & may only join the two halves of the first turn of a Sungka game
position-shape = expected a position such as 7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0 (in Katra, each side's eight back holes, /, then its eight front holes)
position-total = this position holds { $found } counters; expected { $expected }

board-sides = The board. South: { $south }. North: { $north }.
board-side = pits 1 to { $pits } hold { $first }; the store holds { $rest }
board-side-katra = the front row holds { $first }; the back row holds { $rest }
board-burnt = burnt

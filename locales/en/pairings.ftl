## Making the pairings

make-bracket = Make the bracket
make-groups = Make the groups
pair-everyone = Pair everyone
pair-round = Pair round { $number }
pairings-preview = This is a preview.
pairings-not-yet = { $name } cannot be paired yet.
pairings-protest = A game is under protest.
pairings-after-protest = Have it ruled on first, since a ruling does not change pairings that are made.
pairings-close-sign-up = Pairing closes sign-up, and leaves them out.
pairings-give-places = { $count } of the entrants { $count ->
        [one] has
       *[other] have
    } not checked in, so you could give their places to those who are here.
pairings-sign-ups = See all the sign-ups
absent = { $count } not checked in
absent-left-out = { $count } not checked in, and left out
absent-put-back = Put them back in
absent-leave = Leave them out
apart-is-on = Schools are kept apart
apart-off = Let them meet
adjust = Adjust the pairings
adjust-held = Pair on the held games as they were entered
adjust-held-hint = One that names no winner is taken as a tie. The games stay held.
adjust-order = Order the unseeded entrants
adjust-by-lots = By lots
adjust-as-registered = As they were registered
adjust-lots = Number for the lots
adjust-lots-hint = The same number gives the same entrants the same order.
adjust-byes = Requested byes
adjust-booked = Sits out, as booked
adjust-plays = Plays
adjust-takes-bye = Takes the bye, for 1
adjust-by-hand = Pair by hand
adjust-by-hand-hint = Give the same number to two entrants who are to meet. Any left empty are paired as usual.
preview-update = Update the preview
adjust-again = Shuffle again
swap = Swap
swap-with = With
swap-two = Swap the two
swap-undo = Undo all swaps
pairings-over = There is nothing more to pair.
go-to-results = Go to the results

## Ties and byes

tie-title = A tie to settle
tie-at-cut = These are level on points and on every tie-break, and only some can go on.
tie-for-medal = These are level on points and on every tie-break, and share a medal.
tie-how = Have them play off and number them in order, 1 for the best of them, or settle it by lots.
tie-share = To let them share it, close the division.
tie-count = A count could settle this.
tie-uncounted = Shells were not compared, because these have no full count. If you have it, add it as a correction:
tie-save = Save the play-off's order
tie-lots-title = Settle it by lots
tie-lots-once = Lots are drawn once. Their order is final.
tie-lots = Draw lots
tie-correct = Correct a play-off's order
tie-correct-how = They now stand in this order. Number them again, from 1.
tie-save-new = Save the new order
bye-book-title = Book a bye for a later round
bye-booked = { $name } sits out round { $round }, for { $points }.
bye-worth = Worth
bye-worth-half = ½ point
bye-worth-zero = 0 points
bye-book = Book the bye

## Changing the pairings

pairings-change = Change the latest pairings: { $name }
swap-title = Swap two entrants
swap-hint = If either has a result here, you will be asked before it is voided.
swap-do = Swap them
take-back = Take the pairings back
take-back-is = Do this to change the entrants or the format, or a result that decided who is here. Then pair again.
take-back-voids = The results so far will be voided; you will see which before anything changes.

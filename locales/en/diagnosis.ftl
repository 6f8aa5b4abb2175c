## What would explain a faulty record

story-from-there = If { $guess }, every later move is legal and { $end }.
story-throughout = If { $guess }, every move is legal and { $end }.
story-miscount = The count may be wrong. Every move is legal as written, and the game ends { $score }.
story-miscount-early = The count may be wrong. Every move is legal as written, and the stores already hold { $score }.
story-against-moves = { $story } Beware: then { $outcome }, though not by the moves as written. The count may be wrong instead, so ask both players.
story-against-claim = { $story } Beware: then { $outcome }, which is not what was claimed. The count may be wrong, so ask both players.
story-undecided = the winner is open
story-changes-claimed-winner = { $story } That changes the winner from the one claimed, so count again if the shells are still there.
mended-as-claimed = the game ends { $count } as claimed
mended-named-as-claimed = the game ends { $score }, as claimed
mended-ends = the game ends { $score }
mended-stops = the record stops at { $score }

guess-miscount = the count was wrong
guess-scores-swapped = the result was written the wrong way round
guess-sides-swapped = S and N were swapped all through the moves
guess-wrong-end = the board was numbered from the wrong end
guess-wrong-end-of = { $name }'s side was numbered from the wrong end
guess-capture-standard = the players took the last shell with each capture (the “standard” house rule)
guess-capture-opposite-only = the players left the last shell behind at each capture (the “opposite-only” house rule)
guess-singles-total = the players followed the “total” house rule for single counters
guess-singles-each = the players followed the “each” house rule for single counters
guess-in-step = turns 1 and 2 were played at once, in step, and the & was left out
guess-raced = the opening was raced and not played in step
guess-wrong-side = turn { $turn } was given the other side's letter
guess-wrong-turn = turn { $turn } was { $played }, not { $written }
guess-wrong-move = move { $move } was { $played }, not { $written }
guess-missing = { $played } is missing just before move { $move } (turn { $turn })
guess-missing-after = { $played } is missing just after move { $before } (turn { $turn })
guess-missing-at-end = { $played } is missing at the end
guess-extra = move { $move } ({ $written }, in turn { $turn }) was never played
guess-missown = { $slip } in lap { $lap } of move { $move } ({ $written }, in turn { $turn })
slip-skipped = { $hole } was skipped
slip-got-two = { $hole } got two shells
slip-left-behind = a shell was left in { $hole }

board-with-move = With that move
board-without-move = Without that move
board-in-step = After the opening, in step
board-raced = After the opening, raced
board-as-written = After move { $move } (turn { $turn }), as written
board-as-suggested = After move { $move } (turn { $turn }), as suggested
board-end-as-written = Where it stops, as written
board-end-as-suggested = Where it ends, as suggested
diagnosis-nothing = No single mistake explains this record. It may have two or more, or be the sheet of another game.
diagnosis-looks-raced = No single mistake explains this record. It breaks down at the opening, so ask whether that was raced and not played in step. If so, it needs the position that the race left.
diagnosis-only-count = No single mistake in the moves or on the board would give the claimed result.
diagnosis-many = More mistakes fit than are shown, so the record alone cannot say which was made.
diagnosis-cut-short = No single mistake in the moves was found, but there were too many possibilities to try them all.

## Best play

best-play = With perfect play by both, the game ends { $score }, so { $outcome }.
best-play-out-of-reach = This position is out of reach: too many shells are in play to work it out in the time allowed.
best-play-none = There is nothing to work out: best play is for a legal Sungka record that stops before the game is over, where it is known who moves next.

## Two scoresheets

sheets-same-moves = The two sheets have the same moves.
sheets-part = They part at move { $move }: { $first } has { $first-has }, and { $second } has { $second-has }.
sheet-has-move = { $written }
sheet-has-joined = { $written } played at the same time
sheet-has-position = the position { $position }
sheet-has-ended = no more moves
sheet-claims-nothing = no claim
sheets-same-winner = Both sheets hold, and either way { $outcome }. Only the count can be in dispute.
sheets-two-games = Both sheets hold, with different results, so replay cannot choose between them. Ask witnesses about move { $move }, or have the game replayed from there.
sheets-only-one = Only { $sheet } holds, and it shows that { $outcome }. A miscopied record seldom replays to its count by chance, so it is the better evidence.
sheets-only-one-uncounted = Only { $sheet } holds, and it shows that { $outcome }. But no final count was there to test it, so weigh it with care.
sheets-miscounted = Neither claim is right, but the moves of both sheets show that { $outcome }. The counts may be wrong.
sheets-neither = Neither sheet holds, so replay does not settle it. The result rests on the count and on witnesses, unless one mistake explains a sheet.
sheets-crossed = Neither sheet proves its own claim, but the moves of { $sheet } prove the other's, by which { $outcome }.
sheets-only-one-legal = Neither sheet proves a result. Only { $sheet } is free of faults, and it stops before the winner is certain; play could go on from there.
sheets-both-unfinished = Both sheets are legal, and both stop before the winner is certain. Play could go on from the last move that they share.
test-holds = Holds: { $score }
test-mismatch = Fails: the moves give { $score }
test-illegal = Fails: move { $move } cannot be played
test-unfinished = Possible, but not proved
sheets-title = Two scoresheets
sheets-moves-of = The moves of { $sheet }
sheets-claim-of = Against the claim of { $sheet }:
sheet-first = the first sheet
sheet-second = the second sheet
sheet-entered = the entered record
sheet-corrected = the corrected record
sheet-of = { $name }'s sheet
board-on-sheet = After move { $move }, on { $sheet }

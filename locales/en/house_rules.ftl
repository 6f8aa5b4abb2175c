## Boards and house rules

rule-sets = A common way to play
rule-set-six-pits = Six-pit school Sungka
rule-set-congkak = Congkak
rule-set-congkak-is = Sown clockwise, with no capture before a full round
rule-set-beginners = A small board for beginners
rule-set-beginners-is = { $pits } pits of { $shells }, and one player starts
rule-board = { $pits } pits of { $shells }
rule-always = The last shell is always taken
rule-round = No capture before a full round
rule-row-empty = An empty row ends the game
house-options = Change the board or a rule
house-pits = Pits in a row
house-shells = Shells in a pit
house-capture-standard-hint = You end in your own empty pit, across from shells. Both go to your store.
house-capture-opposite-hint = Your last shell stays in its pit.
house-capture-always = The last shell, and any that face it
house-capture-always-hint = Your last shell goes to your store even when the facing pit is empty.
house-after = Sungka: a move may capture
house-after-any = At any time
house-after-round = Only after a full round
house-after-round-hint = The move must first have dropped a shell in your own store.
house-finish = Sungka: the game ends
house-all-stored = When every pit is empty
house-all-stored-hint = A player with an empty row passes until shells arrive.
house-row-empty = When the player to move has an empty row
house-row-empty-hint = The other player puts their own row in their store.
settings-pits = Give a number from { $least } to { $most }.
division-board-frozen = A game is being recorded on the present board. Discard that recording first.
rules-capture-always = If it falls in an empty pit, your turn ends. If that pit is yours, put your last shell in your store, with any shells of the facing pit.
rules-round = But a move captures only if it has dropped a shell in your store on its way.
rules-no-pass = Nobody passes. If your row is empty when it is your move, even a bonus move, the game is over.
rules-end-row-empty = Then, or if time is called, each adds their own row to their store. The fuller store wins, and { $half }–{ $half } is a tie.
story-row-empty = A row is empty, so what is left goes to its owner's store.
position-pits-shape = expected a position with { $pits } pits, a / and the store for each side
guess-capture-always = the players took the last shell even when the facing pit was empty (the “always” house rule)
guess-capture-any = the players captured without waiting for a full round (the “any” house rule)
guess-capture-round = the players captured only after a full round (the “round” house rule)
guess-finish-all-stored = the players went on until every pit was empty (the “all-stored” house rule)
guess-finish-row-empty = the players stopped when a row was empty (the “row-empty” house rule)
guess-both = { $one }, and { $other }

## The organiser's own paragraphs

own-rules = Your rules
own-rules-field = Your own paragraphs
own-rules-hint = Such as conduct, time for a move or prizes, one paragraph on each line. They appear in the public and printed rules.
own-rules-public = From the organiser

## Fouls

fouls = Fouls
house-fouls = Scorers note fouls
house-fouls-hint = Such as a miscount or a dropped shell. A foul is only a warning unless you give it a cost.
house-foul-shells = Shells lost for each foul
house-foul-limit = Fouls that lose the game
fouls-cost-nothing = A foul is a warning.
fouls-cost-shells = Each foul passes { $count ->
        [one] 1 shell
       *[other] { $count } shells
    } to the opponent, in the final count.
fouls-cost-game = { $count ->
        [one] One foul loses
       *[other] { $count } fouls lose
    } the game.
foul-by = Foul by { $name }
foul-miscount = Miscount
foul-dropped = Dropped a shell
foul-touched = Touched a pit
foul-other = Another foul
foul-noted = The foul is noted.
foul-repeated = A foul had just been noted against that player. If this is another, note it again.
fouls-noted = Fouls noted
foul-listed = { $name } · { $game }
foul-loses-title = This foul loses the game
foul-loses = With this foul { $name } loses the game. Note it?
foul-loses-yes = Note it, and end the game
foul-strike = Strike out
foul-strike-sure = Strike it out, and work the result out again
foul-struck = The foul is struck out.
foul-take-back = Take the last foul back
fouls-unsent = A foul is kept on this phone until it can be sent.
fouls-lost = { $name } has lost by fouls. The result is sent when the connection is back.
foul-not-due = A foul can be noted only in a game that is being played.
foul-who = Choose one of the two who play this match.
foul-protested = Rule on the protest against this game first.
fouls-limit = A match holds at most { $limit } fouls, each with a mark of at most 100 bytes.
division-fouls-frozen = Fouls have been noted at their present cost, so that cannot change. Strike them out first.
count-before-fouls = Give the count as it is on the board. The shells for fouls are taken from it for you.
paper-has-fouls = The sheet has fouls: note them first
sheet-board-count = Count on the board
fouls-of-both = Fouls: { $fouls }.
fouls-arithmetic = { $name }: { $before } on the board, less { $amount }: { $after }.
fouls-cancel = No shells pass for the fouls.
rules-refill-fouls = Hand over any shells that are owed for fouls before you refill.
refused-winner-after-fouls = With the shells for fouls paid, { $before } on the board is { $after }, which gives another result. If the count is right, choose the winner after the fouls.
result-fouls = { $name } wins; { $other } lost by fouls
score-fouls = fouls
replay-with-penalty = { $verdict } That is after { $name } has paid a penalty of { $count }.
unreadable-penalty = the Penalty tag is not what the fouls noted for this game cost. Note the fouls first, or leave the tag out
reason-foul-struck = A foul was struck out.
log-foul = { $match }: noted a foul by { $name }.
log-foul-struck = { $match }: struck out a foul by { $name }.
flaw-fouls = Log row { $row }: entry { $entry } does not follow from the fouls that were noted.

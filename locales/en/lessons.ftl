# Learning the games.

learn = Learn to play
learn-link = New to the game? See it played, move by move.
lesson-title = How to play { $game }
lesson-board = Two players face each other across the sungkahan. Each has a row of { $pits } pits with { $shells } shells in each, and a store at one end. Whoever gathers more shells in their store wins.
lesson-katra-board = Two players face each other across four rows of eight holes. Each owns the two rows on their own side, and starts with two counters in every hole. Whoever takes all the other's counters wins.
lesson-press = Press Play to watch the first turns, or step through them. Each move is explained here.
lesson-opening = In this example one player starts. By tradition nobody does:
lesson-writing = Writing a game down
lesson-pits = The players are South (S) and North (N). Each numbers their own pits from 1 to { $pits }, with { $pits } next to their store.
lesson-katra-holes = The players are South (S) and North (N). Each has a front row (f) and a back row (b), numbered 1 to 8 from their own left.
lesson-laps = Write only what a player chooses. Laps and captures follow from the rules.
lesson-count = End with the count, South's first, such as { $example }. The moves can then prove it.
lesson-record = The turns above are written like this:
lesson-try = Write your own, and see it played

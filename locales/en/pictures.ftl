# Pictures, the news in a link or a speech, highlights and turning points.

picture-of = Picture to share: { $name }
picture-wide = Wide
picture-square = Square
picture-board = The final board
picture-ranking = Season ranking
picture-so-far = So far. Play goes on.
picture-had-bye = Had a bye
picture-first = The top { $shown } of { $all }.
picture-first-of-each = The top { $shown } of each group.
share-pictures-are = Podiums, brackets, standings, the medal tally and the best games, ready for Facebook and Messenger. Each is also on its public page.
share-pictures-all = Download all the pictures
share-posters = Whole brackets as posters (SVG)
news-of = { $name } of { $delegation }
news-and = { $others } and { $last }
news-wins = { $name } wins { $division }.
news-team-wins = { $name } wins { $division }.
news-share = First place in { $division } is shared by { $name }.
news-provisional = Provisional: { $news }
news-paired = See who plays whom in { $division }.
news-played = { $division } is under way, with { $count ->
    [one] one game
   *[other] { $count } games
} played.
news-game = { $division }, { $game }.
news-leads = { $name } leads the ranking of { $ranking }, on { $points }.
news-tops-tally = { $name } tops the medal tally.
news-leads-tally = So far { $name } leads the medal tally.
emcee = To read out
emcee-opening = Here are the results of { $event }.
emcee-highlight = { $title }: { $words }
emcee-closing = Congratulations, and thank you to everyone who played.
highlights = Highlights
highlight-closest = The closest game
highlight-closest-is = { $winner } beat { $loser } by { $margin } in { $division }.
highlight-comeback = The biggest comeback
highlight-comeback-is = { $winner } was { $behind } behind { $loser } in { $division }, and won.
highlight-upset = The greatest upset
highlight-upset-is = { $winner } beat seed { $seed }, { $loser }, in { $division }.
highlight-shells = { $count ->
    [one] one shell
   *[other] { $count } shells
}
highlight-counters = { $count ->
    [one] one counter
   *[other] { $count } counters
}
highlight-team-upset-is = { $winner } beat seed { $seed }, { $loser }, in { $division }.
turning-points = Turning points
point-longest-turn = The longest turn starts at move { $move }: with bonus moves, { $name } moves { $moves } times in a row.
point-longest-move = Move { $move } is the longest: { $name } sows { $laps } laps.
point-capture = Move { $move } is the largest capture: { $name } takes { $captured }.
point-certain = Move { $move } makes the win certain: { $name } has { $held } in the store.
point-thrown-away = Move { $move } lets the game slip: just before it, best play gave { $name } at least a tie.
point-after-opening = { $point } The opening is not counted.

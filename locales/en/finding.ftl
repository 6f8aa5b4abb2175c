# Finding an entrant, a table or a part of a large draw.

nav-parts = Part of the pairings
part-section = Section { $number }
part-losers = Losers' section { $number }
part-closing = Closing rounds
part-page = Page { $number }
part-of-group = { $page }: { $group }
follow = Follow an entrant…
follow-short = Follow…
follow-here = Show among the matches
jump = Go to a round
picture-download = Poster (SVG)
find = Where do I play?
find-name = Type a name or a delegation
find-nobody = Nobody here has that name. Try the first name alone: children are listed without their surnames.
find-path = The path so far
upcoming-match = { $round }, against { $opponent }
upcoming-held = { $round }, against { $opponent }: waiting for an official
upcoming-placed = Finished, in place { $place }
upcoming-played = No more matches to play
upcoming-draw = Waiting for the next pairings
upcoming-uncalled = No table yet
at-the-tables = At the tables
table-word = Table
come-now = Come now

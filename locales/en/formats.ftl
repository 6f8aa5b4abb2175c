## How a division is played

format-single-elimination = Knockout
format-third-place = Knockout with a match for third
format-places = Knockout for { $places } places
format-double-elimination = Double elimination
format-round-robin = Round robin
format-groups = { $groups } groups
format-swiss = Swiss
format-swiss-rounds = Swiss of { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
format-twice = { $format }, twice round
format-advance = { $format }, { $count ->
        [one] the best goes on
       *[other] the best { $count } go on
    }
best-of = Best of { $games }
burnt-houses = Burnt houses, up to { $games } games
single-game = One game
finals-length = { $length } { $count ->
        [one] in the final
       *[other] in the last { $count } rounds
    }
teams-on-boards = Teams on { $boards } boards
rule-alternating = One player starts
rule-opposite-only = Captures take only the facing shells
rule-singles-each = Two facing singles are safe
rule-strict = Every game must be proved
preset-knockout = Festival knockout
preset-groups = Groups, then a play-off
preset-swiss = One-day Swiss
preset-teams = Team event
round-count = { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
estimate = { $rounds }, { $count ->
        [one] 1 match
       *[other] { $count } matches
    }, about { $time }.
time-minutes = { $minutes } min
time-hours = { $hours } h
time-hours-minutes = { $hours } h { $minutes } min

## Why a Swiss paired two entrants

why-title = Why these two?
why-by-hand = Paired by hand.
why-bye = The field is odd. The bye goes to the lowest score that has had the fewest byes and forfeit wins, here { $points }.
why-level = Both had { $points }.
why-float = One had { $higher } and the other { $lower }, because not everyone could meet a new opponent on the same score.
why-halves = The top half of that score meets the bottom half, in order.
why-nearest = They were next to each other in the standings.
why-rematch = The opponent next in order would have been a rematch.
why-first-moves = The opponent next in order would have left the first moves less even.
why-repeat-float = The opponent next in order would have meant being paired up or down twice running.
why-delegation = The opponent next in order is of the same delegation.
why-others = The opponent next in order was needed to make a better pairing elsewhere.
why-second-bye = They have had a bye or a forfeit win before: no pairing of this round avoided that.
why-met-before = They have met before.
why-forced-rematch = They have met before: this round could not be paired without a rematch.

## Standings

place = Place
entrant = Entrant
points = Points
round = Round
won = Won
drawn = Tied
lost = Lost
won-drawn-lost = W–T–L
still-in = Still in
went-on = Went on
withdrawn = Withdrawn
disqualified = Disqualified
overall-places = Overall places
standings-knockout = Entrants who go out in the same round share a place. Byes do not count as wins.
standings-overall = Those who went on are placed first. Wins and losses are from the last stage that each entrant played.
cut = { $count ->
        [one] The best goes on.
       *[other] The best { $count } go on.
    }
cut-is-tied = The last place that goes on is tied. A play-off or lots must settle it before the next pairings.
cross-table = Cross-table
entrant-undrawn = This entrant is not paired yet.
outing-pending = To play
outing-forfeit-won = Won by forfeit
outing-forfeit-lost = Lost by forfeit

## Tie-breaks

tiebreaks = Tie-breaks
tiebreaks-lead = Entrants on the same points are compared on these, from first to last. ★ marks each that separated an entrant from someone, and each name leads to all the arithmetic.
tiebreak-skipped = Passed over, because one of those level has a game with no full count.
decided-by = Decided by { $tiebreak }
decided-by-play-off = Decided by a play-off
decided-by-lots = Decided by lots, with the random seed { $lots }
tiebreak-name = { $which ->
        [buchholz] Buchholz
        [buchholz-cut-1] Buchholz cut 1
        [sonneborn-berger] Sonneborn-Berger
        [wins] Wins
        [direct-encounter] Direct encounter
        [shell-difference] Shell difference
        [shells] Shells
        [board-points] Board points
        [lots] Lots
       *[other] { $which }
    }
tiebreak-heading = { $which ->
        [buchholz] Buch.
        [buchholz-cut-1] Cut 1
        [sonneborn-berger] S-B
        [wins] Wins
        [direct-encounter] Direct
        [shell-difference] Diff.
        [shells] Shells
        [board-points] Boards
        [lots] Lots
       *[other] { $which }
    }
tiebreak-meaning = { $which ->
        [buchholz] The opponents' points, added up. For a round not played, the entrant's own points stand in, up to a cap.
        [buchholz-cut-1] The opponents' points added up, less the lowest. A round that the entrant chose not to play is dropped first.
        [sonneborn-berger] Each opponent's points, times the points scored against them.
        [wins] Rounds worth a whole point, played or not.
        [direct-encounter] Points from the matches among those who are level.
        [shell-difference] Shells won less shells conceded. It is passed over if one of those level has a game with no full count.
        [shells] Shells won. It is passed over if one of those level has a game with no full count.
        [board-points] The points won on all boards.
        [lots] An order drawn by lots before the stage began.
       *[other] { $which }
    }
term-round-against = Round { $round }, { $name }
term-round-bye = Round { $round }, no opponent
term-against = Against { $name }
term-lots = Place in the lots
term-stand-in = { $source } (not played: own points, capped)
term-product = { $source }: { $worth } × { $scored }
term-cut = { $source } (dropped)
format-length = { $format } ({ $length })
shells-skipped = Shells were not compared where one of those level has a game with no full count.
burnt-decides = The last count decides
penalty = Penalty −{ $points }
outing-annulled = Does not count
outing-unplayed = Not played
reopened = Still to be played from an earlier round:
rules-leavers = In a round robin, someone who leaves before playing half of their matches gets no place, and none of their matches counts.
rules-third-by-shells = Third place goes to the losing semifinalist with more shells in the knockout. If they are level, or a game has no full count, they share it.
closed-as-it-stood = The division was closed as it stood.
closed-unequal = Some have played more matches than others.

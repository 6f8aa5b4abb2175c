## A new event, and a quick bracket

quick = Quick bracket
quick-is = Paste names and play.
quick-title = Title
quick-is-public = It is public at once.
quick-or-event = Several divisions? Make an event
quick-shuffle = Shuffle the names
quick-shuffle-hint = Otherwise, list the strongest players first.
quick-third = Play a match for third place
grow = Add divisions and tables
grow-name = A name for the bracket that you have
grow-name-hint = It becomes a division of { $event }.
event-new = New event
event-new-is = With divisions and tables.
event-name = Name of the event
event-when = Place and dates
event-venue = Venue (optional)
event-first-day = First day (optional)
event-last-day = Last day (optional)
event-zone = Time zone
event-zone-hint = Every page gives times in this zone.
hours = Hours to play
form-hours = “{ $found }” is not a number of hours. Write it as 4, or 2.5.
division-number = Division { $number }
division-name = Name of the division
division-name-hint = Such as Grade 5, or Open.
division-another = Add another division
event-start = Pair and publish
event-save-draft = Save as a draft
event-draft-hint = A draft stays private and unpaired, so that you can add names and rules first. Keeping schools apart is asked again when you pair it.
list-hint = One name on each line.
list-team-of-none = A team's name is public in full, so each team of children needs its members, as in: Toril Stars: Ana Uy, Ben Go, Cita Sy
list-check = Check the list
list-comma = The school comes after a comma
list-keep-commas = What follows the comma is part of the name, not a school
list-comma-hint = As in: Maria Santos, Toril
list-other-division = it names another division. Put it in that division's list.
list-line-is = That line is
list-line-heading = A heading
list-line-player = A player
list-columns-are = The two columns are
list-surname-first = Surname, then first name
list-given-first = First name, then surname
list-name-school = Name, then school
youth = These are children
youth-hint = The public sees “Maria S.”
apart = Keep schools apart

## Recommending a format

format-for = Format for { $count } entrants
format-recommended = Recommended: { $format }
format-why-most-matches = It gives everyone the most matches, at least { $count }, and takes about { $time } of your { $limit }.
format-why-knockout = It takes about { $time }, and nothing with more matches fits your { $limit }.
format-why-matches = Everyone plays at least { $count ->
        [one] 1 match
       *[other] { $count } matches
    }, in about { $time }.
format-why-too-long = It takes about { $time }, more than your { $limit }, so add tables or hours.
format-any-number = It suits any number. Give the list, or about how many, for closer advice.
format-guess = With no list yet: about how many?
format-another = Choose another format
format-own = Something else
format-own-is = Choose the formats, match lengths and tie-breaks yourself.
format-fill-in = Fill in the format to see how long it takes.
minutes-a-game = Times allow { $minutes } minutes a game.
estimate-again = Work out the time again
division-anyway = Create it anyway
division-create = Create the division

## A format of one's own

stage-first = First stage
stage-then = Then
stage-none = No further stage
format-round-robin-or-groups = Round robin, or groups
places = Places to play for
places-two = First and second
places-four = Also third
places-six = Down to sixth
places-eight = Down to eighth
third-by-shells-field = Give third place by shells
third-by-shells-hint = It goes to the losing semifinalist who won more shells in the knockout. Enter the count of every game.
one-final = Only one grand final
one-final-hint = Otherwise the losers' side has to win it twice.
stage-games = Games in this stage's matches
stage-games-hint = 3 for the best of three. Leave it empty for the same as “Games in a match”, below.
stage-burnt = Play this stage with burnt houses
finals-longer = Longer matches
finals-none = In no round
finals-final = In the final
finals-semifinals = From the semifinals
finals-quarterfinals = From the quarterfinals
finals-last = In the last { $rounds } rounds
finals-games = Games in those matches
finals-burnt = Play them with burnt houses
twice = Everyone meets twice
leavers = If someone leaves before playing half of their matches
leavers-annulled = None of their matches counts
leavers-kept = Their results stay
rounds = Rounds
rounds-hint = Leave it empty for as many as a knockout would have.
advance = How many go on
advance-hint = From each group, if another stage follows.
tiebreaks-hint = In order. Leave them all empty for the format's usual ones.
tiebreak-number = Tie-break { $number }
match-games = Games in a match
match-games-hint = 1 for a single game, 3 for the best of three. In a knockout a level match goes to another game.
match-burnt = Burnt houses (sunog)
match-burnt-hint = Each game is set up from the count of the one before, and the last count decides.
match-boards-hint = 1 for single players. With more, the entrants are teams.

## Who may enter, and the house rules

youth-in-full = Yes, show their full names to the public
limits = Limit who may enter
limits-youngest = Youngest age
limits-oldest = Oldest age
limits-date = Ages are counted on
limits-date-hint = Both ages are allowed, so “under 12” is an oldest age of 11.
limits-open-to = Open to
limits-every-gender = Every gender
limits-female = Women and girls
limits-male = Men and boys
limits-quota = Most entrants from one delegation
house-rules = Game and house rules
house-game = Game
house-opening = Sungka: the first turn
house-together = Both play at once
house-together-hint = The traditional opening.
house-alternating = One player starts
house-capture = Sungka: a capture takes
house-capture-standard = The facing shells and the last shell
house-capture-opposite = Only the facing shells
house-direction = Sungka: show the board for sowing
house-counterclockwise = Counterclockwise
house-counterclockwise-hint = Store on the player's right.
house-clockwise = Clockwise
house-clockwise-hint = Store on the player's left.
house-singles = Katra: an empty hole does not capture when the two facing holes hold
house-singles-total = One counter between them
house-singles-each = One counter each
house-strict = Strict
house-strict-hint = A game counts only if its recorded moves prove the winner. Any other waits for an arbiter.
house-confirmed = A second official confirms each entry
house-confirmed-hint = A result counts once another official has checked it. An arbiter's corrections count at once.

## Changing and removing

settings-once-paired = You can still change what is not yet paired or played, such as a later stage or the length of the final. For the rest:
settings-new-medals = Change the medals
division-remove-title = Remove this division
division-remove-is = It disappears from every page, with its entrants. A division with pairings cannot be removed.
division-remove = Remove the division
event-is-published = This event is published. As a draft, only its officials could see it.
event-unpublish = Make it a draft again
erase-title = Erase birth dates and contacts
erase-is = Do this once the event is over. It erases every birth date, gender and contact in it, and the reasons for exceptions. Names and results stay. It cannot be undone, and it does not reach backups or exports that are already saved.
erase-do = Erase them for good
event-remove-title = Remove this event
event-remove-is = It disappears from every page, with its entrants. An event with pairings cannot be removed.
event-remove = Remove the event
boards-field = Boards in a match

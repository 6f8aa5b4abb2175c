month = { $count ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
nav-language = Language
language-offer = Read this in English
announcements = Announcements
delegations = Delegations

# A board, for a screen reader.

board-sides = The board. South: { $south }. North: { $north }.
board-side = pits 1 to 7 hold { $first }; the store holds { $rest }
board-side-katra = the front row holds { $first }; the back row holds { $rest }
board-burnt = burnt

# Finding one's way in a large draw.

nav-parts = Part of the draw
part-section = Section { $number }
part-losers = Losers' section { $number }
part-closing = Closing rounds
part-page = Page { $number }
part-of-group = { $page }: { $group }
follow = Follow an entrant…
follow-here = Show in the draw
jump = Go to a round
picture-download = Poster (SVG)

# Where do I play?

find = Where do I play?
find-name = Type a name or a delegation
find-nobody = Nobody here has that name. Try the first name alone: children are listed without their surnames.
find-path = The path so far
upcoming-match = { $round }, against { $opponent }
upcoming-held = { $round }, against { $opponent }: waiting for an official
upcoming-placed = Finished, in place { $place }
upcoming-played = No more matches to play
upcoming-draw = Waiting for the next draw
upcoming-uncalled = No table yet
at-the-tables = At the tables
table-word = Table
come-now = Come now

# Medals.

medals = Medals
medals-none = Medals are shown here as each division finishes.
gold = Gold
silver = Silver
bronze = Bronze
podium = Podium
podiums = Podiums
tally-title = Medal tally
tally-rank = Place { $rank } in the tally
tally-finished = Divisions finished: { $finished } of { $all }.
tally-by-gold = Ranked by gold, then silver, then bronze. Those who share a place each get its medal.
tally-by-points = Ranked by points, which from first place down are { $points }. Medals settle a tie.

# The report and certificates.

report = Report
report-title = Official report
report-provisional = Provisional: some play is not finished, or a protest, a game that needs an arbiter or a tie is open.
report-games = Games played: { $played }. Proved by replay: { $proved }. Forfeits: { $forfeits }. Settled by ruling: { $ruled }. Awaiting an arbiter: { $open }.
report-attest = We certify these results. They follow from the event's log, which anyone can check against this fingerprint:
sign-organiser = Organiser
sign-arbiter = Chief arbiter
sign-date = Date
certificates = Certificates
certificates-placers = The first three places
certificates-all = Everyone who took part
certificates-none = There are none yet. Places are given once the division is finished.
certificate-placer = Certificate of Recognition
certificate-participant = Certificate of Participation
certificate-given = is presented to
certificate-place = { $count ->
    [1] as champion of { $division }
    [2] for second place in { $division }
   *[3] for third place in { $division }
}
certificate-took-part = for taking part in { $division }

# The big screen.

screen = Big screen
screen-welcome = Welcome
screen-scan = Scan to follow on your phone
screen-code = A QR code of the event's page
screen-back = Previous slide
screen-next = Next slide
screen-fill = Full screen

# Learning the games.

learn = Learn to play
learn-link = New to the game? See it played, move by move.
lesson-title = How to play { $game }
lesson-board = Two players face each other across the sungkahan. Each has a row of seven pits with seven shells in each, and a store at one end. Whoever gathers more shells in their store wins.
lesson-katra-board = Two players face each other across four rows of eight holes. Each owns the two rows on their own side, and starts with two counters in every hole. Whoever takes all the other's counters wins.
lesson-press = Press Play to watch the first turns, or step through them. Each move is explained here.
lesson-opening = In this example one player starts. By tradition nobody does:
lesson-writing = Writing a game down
lesson-pits = The players are South (S) and North (N). Each numbers their own pits from 1 to 7, with 7 next to their store.
lesson-katra-holes = The players are South (S) and North (N). Each has a front row (f) and a back row (b), numbered 1 to 8 from their own left.
lesson-laps = Write only what a player chooses. Laps and captures follow from the rules.
lesson-count = End with the count, South's first, such as 60-38. The moves can then prove it.
lesson-record = The turns above are written like this:
lesson-try = Write your own, and see it played

# An event's look, and its static site.

look-announcements = There can be at most { $limit } announcements.
look-points = Give points for at most { $places } places, and at most { $limit } for each.
look-address = Give the whole address, starting with https:// or http://, and with no ? or #.
look-accent = Give a colour such as #a8214f.
look-logo = Choose a PNG, JPEG or WebP picture. An SVG is not taken, because it can carry a script.
site-is-draft = The event is a draft. Publish it at its desk first.

# The next step at an event's desk.

desk-step-register = Register the entrants of { $division }.
desk-step-next-draw = { $division } is ready for its next draw.
desk-step-first-draw = When everyone in { $division } is registered, make the draw.
desk-step-play = Matches are ready to play in { $division }.
desk-step-summoned = Send an arbiter to the table that has asked.
desk-step-phone = Have an arbiter approve or refuse the phone that is waiting.
desk-step-no-show = Somebody has not come to their table. Decide on the forfeit below.
desk-step-division = Add a division: a group of players who compete for one title.
desk-add-division = Add a division
desk-register = Register entrants
desk-step-call = Call the ready matches to the free tables.
desk-step-enter = Enter each result as it comes in.
desk-enter = Enter results
desk-step-wait = Wait for the organiser to make the draw.
desk-step-finished = Every division is finished.
desk-step-queue = Play can go on once the games in the queue are confirmed or settled.
tally-leaves-out = These medallists have no delegation, so they are not in the tally: { $names }.
award-provisional = Provisional
medal = Medal
awards-provisional = Provisional: a protest, a game that needs an arbiter or a tie could still change the medals.
awards-no-medals = Nobody gets a medal.
report-private = This copy has children's full names. It is for the office, and not to be posted.
report-game = { $match }, { $game }
report-changed-since = { $ruling } The result has been changed since.

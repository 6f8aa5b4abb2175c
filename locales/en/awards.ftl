# Medals, the tally, the report and certificates.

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
tally-leaves-out = These medallists have no delegation, so they are not in the tally: { $names }.
award-provisional = Provisional
medal = Medal
awards-provisional = Provisional: a protest, a game that needs an arbiter or a tie could still change the medals.
awards-no-medals = Nobody gets a medal.
report-private = This copy has children's full names. It is for the office, and not to be posted.
report-game = { $match }, { $game }
report-changed-since = { $ruling } The result has been changed since.

## Giving the awards

division-reopen = Reopen the division
unawarded = Without an award
unawarded-is = They get no medal and no certificate, unless you say so. Someone who is disqualified has no place, and can only get a certificate of participation.
unawarded-no-game = Played no game
awarded-anyway = Awarded anyway
award-take-back = Take it back
award-anyway = Award anyway
close-title = Close the division as it stands
close-is = For when play cannot go on.
close-unplayed = Matches that will not be played: { $matches }.
close-knockout = Those still in share first place, and get medals only if they are two.
close-league = The standings are final as they are, and any who are level share their place.
close-reopen = You can reopen it.
close-no-medals = Nobody would get a medal.
close-medals = The medals would be:
close-do = Close the division

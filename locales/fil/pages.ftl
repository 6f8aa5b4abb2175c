# Model-written translation. See docs/languages.md to correct it.

tagline = Sungkahan · Mga resultang puwedeng i-replay.
skip = Dumiretso sa nilalaman
nav-site = Site
nav-crumbs = Nandito ka
nav-division = Dibisyon
nav-draws = Mga stage at round
nav-desk = Para sa opisyal
offline = Walang koneksyon. Baka hindi na updated ang page na ito.
preview = Preview ito para sa mga opisyal. Makikita lang ng publiko ang event kapag naka-publish na.
date = { $day } { $month } { $year }
date-range = { $first } hanggang { $last }
moment = { $date }, { $time }

home-title = Subaybayan ang bawat laro
home-lead = Mga bracket, standings at replay ng bawat tira sa mga tournament ng Sungka.
home-empty = Wala pang naka-publish na event. Sa desk ito sinisimulan ng mga organizer.
events = Mga event
event = Event
event-empty = Wala pang idinadagdag na dibisyon ang mga organizer. Kusang nag-a-update ang page na ito.
divisions = Mga dibisyon
division-undrawn = Wala pang pairing. Kusang nag-a-update ang page na ito.
not-drawn = Wala pang pairing
draw-adjusted = May mga puwestong pinagpalit sa pairing na ito, para paghiwalayin ang magkadelegasyon o magkagrupo, o nang mano-mano.
drawn-by-lots = Palabunutan ang ayos ng mga kalahok na walang seed.
entrant-count = { $count } kalahok
matches-played = { $played } sa { $count } laban ang nalaro na

bracket = Bracket
standings = Standings
champion = Kampeon
show-as-tree = Ipakita bilang diagram
round-number = Round { $number }
round-quarterfinals = Quarterfinals
round-semifinals = Semifinals
round-final = Final
round-third-place = Ikatlong puwesto
round-fifth-place = Ikalimang puwesto
round-seventh-place = Ikapitong puwesto
round-fifth-to-eighth = Puwesto 5 hanggang 8
round-winners-final = Final ng mga panalo
round-losers = Round { $number } ng mga natalo
round-losers-final = Final ng mga natalo
round-grand-final = Grand final
round-second-final = Ikalawang final, kung kailangan
bracket-winners = Bracket ng mga panalo
bracket-losers = Bracket ng mga natalo
group-name = Grupo { $group }
stage-groups = Mga grupo
stage-play-off = Play-off
stage-numbered = Stage { $number }: { $name }
matches = Mga laban
rematch = Rematch
rest = Pahinga
bye-pairing = Bye, 1 puntos
bye-half = Liban, ½ puntos
bye-zero = Liban, 0 puntos
seat-unneeded = Hindi kailangan
score-withdrawn = umatras
match-number = Laban { $number }
match-earlier = Naunang laban
bye = Bye
seed = Seed
winner = panalo
seat-winner = Panalo sa laban { $number }
seat-loser = Talo sa laban { $number }
seat-nobody = Wala
score-absent = absent
score-resigned = sumuko
score-disqualified = diskwalipikado
status-waiting = Naghihintay
status-ready = Handa na
status-playing = Naglalaro
status-held = Naka-hold
status-done = Tapos na
status-bye = Walkover
status-unneeded = Hindi nilaro
game-next = Susunod: laro { $game }

games = Mga laro
game-number = Laro { $game }
board-and-game = Board { $board }, laro { $game }
whole-match = Buong laban
board = Board
board-number = Board { $board }
players = Mga manlalaro
result = Resulta
set-up-no-longer-follows = May bisa pa ang larong ito, pero hindi na tugma ang panimulang ayos nito sa naunang laro, na nabago.
match-no-games = Wala pang naipasok na laro sa labang ito.
result-claimed = Ipinasok bilang: { $result }
result-none = Walang resulta
result-partial = Kulang na bilang: { $name } { $score } { $other }
result-draw = Tabla
result-draw-count = Tabla, { $score }
result-win = { $name } ang panalo
result-win-count = { $name } ang panalo, { $score }
result-forfeit = { $name } ang panalo sa forfeit
result-double-forfeit = Parehong forfeit
result-resignation = { $name } ang panalo; { $other } ang sumuko
result-disqualification = { $name } ang panalo; { $other } ang diskwalipikado
result-double-disqualification = Parehong diskwalipikado
mark-verified = Beripikado
mark-from-opening = Beripikado mula sa posisyon ng pagbubukas
mark-decided = Napatunayan ang panalo
mark-with-gap = May puwang ang replay
mark-unverified = Hindi beripikado
mark-by-ruling = Ayon sa hatol
mark-flagged = Hindi tugma ang mga tira
mark-held = Naka-hold
doubt-flagged = Binibilang ang resulta, pero naka-flag para tingnan ng arbiter.
doubt-held-replay = Naka-hold ang laro: walang aabante hangga't hindi ito naitatama o nahahatulan ng arbiter.
doubt-held-partial = Puwedeng mabago ng mga hindi nabilang na sigay ang panalo, kaya naka-hold ang laro hangga't hindi ito naitatama o nahahatulan ng arbiter.
doubt-held-strict = Sa dibisyong ito, mga larong napatunayan lang ng mga tira nang walang puwang ang binibilang, kaya naka-hold ang laro hangga't hindi ito naitatama o nahahatulan ng arbiter.
entry-summary = { $match }, { $south } at { $north }: { $result }
entry-summary-game = { $match }, { $game }, { $south } at { $north }: { $result }
entry-entered-by = Ipinasok ni { $user }, { $time }.
entry-corrected-by = Itinama ni { $user }, { $time }.
entry-ruled-by = Hinatulan ni { $user }, { $time }.
entry-replaced-by = Pinalitan ni { $user } ang entry na ito, { $time }.
entry-voided-by = Pinawalang-bisa ni { $user } ang entry na ito, { $time }.
entry-voided-for = { $voided } Dahilan: { $reason }
entry-reason = Dahilan: { $reason }

replay = Replay
watch-replay = Replay
verdict = Ang ipinapakita ng replay
record-text = Ang rekord bilang text
turns = Mga turno
move-illegal = hindi puwedeng itira
step-first = Sa simula
step-back = Nakaraang tira
step-next = Susunod na tira
step-last = Sa dulo
opening-was-simultaneous = Sabay na nagsimula ang dalawang manlalaro sa larong ito, kahit isa lang ang dapat mauna sa dibisyong ito.
opening-was-alternating = Isang manlalaro ang nauna sa larong ito, kahit sabay dapat ang simula sa dibisyong ito.
frame-set-up = Panimulang ayos
frame-opening-position = Posisyon ng pagbubukas
frame-position = Itinakda ang board
frame-together = Turno 1, tira 1 hanggang { $move }
frame-move = Turno { $turn }, tira { $move }
frame-fault = Hindi puwede ang tira { $move }
story-raced = Isinulat ng opisyal ang posisyong ito, at dito nagsisimula ang replay.
story-gap = Itinakda ng opisyal ang posisyong ito. Puwang sa patunay kung paano umabot dito.
story-lift = Dinampot ni { $name } ang laman ng { $spot }{ $count ->
        [1] .
       *[other] { " " }at naghulog nang { $count } ikot.
    }
story-together = Dinampot ni { $name } ang laman ng { $count ->
        [1] bahay
       *[other] mga bahay
    } { $pits }.
story-capture = Nakakain si { $name } ng { $count }.
story-bonus = Sa ulo nahulog ang huling sigay, kaya titira ulit si { $name }.
story-pass = Walang madadampot na sigay si { $name }, kaya pass siya.
story-cut-short = Unang { $limit } board lang ng rekord ang ipinapakita. Ito ang huling puwedeng laruin.
story-over = Tapos na ang laro.

story-set-up = Gamitin ang mga button para sundan ang laro.
turns-hint = Ang maliit na numero sa ilalim ng tira ang numero nito.
rings = May gintong bilog kung saan nagsimula ang tira, at putol-putol na bilog kung saan ito natapos.
step-play = I-play
step-pause = I-pause
step-lap = Ikot
step-lap-back = Nakaraang ikot
step-lap-next = Susunod na ikot
step-link = Link dito
speed = Bilis
speed-slow = Mabagal
speed-normal = Normal
speed-fast = Mabilis
speed-fastest = Pinakamabilis
flip = Baligtarin ang board
sown = Hulog na { $direction }
keys = Mga key: ← at → para sa bawat tira, at may Shift para sa bawat ikot. Space para mag-play at mag-pause, + at − para sa bilis, Home at End para sa simula at dulo, at F para baligtarin ang board.
chart-stores = Sigay sa bawat ulo
chart-counters = Bato sa bawat panig
chart-half = Kalahati: { $half }
record-download = I-download ang rekord
record-clean = Malinis na bersyon ng rekord

check-title = Suriin ang rekord
check-lead = I-paste ang mga tira ng isang laro ng Sungka o Katra Boaoaka para i-replay. Hindi kailangan ng account, at walang mase-save.
check = Suriin
check-record = Ang rekord
check-record-hint = Halimbawa: S1-6 & N1-6  N6-7-6  S6-6-3. Sa Katra: Sf3ccw  Nb3cw  Sb4.
check-claim = Idineklarang resulta (opsyonal)
check-claim-hint = South muna, gaya ng 60-38.
check-two = Ikumpara sa scoresheet ng kalaban
check-other-record = Ang isa pang rekord
check-other-claim = Resultang idineklara nito (opsyonal)
check-clockwise = Ipakita ang board para sa larong clockwise
check-first-replay = Ang unang sheet

title-not-found = Walang laman dito
title-forbidden = Hindi puwede
title-failed = Hindi iyon gumana
go-to-desk = Pumunta sa desk
go-to-events = Tingnan ang mga event
round-of = Round { $number } sa { $rounds }
form-unsent = Hindi na-save: walang koneksyon. Subukan ulit kapag bumalik na.

month = { $count ->
    [1] Ene
    [2] Peb
    [3] Mar
    [4] Abr
    [5] May
    [6] Hun
    [7] Hul
    [8] Ago
    [9] Set
    [10] Okt
    [11] Nob
   *[12] Dis
}
nav-language = Wika
announcements = Mga anunsiyo
delegations = Delegasyon

## What the public looks for

tab-now = Ngayon
playing-now = Naglalaro ngayon
more-tables = { $count } pang mesa
latest-results = Pinakabagong resulta
check-results = Suriin ang mga resultang ito

## Times

times-in-zone = Nasa oras ng { $zone } ang mga oras.
clock-am = { $time } AM
clock-pm = { $time } PM
moment-with-zone = { $date }, { $time } ({ $zone })

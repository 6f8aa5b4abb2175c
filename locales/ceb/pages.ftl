# Model-written translation. See docs/languages.md to correct it.

tagline = Sungkahan · Mga resulta nga ma-replay.
skip = Diretso sa sulod
nav-site = Site
nav-crumbs = Naa ka sa
nav-division = Dibisyon
nav-draws = Mga stage ug round
nav-desk = Para sa mga opisyal
offline = Walay koneksyon. Basin daan na kining page.
preview = Preview ni para sa mga opisyal. Makita ra sa publiko ang event kung na-publish na.
date = { $month } { $day }, { $year }
date-range = { $first } hangtod { $last }
moment = { $date }, { $time }

home-title = Subaya ang matag dula
home-lead = Mga bracket, standings ug replay sa matag tira sa mga torneo sa Sungka.
home-empty = Wala pay event nga na-publish. Sa desk maghimo og event ang mga organizer.
events = Mga event
event = Event
event-empty = Wala pay dibisyon nga gidugang ang mga organizer. Awtomatik nga mo-update kining page.
divisions = Mga dibisyon
division-undrawn = Wala pa mahimo ang pairing. Awtomatik nga mo-update kining page.
not-drawn = Wala pay pairing
draw-adjusted = Naay mga puwesto niining pairing nga gibaylo, para dili magkontra ang magkauban sa delegasyon o grupo, o gibaylo nga mano-mano.
drawn-by-lots = Ripa ang han-ay sa mga partisipante nga walay seed.
entrant-count = { $count } ka partisipante
matches-played = { $played } sa { $count } ka match ang nadula

bracket = Bracket
standings = Standings
champion = Kampeon
show-as-tree = Ipakita nga diagram
round-number = Round { $number }
round-quarterfinals = Quarterfinals
round-semifinals = Semifinals
round-final = Final
round-third-place = Ikatulong puwesto
round-fifth-place = Ikalimang puwesto
round-seventh-place = Ikapitong puwesto
round-fifth-to-eighth = Puwesto 5 hangtod 8
round-winners-final = Final sa mga daog
round-losers = Round { $number } sa mga pildi
round-losers-final = Final sa mga pildi
round-grand-final = Grand final
round-second-final = Ikaduhang final, kung kinahanglan
bracket-winners = Bracket sa mga daog
bracket-losers = Bracket sa mga pildi
group-name = Grupo { $group }
stage-groups = Mga grupo
stage-play-off = Play-off
stage-numbered = Stage { $number }: { $name }
matches = Mga match
rematch = Rematch
rest = Pahulay
bye-pairing = Bye, 1 ka puntos
bye-half = Dili modula, ½ puntos
bye-zero = Dili modula, 0 puntos
seat-unneeded = Dili kinahanglan
score-withdrawn = ni-withdraw
match-number = Match { $number }
match-earlier = Naunang match
bye = Bye
seed = Seed
winner = daog
seat-winner = Daog sa match { $number }
seat-loser = Pildi sa match { $number }
seat-nobody = Wala
score-absent = absent
score-resigned = nisurender
score-disqualified = diskwalipikado
status-waiting = Naghulat
status-ready = Andam na
status-playing = Nagdula
status-held = Naka-hold
status-done = Human na
status-bye = Walkover
status-unneeded = Wala dulaa
game-next = Sunod ang dula { $game }

games = Mga dula
game-number = Dula { $game }
board-and-game = Board { $board }, dula { $game }
whole-match = Tibuok match
board = Board
board-number = Board { $board }
players = Mga magdudula
result = Resulta
set-up-no-longer-follows = Magpabilin kining dula, pero dili na takdo ang pagkahan-ay niini sa naunang dula, nga giusab.
match-no-games = Wala pay dula nga nasulod para niining match.
result-claimed = Gisulod isip: { $result }
result-none = Walay resulta
result-partial = Kulang nga ihap: { $name } { $score } { $other }
result-draw = Tabla
result-draw-count = Tabla, { $score }
result-win = Daog si { $name }
result-win-count = Daog si { $name }, { $score }
result-forfeit = Daog si { $name } sa forfeit
result-double-forfeit = Forfeit ang duha
result-resignation = Daog si { $name }; nisurender si { $other }
result-disqualification = Daog si { $name }; diskwalipikado si { $other }
result-double-disqualification = Diskwalipikado ang duha
mark-verified = Beripikado
mark-from-opening = Beripikado gikan sa posisyon human sa opening
mark-decided = Napamatud-an ang daog
mark-with-gap = Naay putol ang replay
mark-unverified = Dili beripikado
mark-by-ruling = Sumala sa hukom
mark-flagged = Dili motakdo ang mga tira
mark-held = Naka-hold
doubt-flagged = Dawaton ang resulta, pero naka-flag para tan-awon sa arbiter.
doubt-held-replay = Naka-hold ang dula: walay moabante hangtod makorihian ni o mahukman sa arbiter.
doubt-held-partial = Basin mausab ang daog tungod sa mga sigay nga wala maihap, busa naka-hold ang dula hangtod makorihian ni o mahukman sa arbiter.
doubt-held-strict = Ang dawaton ra niining dibisyon kay mga dula nga napamatud-an sa mga tira nga walay putol, busa naka-hold ang dula hangtod makorihian ni o mahukman sa arbiter.
entry-summary = { $match }, { $south } ug { $north }: { $result }
entry-summary-game = { $match }, { $game }, { $south } ug { $north }: { $result }
entry-entered-by = Gisulod ni { $user }, { $time }.
entry-corrected-by = Gikorihian ni { $user }, { $time }.
entry-ruled-by = Gihukman ni { $user }, { $time }.
entry-replaced-by = Giilisan ni { $user } kining entry, { $time }.
entry-voided-by = Gi-void ni { $user } kining entry, { $time }.
entry-voided-for = { $voided } Rason: { $reason }
entry-reason = Rason: { $reason }

replay = Replay
watch-replay = Replay
verdict = Ang gipakita sa replay
record-text = Ang rekord isip teksto
turns = Mga turno
move-illegal = dili puwede itira
step-first = Sa sugod
step-back = Miaging tira
step-next = Sunod nga tira
step-last = Sa katapusan
opening-was-simultaneous = Dungan nagsugod ang duha niining dula, bisan usa ra unta ang mouna niining dibisyon.
opening-was-alternating = Usa ra ang niuna niining dula, bisan dungan unta magsugod ang duha niining dibisyon.
frame-set-up = Ang pagkahan-ay
frame-opening-position = Ang posisyon human sa opening
frame-position = Gi-set ang board
frame-together = Turno 1, tira 1 hangtod { $move }
frame-move = Turno { $turn }, tira { $move }
frame-fault = Dili puwede ang tira { $move }
story-raced = Gisulat sa opisyal kining posisyon, ug diri magsugod ang replay.
story-gap = Gi-set sa opisyal kining posisyon. Putol ang pamatuod kung giunsa ni pag-abot diri.
story-lift = Gihakop ni { $name } ang { $spot }{ $count ->
        [1] .
       *[other] { " " }ug naghulog og { $count } ka libot.
    }
story-together = Gihakop ni { $name } ang balay { $pits }.
story-capture = Nakakaon si { $name } og { $count }.
story-bonus = Sa ulo nahulog ang katapusang sigay, busa motira pag-usab si { $name }.
story-pass = Walay sigay nga mahakop si { $name }, busa pas siya.
story-cut-short = Ang unang { $limit } ka board ra sa rekord ang ipakita. Kini ang katapusan nga ma-play.
story-over = Human na ang dula.

story-set-up = Subaya ang dula gamit ang mga button.
turns-hint = Ang gamayng numero ubos sa tira mao ang numero niini.
rings = Ang bulawang lingin nagmarka kung asa nagsugod ang tira, ug ang putol-putol kung asa kini nahuman.
step-play = I-play
step-pause = I-pause
step-lap = Libot
step-lap-back = Miaging libot
step-lap-next = Sunod nga libot
step-link = Link diri
speed = Kapaspason
speed-slow = Hinay
speed-normal = Normal
speed-fast = Paspas
speed-fastest = Pinakapaspas
flip = Tuyoka ang board
sown = Paghulog: { $direction }
keys = Mga key: ← ug → para sa matag tira, ug uban ang Shift para sa matag libot. Space para i-play ug i-pause, + ug − para sa kapaspason, Home ug End para molukso, ug F para tuyokon ang board.
chart-stores = Sigay sa matag ulo
chart-counters = Piyesa sa matag kilid
chart-half = Katunga: { $half }
record-download = I-download ang rekord
record-clean = Ang rekord sa limpyo nga porma

check-title = Pagsusi og rekord
check-lead = I-paste ang mga tira sa usa ka dula sa Sungka o Katra Boaoaka para ma-replay. Dili kinahanglan og account, ug walay ma-save.
check = Susiha
check-record = Ang rekord
check-record-hint = Pananglitan: S1-6 & N1-6  N6-7-6  S6-6-3. Sa Katra: Sf3ccw  Nb3cw  Sb4.
check-claim = Ang gideklarang resulta (opsyonal)
check-claim-hint = Una ang South, sama sa 60-38.
check-two = Itandi sa scoresheet sa pikas magdudula
check-other-record = Ang pikas rekord
check-other-claim = Ang resulta nga gideklara niini (opsyonal)
check-clockwise = Ipakita ang board para sa clockwise nga dula
check-first-replay = Ang unang sheet

title-not-found = Walay sulod diri
title-forbidden = Dili gitugot
title-failed = Wala to nigana
go-to-desk = Adto sa desk
go-to-events = Tan-awa ang mga event
round-of = Round { $number } sa { $rounds }
form-unsent = Wala ma-save: walay koneksyon. Sulayi pag-usab inigbalik.

month = { $count ->
    [1] Ene
    [2] Peb
    [3] Mar
    [4] Abr
    [5] May
    [6] Hun
    [7] Hul
    [8] Ago
    [9] Sep
    [10] Okt
    [11] Nob
   *[12] Dis
}
nav-language = Pinulongan
announcements = Mga pahibalo
delegations = Delegasyon

## What the public looks for

tab-now = Karon
playing-now = Nagdula karon
more-tables = { $count } pa ka lamesa
latest-results = Labing bag-ong resulta
check-results = Susiha kini nga mga resulta

## Times

times-in-zone = Ang mga oras kay oras sa { $zone }.
clock-am = { $time } AM
clock-pm = { $time } PM
moment-with-zone = { $date }, { $time } ({ $zone })

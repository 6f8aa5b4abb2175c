### The .fil and .ceb lines are model-written. See docs/languages.md to correct them.

## Every page

tagline = Sungkahan · Results you can replay.
    .fil = Sungkahan · Mga resultang puwedeng i-replay.
    .ceb = Sungkahan · Mga resulta nga ma-replay.
skip = Skip to the content
    .fil = Dumiretso sa nilalaman
    .ceb = Diretso sa sulod
nav-site = Site
    .fil = Site
    .ceb = Site
nav-crumbs = You are in
    .fil = Nandito ka
    .ceb = Naa ka sa
nav-division = Division
    .fil = Dibisyon
    .ceb = Dibisyon
nav-draws = Stages and rounds
    .fil = Mga stage at round
    .ceb = Mga stage ug round
nav-desk = For officials
    .fil = Para sa opisyal
    .ceb = Para sa mga opisyal
offline = No connection. This page may be out of date.
    .fil = Walang koneksyon. Baka hindi na updated ang page na ito.
    .ceb = Walay koneksyon. Basin daan na kining page.
preview = This is a preview for officials. The public sees an event only once it is published.
    .fil = Preview ito para sa mga opisyal. Makikita lang ng publiko ang event kapag naka-publish na.
    .ceb = Preview ni para sa mga opisyal. Makita ra sa publiko ang event kung na-publish na.
date = { $day } { $month } { $year }
    .fil = { $day } { $month } { $year }
    .ceb = { $month } { $day }, { $year }
date-range = { $first } to { $last }
    .fil = { $first } hanggang { $last }
    .ceb = { $first } hangtod { $last }
moment = { $date }, { $time }
    .fil = { $date }, { $time }
    .ceb = { $date }, { $time }

## Events and divisions

home-title = Follow every game
    .fil = Subaybayan ang bawat laro
    .ceb = Subaya ang matag dula
home-lead = Brackets, standings and move-by-move replays of Sungka tournaments.
    .fil = Mga bracket, standings at replay ng bawat tira sa mga tournament ng Sungka.
    .ceb = Mga bracket, standings ug replay sa matag tira sa mga torneo sa Sungka.
home-empty = No event is published yet. Organisers start one at the desk.
    .fil = Wala pang naka-publish na event. Sa desk ito sinisimulan ng mga organizer.
    .ceb = Wala pay event nga na-publish. Sa desk maghimo og event ang mga organizer.
events = Events
    .fil = Mga event
    .ceb = Mga event
event = Event
    .fil = Event
    .ceb = Event
event-empty = The organisers have not added any divisions yet. This page updates by itself.
    .fil = Wala pang idinadagdag na dibisyon ang mga organizer. Kusang nag-a-update ang page na ito.
    .ceb = Wala pay dibisyon nga gidugang ang mga organizer. Awtomatik nga mo-update kining page.
divisions = Divisions
    .fil = Mga dibisyon
    .ceb = Mga dibisyon
division-undrawn = The pairings have not been made yet. This page updates by itself.
    .fil = Wala pang pairing. Kusang nag-a-update ang page na ito.
    .ceb = Wala pa mahimo ang pairing. Awtomatik nga mo-update kining page.
not-drawn = Not paired yet
    .fil = Wala pang pairing
    .ceb = Wala pay pairing
draw-adjusted = Some places here were swapped, to keep delegations or group mates apart, or by hand.
    .fil = May mga puwestong pinagpalit sa pairing na ito, para paghiwalayin ang magkadelegasyon o magkagrupo, o nang mano-mano.
    .ceb = Naay mga puwesto niining pairing nga gibaylo, para dili magkontra ang magkauban sa delegasyon o grupo, o gibaylo nga mano-mano.
drawn-by-lots = Unseeded entrants were ordered by lots.
    .fil = Palabunutan ang ayos ng mga kalahok na walang seed.
    .ceb = Ripa ang han-ay sa mga partisipante nga walay seed.
entrant-count = { $count ->
        [one] 1 entrant
       *[other] { $count } entrants
    }
    .fil = { $count } kalahok
    .ceb = { $count } ka partisipante
matches-played = { $played } of { $count ->
        [one] 1 match
       *[other] { $count } matches
    } played
    .fil = { $played } sa { $count } laban ang nalaro na
    .ceb = { $played } sa { $count } ka match ang nadula

## Brackets and standings

bracket = Bracket
    .fil = Bracket
    .ceb = Bracket
standings = Standings
    .fil = Standings
    .ceb = Standings
champion = Champion
    .fil = Kampeon
    .ceb = Kampeon
show-as-tree = Show as a tree
    .fil = Ipakita bilang diagram
    .ceb = Ipakita nga diagram
round-number = Round { $number }
    .fil = Round { $number }
    .ceb = Round { $number }
round-quarterfinals = Quarterfinals
    .fil = Quarterfinals
    .ceb = Quarterfinals
round-semifinals = Semifinals
    .fil = Semifinals
    .ceb = Semifinals
round-final = Final
    .fil = Final
    .ceb = Final
round-third-place = Third place
    .fil = Ikatlong puwesto
    .ceb = Ikatulong puwesto
round-fifth-place = Fifth place
    .fil = Ikalimang puwesto
    .ceb = Ikalimang puwesto
round-seventh-place = Seventh place
    .fil = Ikapitong puwesto
    .ceb = Ikapitong puwesto
round-fifth-to-eighth = Places 5 to 8
    .fil = Puwesto 5 hanggang 8
    .ceb = Puwesto 5 hangtod 8
round-winners-final = Winners' final
    .fil = Final ng mga panalo
    .ceb = Final sa mga daog
round-losers = Losers' round { $number }
    .fil = Round { $number } ng mga natalo
    .ceb = Round { $number } sa mga pildi
round-losers-final = Losers' final
    .fil = Final ng mga natalo
    .ceb = Final sa mga pildi
round-grand-final = Grand final
    .fil = Grand final
    .ceb = Grand final
round-second-final = Second final, if needed
    .fil = Ikalawang final, kung kailangan
    .ceb = Ikaduhang final, kung kinahanglan
bracket-winners = Winners' bracket
    .fil = Bracket ng mga panalo
    .ceb = Bracket sa mga daog
bracket-losers = Losers' bracket
    .fil = Bracket ng mga natalo
    .ceb = Bracket sa mga pildi
group-name = Group { $group }
    .fil = Grupo { $group }
    .ceb = Grupo { $group }
stage-groups = Groups
    .fil = Mga grupo
    .ceb = Mga grupo
stage-play-off = Play-off
    .fil = Play-off
    .ceb = Play-off
stage-numbered = Stage { $number }: { $name }
    .fil = Stage { $number }: { $name }
    .ceb = Stage { $number }: { $name }
matches = Matches
    .fil = Mga laban
    .ceb = Mga match
rematch = Rematch
    .fil = Rematch
    .ceb = Rematch
rest = Rests
    .fil = Pahinga
    .ceb = Pahulay
bye-pairing = Bye, for 1
    .fil = Bye, 1 puntos
    .ceb = Bye, 1 ka puntos
bye-half = Sits out, for ½
    .fil = Liban, ½ puntos
    .ceb = Dili modula, ½ puntos
bye-zero = Sits out, for 0
    .fil = Liban, 0 puntos
    .ceb = Dili modula, 0 puntos
seat-unneeded = Not needed
    .fil = Hindi kailangan
    .ceb = Dili kinahanglan
score-withdrawn = withdrew
    .fil = umatras
    .ceb = ni-withdraw
match-number = Match { $number }
    .fil = Laban { $number }
    .ceb = Match { $number }
match-earlier = An earlier match
    .fil = Naunang laban
    .ceb = Naunang match
bye = Bye
    .fil = Bye
    .ceb = Bye
seed = Seed
    .fil = Seed
    .ceb = Seed
winner = winner
    .fil = panalo
    .ceb = daog
seat-winner = Winner of match { $number }
    .fil = Panalo sa laban { $number }
    .ceb = Daog sa match { $number }
seat-loser = Loser of match { $number }
    .fil = Talo sa laban { $number }
    .ceb = Pildi sa match { $number }
seat-nobody = Nobody
    .fil = Wala
    .ceb = Wala
score-absent = absent
    .fil = absent
    .ceb = absent
score-resigned = resigned
    .fil = sumuko
    .ceb = nisurender
score-disqualified = disqualified
    .fil = diskwalipikado
    .ceb = diskwalipikado
status-waiting = Waiting
    .fil = Naghihintay
    .ceb = Naghulat
status-ready = Ready
    .fil = Handa na
    .ceb = Andam na
status-playing = Playing
    .fil = Naglalaro
    .ceb = Nagdula
status-held = Held
    .fil = Naka-hold
    .ceb = Naka-hold
status-done = Done
    .fil = Tapos na
    .ceb = Human na
status-bye = Walkover
    .fil = Walkover
    .ceb = Walkover
status-unneeded = Not played
    .fil = Hindi nilaro
    .ceb = Wala dulaa
game-next = Game { $game } next
    .fil = Susunod: laro { $game }
    .ceb = Sunod ang dula { $game }

## A match and its entries

games = Games
    .fil = Mga laro
    .ceb = Mga dula
game-number = Game { $game }
    .fil = Laro { $game }
    .ceb = Dula { $game }
board-and-game = Board { $board }, game { $game }
    .fil = Board { $board }, laro { $game }
    .ceb = Board { $board }, dula { $game }
whole-match = The whole match
    .fil = Buong laban
    .ceb = Tibuok match
board = Board
    .fil = Board
    .ceb = Board
board-number = Board { $board }
    .fil = Board { $board }
    .ceb = Board { $board }
players = Players
    .fil = Mga manlalaro
    .ceb = Mga magdudula
result = Result
    .fil = Resulta
    .ceb = Resulta
set-up-no-longer-follows = This game stands, but its set-up no longer follows from the game before, which has been changed.
    .fil = May bisa pa ang larong ito, pero hindi na tugma ang panimulang ayos nito sa naunang laro, na nabago.
    .ceb = Magpabilin kining dula, pero dili na takdo ang pagkahan-ay niini sa naunang dula, nga giusab.
match-no-games = No game has been entered for this match.
    .fil = Wala pang naipasok na laro sa labang ito.
    .ceb = Wala pay dula nga nasulod para niining match.
result-claimed = Entered as: { $result }
    .fil = Ipinasok bilang: { $result }
    .ceb = Gisulod isip: { $result }
result-none = No result
    .fil = Walang resulta
    .ceb = Walay resulta
result-partial = A partial count: { $name } { $score } { $other }
    .fil = Kulang na bilang: { $name } { $score } { $other }
    .ceb = Kulang nga ihap: { $name } { $score } { $other }
result-draw = A tie
    .fil = Tabla
    .ceb = Tabla
result-draw-count = A tie, { $score }
    .fil = Tabla, { $score }
    .ceb = Tabla, { $score }
result-win = { $name } wins
    .fil = { $name } ang panalo
    .ceb = Daog si { $name }
result-win-count = { $name } wins { $score }
    .fil = { $name } ang panalo, { $score }
    .ceb = Daog si { $name }, { $score }
result-forfeit = { $name } wins by forfeit
    .fil = { $name } ang panalo sa forfeit
    .ceb = Daog si { $name } sa forfeit
result-double-forfeit = Both forfeit
    .fil = Parehong forfeit
    .ceb = Forfeit ang duha
result-resignation = { $name } wins; { $other } resigned
    .fil = { $name } ang panalo; { $other } ang sumuko
    .ceb = Daog si { $name }; nisurender si { $other }
result-disqualification = { $name } wins; { $other } is disqualified
    .fil = { $name } ang panalo; { $other } ang diskwalipikado
    .ceb = Daog si { $name }; diskwalipikado si { $other }
result-double-disqualification = Both are disqualified
    .fil = Parehong diskwalipikado
    .ceb = Diskwalipikado ang duha
mark-verified = Verified
    .fil = Beripikado
    .ceb = Beripikado
mark-from-opening = Verified from the opening position
    .fil = Beripikado mula sa posisyon ng pagbubukas
    .ceb = Beripikado gikan sa posisyon human sa opening
mark-decided = Winner proved
    .fil = Napatunayan ang panalo
    .ceb = Napamatud-an ang daog
mark-with-gap = Replays with a gap
    .fil = May puwang ang replay
    .ceb = Naay putol ang replay
mark-unverified = Not verified
    .fil = Hindi beripikado
    .ceb = Dili beripikado
mark-by-ruling = By ruling
    .fil = Ayon sa hatol
    .ceb = Sumala sa hukom
mark-flagged = The moves don't add up
    .fil = Hindi tugma ang mga tira
    .ceb = Dili motakdo ang mga tira
mark-held = Held
    .fil = Naka-hold
    .ceb = Naka-hold
doubt-flagged = The result counts, but is flagged for an arbiter to look at.
    .fil = Binibilang ang resulta, pero naka-flag para tingnan ng arbiter.
    .ceb = Dawaton ang resulta, pero naka-flag para tan-awon sa arbiter.
doubt-held-replay = The game is held: nobody advances until it is corrected or an arbiter rules.
    .fil = Naka-hold ang laro: walang aabante hangga't hindi ito naitatama o nahahatulan ng arbiter.
    .ceb = Naka-hold ang dula: walay moabante hangtod makorihian ni o mahukman sa arbiter.
doubt-held-partial = The uncounted shells could change the winner, so the game is held until it is corrected or an arbiter rules.
    .fil = Puwedeng mabago ng mga hindi nabilang na sigay ang panalo, kaya naka-hold ang laro hangga't hindi ito naitatama o nahahatulan ng arbiter.
    .ceb = Basin mausab ang daog tungod sa mga sigay nga wala maihap, busa naka-hold ang dula hangtod makorihian ni o mahukman sa arbiter.
doubt-held-strict = This division counts only games that their moves prove with no gap, so the game is held until it is corrected or an arbiter rules.
    .fil = Sa dibisyong ito, mga larong napatunayan lang ng mga tira nang walang puwang ang binibilang, kaya naka-hold ang laro hangga't hindi ito naitatama o nahahatulan ng arbiter.
    .ceb = Ang dawaton ra niining dibisyon kay mga dula nga napamatud-an sa mga tira nga walay putol, busa naka-hold ang dula hangtod makorihian ni o mahukman sa arbiter.
entry-summary = { $match }, { $south } and { $north }: { $result }
    .fil = { $match }, { $south } at { $north }: { $result }
    .ceb = { $match }, { $south } ug { $north }: { $result }
entry-summary-game = { $match }, { $game }, { $south } and { $north }: { $result }
    .fil = { $match }, { $game }, { $south } at { $north }: { $result }
    .ceb = { $match }, { $game }, { $south } ug { $north }: { $result }
entry-entered-by = Entered by { $user }, { $time }.
    .fil = Ipinasok ni { $user }, { $time }.
    .ceb = Gisulod ni { $user }, { $time }.
entry-corrected-by = Corrected by { $user }, { $time }.
    .fil = Itinama ni { $user }, { $time }.
    .ceb = Gikorihian ni { $user }, { $time }.
entry-ruled-by = Ruled by { $user }, { $time }.
    .fil = Hinatulan ni { $user }, { $time }.
    .ceb = Gihukman ni { $user }, { $time }.
entry-replaced-by = This entry was replaced by { $user }, { $time }.
    .fil = Pinalitan ni { $user } ang entry na ito, { $time }.
    .ceb = Giilisan ni { $user } kining entry, { $time }.
entry-voided-by = This entry was voided by { $user }, { $time }.
    .fil = Pinawalang-bisa ni { $user } ang entry na ito, { $time }.
    .ceb = Gi-void ni { $user } kining entry, { $time }.
entry-voided-for = { $voided } Reason: { $reason }
    .fil = { $voided } Dahilan: { $reason }
    .ceb = { $voided } Rason: { $reason }
entry-reason = Reason: { $reason }
    .fil = Dahilan: { $reason }
    .ceb = Rason: { $reason }

## Replays

replay = Replay
    .fil = Replay
    .ceb = Replay
watch-replay = Replay
    .fil = Replay
    .ceb = Replay
verdict = What the replay shows
    .fil = Ang ipinapakita ng replay
    .ceb = Ang gipakita sa replay
record-text = The record as text
    .fil = Ang rekord bilang text
    .ceb = Ang rekord isip teksto
turns = Turns
    .fil = Mga turno
    .ceb = Mga turno
move-illegal = cannot be played
    .fil = hindi puwedeng itira
    .ceb = dili puwede itira

step-first = To the start
    .fil = Sa simula
    .ceb = Sa sugod
step-back = Back one move
    .fil = Nakaraang tira
    .ceb = Miaging tira
step-next = Next move
    .fil = Susunod na tira
    .ceb = Sunod nga tira
step-last = To the end
    .fil = Sa dulo
    .ceb = Sa katapusan
opening-was-simultaneous = This game opened with both players at once, though in this division one player starts.
    .fil = Sabay na nagsimula ang dalawang manlalaro sa larong ito, kahit isa lang ang dapat mauna sa dibisyong ito.
    .ceb = Dungan nagsugod ang duha niining dula, bisan usa ra unta ang mouna niining dibisyon.
opening-was-alternating = One player started this game, though this division opens with both at once.
    .fil = Isang manlalaro ang nauna sa larong ito, kahit sabay dapat ang simula sa dibisyong ito.
    .ceb = Usa ra ang niuna niining dula, bisan dungan unta magsugod ang duha niining dibisyon.
frame-set-up = The set-up
    .fil = Panimulang ayos
    .ceb = Ang pagkahan-ay
frame-opening-position = The opening position
    .fil = Posisyon ng pagbubukas
    .ceb = Ang posisyon human sa opening
frame-position = The board is set
    .fil = Itinakda ang board
    .ceb = Gi-set ang board
frame-together = Turn 1, moves 1 to { $move }
    .fil = Turno 1, tira 1 hanggang { $move }
    .ceb = Turno 1, tira 1 hangtod { $move }
frame-move = Turn { $turn }, move { $move }
    .fil = Turno { $turn }, tira { $move }
    .ceb = Turno { $turn }, tira { $move }
frame-fault = Move { $move } cannot be played
    .fil = Hindi puwede ang tira { $move }
    .ceb = Dili puwede ang tira { $move }
story-raced = An official noted this position, and the replay starts from it.
    .fil = Isinulat ng opisyal ang posisyong ito, at dito nagsisimula ang replay.
    .ceb = Gisulat sa opisyal kining posisyon, ug diri magsugod ang replay.
story-gap = An official set this position. How it came about is a gap in the proof.
    .fil = Itinakda ng opisyal ang posisyong ito. Puwang sa patunay kung paano umabot dito.
    .ceb = Gi-set sa opisyal kining posisyon. Putol ang pamatuod kung giunsa ni pag-abot diri.
story-lift = { $name } lifts { $spot }{ $count ->
        [one] .
       *[other] { " " }and sows { $count } laps.
    }
    .fil = Dinampot ni { $name } ang laman ng { $spot }{ $count ->
            [1] .
           *[other] { " " }at naghulog nang { $count } ikot.
        }
    .ceb = Gihakop ni { $name } ang { $spot }{ $count ->
            [1] .
           *[other] { " " }ug naghulog og { $count } ka libot.
        }
story-together = { $name } lifts { $count ->
        [one] pit
       *[other] pits
    } { $pits }.
    .fil = Dinampot ni { $name } ang laman ng { $count ->
            [1] bahay
           *[other] mga bahay
        } { $pits }.
    .ceb = Gihakop ni { $name } ang balay { $pits }.
story-capture = { $name } captures { $count }.
    .fil = Nakakain si { $name } ng { $count }.
    .ceb = Nakakaon si { $name } og { $count }.
story-bonus = The last shell falls in the store, so { $name } moves again.
    .fil = Sa ulo nahulog ang huling sigay, kaya titira ulit si { $name }.
    .ceb = Sa ulo nahulog ang katapusang sigay, busa motira pag-usab si { $name }.
story-pass = { $name } has no shells to lift, and passes.
    .fil = Walang madadampot na sigay si { $name }, kaya pass siya.
    .ceb = Walay sigay nga mahakop si { $name }, busa pas siya.
story-cut-short = Only the first { $limit } boards of a record are shown. This is the last that can be played.
    .fil = Unang { $limit } board lang ng rekord ang ipinapakita. Ito ang huling puwedeng laruin.
    .ceb = Ang unang { $limit } ka board ra sa rekord ang ipakita. Kini ang katapusan nga ma-play.
story-over = The game is over.
    .fil = Tapos na ang laro.
    .ceb = Human na ang dula.

story-set-up = Step through the game with the buttons.
    .fil = Gamitin ang mga button para sundan ang laro.
    .ceb = Subaya ang dula gamit ang mga button.
turns-hint = The small figure under a move is its number.
    .fil = Ang maliit na numero sa ilalim ng tira ang numero nito.
    .ceb = Ang gamayng numero ubos sa tira mao ang numero niini.
rings = A gold ring marks where the move began, and a dashed ring where it ended.
    .fil = May gintong bilog kung saan nagsimula ang tira, at putol-putol na bilog kung saan ito natapos.
    .ceb = Ang bulawang lingin nagmarka kung asa nagsugod ang tira, ug ang putol-putol kung asa kini nahuman.
step-play = Play
    .fil = I-play
    .ceb = I-play
step-pause = Pause
    .fil = I-pause
    .ceb = I-pause
step-lap = Lap
    .fil = Ikot
    .ceb = Libot
step-lap-back = Back one lap
    .fil = Nakaraang ikot
    .ceb = Miaging libot
step-lap-next = Next lap
    .fil = Susunod na ikot
    .ceb = Sunod nga libot
step-link = Link here
    .fil = Link dito
    .ceb = Link diri
speed = Speed
    .fil = Bilis
    .ceb = Kapaspason
speed-slow = Slow
    .fil = Mabagal
    .ceb = Hinay
speed-normal = Normal
    .fil = Normal
    .ceb = Normal
speed-fast = Fast
    .fil = Mabilis
    .ceb = Paspas
speed-fastest = Fastest
    .fil = Pinakamabilis
    .ceb = Pinakapaspas
flip = Turn the board round
    .fil = Baligtarin ang board
    .ceb = Tuyoka ang board
sown = Sown { $direction }
    .fil = Hulog na { $direction }
    .ceb = Paghulog: { $direction }
keys = Keys: ← and → step by move, and with Shift by lap. Space plays and pauses, + and − change the speed, Home and End jump, and F turns the board.
    .fil = Mga key: ← at → para sa bawat tira, at may Shift para sa bawat ikot. Space para mag-play at mag-pause, + at − para sa bilis, Home at End para sa simula at dulo, at F para baligtarin ang board.
    .ceb = Mga key: ← ug → para sa matag tira, ug uban ang Shift para sa matag libot. Space para i-play ug i-pause, + ug − para sa kapaspason, Home ug End para molukso, ug F para tuyokon ang board.
chart-stores = Shells in each store
    .fil = Sigay sa bawat ulo
    .ceb = Sigay sa matag ulo
chart-counters = Counters on each side
    .fil = Bato sa bawat panig
    .ceb = Piyesa sa matag kilid
chart-half = Half: { $half }
    .fil = Kalahati: { $half }
    .ceb = Katunga: { $half }
record-download = Download the record
    .fil = I-download ang rekord
    .ceb = I-download ang rekord
record-clean = The record in the clean form
    .fil = Malinis na bersyon ng rekord
    .ceb = Ang rekord sa limpyo nga porma

## Checking a record

check-title = Check a record
    .fil = Suriin ang rekord
    .ceb = Pagsusi og rekord
check-lead = Paste the moves of a game of Sungka or Katra Boaoaka to replay them. It needs no account, and nothing is kept.
    .fil = I-paste ang mga tira ng isang laro ng Sungka o Katra Boaoaka para i-replay. Hindi kailangan ng account, at walang mase-save.
    .ceb = I-paste ang mga tira sa usa ka dula sa Sungka o Katra Boaoaka para ma-replay. Dili kinahanglan og account, ug walay ma-save.
check = Check
    .fil = Suriin
    .ceb = Susiha
check-record = The record
    .fil = Ang rekord
    .ceb = Ang rekord
check-record-hint = Such as: S1-6 & N1-6  N6-7-6  S6-6-3. In Katra: Sf3ccw  Nb3cw  Sb4.
    .fil = Halimbawa: S1-6 & N1-6  N6-7-6  S6-6-3. Sa Katra: Sf3ccw  Nb3cw  Sb4.
    .ceb = Pananglitan: S1-6 & N1-6  N6-7-6  S6-6-3. Sa Katra: Sf3ccw  Nb3cw  Sb4.
check-claim = The result claimed (optional)
    .fil = Idineklarang resulta (opsyonal)
    .ceb = Ang gideklarang resulta (opsyonal)
check-claim-hint = South first, such as 60-38.
    .fil = South muna, gaya ng 60-38.
    .ceb = Una ang South, sama sa 60-38.
check-two = Compare it with the other player's scoresheet
    .fil = Ikumpara sa scoresheet ng kalaban
    .ceb = Itandi sa scoresheet sa pikas magdudula
check-other-record = The other record
    .fil = Ang isa pang rekord
    .ceb = Ang pikas rekord
check-other-claim = The result that it claims (optional)
    .fil = Resultang idineklara nito (opsyonal)
    .ceb = Ang resulta nga gideklara niini (opsyonal)
check-clockwise = Show the board for clockwise play
    .fil = Ipakita ang board para sa larong clockwise
    .ceb = Ipakita ang board para sa clockwise nga dula
check-first-replay = The first sheet
    .fil = Ang unang sheet
    .ceb = Ang unang sheet

## When a page cannot be shown

title-not-found = Nothing here
    .fil = Walang laman dito
    .ceb = Walay sulod diri
title-forbidden = Not allowed
    .fil = Hindi puwede
    .ceb = Dili gitugot
title-failed = That did not work
    .fil = Hindi iyon gumana
    .ceb = Wala to nigana
go-to-desk = Go to the desk
    .fil = Pumunta sa desk
    .ceb = Adto sa desk
go-to-events = See the events
    .fil = Tingnan ang mga event
    .ceb = Tan-awa ang mga event
round-of = Round { $number } of { $rounds }
    .fil = Round { $number } sa { $rounds }
    .ceb = Round { $number } sa { $rounds }
form-unsent = Not saved: there is no connection. Try again when it is back.
    .fil = Hindi na-save: walang koneksyon. Subukan ulit kapag bumalik na.
    .ceb = Wala ma-save: walay koneksyon. Sulayi pag-usab inigbalik.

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
    .fil = { $count ->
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
    .ceb = { $count ->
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
nav-language = Language
    .fil = Wika
    .ceb = Pinulongan
announcements = Announcements
    .fil = Mga anunsiyo
    .ceb = Mga pahibalo
delegations = Delegations
    .fil = Delegasyon
    .ceb = Delegasyon

## What the public looks for

tab-now = Now
    .fil = Ngayon
    .ceb = Karon
playing-now = Playing now
    .fil = Naglalaro ngayon
    .ceb = Nagdula karon
more-tables = { $count ->
        [one] 1 more table
       *[other] { $count } more tables
    }
    .fil = { $count } pang mesa
    .ceb = { $count } pa ka lamesa
latest-results = Latest results
    .fil = Pinakabagong resulta
    .ceb = Labing bag-ong resulta
check-results = Check these results
    .fil = Suriin ang mga resultang ito
    .ceb = Susiha kini nga mga resulta

## Times

times-in-zone = Times are in { $zone } time.
    .fil = Nasa oras ng { $zone } ang mga oras.
    .ceb = Ang mga oras kay oras sa { $zone }.
clock-am = { $time } AM
    .fil = { $time } AM
    .ceb = { $time } AM
clock-pm = { $time } PM
    .fil = { $time } PM
    .ceb = { $time } PM
moment-with-zone = { $date }, { $time } ({ $zone })
    .fil = { $date }, { $time } ({ $zone })
    .ceb = { $date }, { $time } ({ $zone })

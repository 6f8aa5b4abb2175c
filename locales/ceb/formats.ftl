# Model-written translation. See docs/languages.md to correct it.

format-single-elimination = Knockout
format-third-place = Knockout nga naay match para sa ikatulo
format-places = Knockout para sa { $places } ka puwesto
format-double-elimination = Double elimination
format-round-robin = Round robin
format-groups = { $groups } ka grupo
format-swiss = Swiss
format-swiss-rounds = Swiss nga { $count } ka round
format-twice = { $format }, kaduha magkontra
format-advance = { $format }, { $count ->
        [1] moabante ang nag-una
       *[other] moabante ang top { $count }
    }
best-of = Best of { $games }
burnt-houses = Naay sunog, hangtod { $games } ka dula
single-game = Usa ka dula
finals-length = { $length } { $count ->
        [1] sa final
       *[other] sa katapusang { $count } ka round
    }
teams-on-boards = Mga team sa { $boards } ka board
rule-alternating = Usa ra ang mouna
rule-opposite-only = Ang atbang nga mga sigay ra ang makaon
rule-singles-each = Dili makaon ang duha ka atbang nga tag-usa
rule-strict = Kinahanglan mapamatud-an ang matag dula
preset-knockout = Knockout sa pista
preset-groups = Mga grupo, dayon play-off
preset-swiss = Usa ka adlaw nga Swiss
preset-teams = Team event
round-count = { $count } ka round
estimate = { $rounds }, { $count } ka match, mga { $time }.
time-minutes = { $minutes } min
time-hours = { $hours } ka oras
time-hours-minutes = { $hours } ka oras ug { $minutes } min

why-title = Nganong silang duha?
why-by-hand = Mano-mano nga gipares.
why-bye = Naay usa nga walay pares. Ang bye maadto sa pinakaubos og puntos sa mga pinakagamay og bye ug daog sa forfeit, nga diri kay { $points }.
why-level = Pareho silang naay { $points }.
why-float = { $higher } ang sa usa ug { $lower } ang sa pikas, kay dili tanan mahatagan og bag-ong kontra nga pareho og puntos.
why-halves = Sa mga pareho og puntos, ang ibabaw nga katunga mokontra sa ubos nga katunga, sumala sa han-ay.
why-nearest = Magsunod sila sa standings.
why-rematch = Rematch unta kung ang sunod sa han-ay ang kontra.
why-first-moves = Dili na unta kaayo balanse kung kinsay mouna og tira kung ang sunod sa han-ay ang kontra.
why-repeat-float = Kaduha unta magsunod nga mapares sa mas taas o mas ubos og puntos kung ang sunod sa han-ay ang kontra.
why-delegation = Kauban sa delegasyon ang kontra nga sunod sa han-ay.
why-others = Gikinahanglan sa laing mas maayong pairing ang kontra nga sunod sa han-ay.
why-second-bye = Naka-bye o nakadaog na siya sa forfeit kaniadto: walay pairing niining round nga makalikay ana.
why-met-before = Nagkontra na sila kaniadto.
why-forced-rematch = Nagkontra na sila kaniadto: dili mahimo ang pairing niining round nga walay rematch.

place = Puwesto
entrant = Partisipante
points = Puntos
round = Round
won = Daog
drawn = Tabla
lost = Pildi
won-drawn-lost = D–T–P
still-in = Nagdula pa
went-on = Niabante
withdrawn = Ni-withdraw
disqualified = Diskwalipikado
overall-places = Overall nga puwesto
standings-knockout = Pareho og puwesto ang mga partisipante nga natangtang sa parehong round. Dili isipon nga daog ang bye.
standings-overall = Una sa puwesto ang mga niabante. Ang daog ug pildi gikan sa katapusang stage nga gidulaan sa matag partisipante.
cut = { $count ->
        [1] Moabante ang nag-una.
       *[other] Moabante ang top { $count }.
    }
cut-is-tied = Naay patas sa katapusang puwesto nga moabante. Kinahanglan husayon ni sa play-off o ripa sa dili pa ang sunod nga pairing.
cross-table = Cross-table
entrant-undrawn = Wala pa sa pairing kining partisipante.
outing-pending = Dulaonon pa
outing-forfeit-won = Daog sa forfeit
outing-forfeit-lost = Pildi sa forfeit

tiebreaks = Mga tie-break
tiebreaks-lead = Niini itandi ang mga partisipante nga pareho og puntos, sumala sa han-ay. Naay ★ ang matag usa nga nagbulag sa partisipante gikan sa uban; i-tap ang ngalan para makita ang tibuok kuwenta.
tiebreak-skipped = Gilaktawan, kay usa sa mga patas naay dula nga walay kompletong ihap.
decided-by = Nahusay sa { $tiebreak }
decided-by-play-off = Nahusay sa play-off
decided-by-lots = Nahusay sa ripa, gamit ang random seed { $lots }
tiebreak-name = { $which ->
        [buchholz] Buchholz
        [buchholz-cut-1] Buchholz cut 1
        [sonneborn-berger] Sonneborn-Berger
        [wins] Mga daog
        [direct-encounter] Direktang pagkontra
        [shell-difference] Bintaha sa sigay
        [shells] Sigay
        [board-points] Puntos sa board
        [lots] Ripa
       *[other] { $which }
    }
tiebreak-heading = { $which ->
        [buchholz] Buch.
        [buchholz-cut-1] Cut 1
        [sonneborn-berger] S-B
        [wins] Mga daog
        [direct-encounter] Direkta
        [shell-difference] Labaw
        [shells] Sigay
        [board-points] Board
        [lots] Ripa
       *[other] { $which }
    }
tiebreak-meaning = { $which ->
        [buchholz] Total sa puntos sa mga kontra. Sa round nga wala madula, ipuli ang kaugalingong puntos sa partisipante, hangtod sa usa ka limit.
        [buchholz-cut-1] Total sa puntos sa mga kontra, gawas sa pinakaubos. Unang tangtangon ang round nga gipili sa partisipante nga dili dulaon.
        [sonneborn-berger] Puntos sa matag kontra, i-multiply sa puntos nga nakuha batok niya.
        [wins] Mga round nga nakahatag og tibuok puntos, nadula man o wala.
        [direct-encounter] Puntos gikan sa mga match tali sa mga patas.
        [shell-difference] Sigay nga nakuha, minus ang nakuha sa kontra. Laktawan ni kung usa sa mga patas naay dula nga walay kompletong ihap.
        [shells] Sigay nga nakuha. Laktawan ni kung usa sa mga patas naay dula nga walay kompletong ihap.
        [board-points] Puntos nga nakuha sa tanang board.
        [lots] Han-ay nga giripa sa wala pa magsugod ang stage.
       *[other] { $which }
    }
term-round-against = Round { $round }, { $name }
term-round-bye = Round { $round }, walay kontra
term-against = Batok kang { $name }
term-lots = Puwesto sa ripa
term-stand-in = { $source } (wala madula: kaugalingong puntos, naay limit)
term-product = { $source }: { $worth } × { $scored }
term-cut = { $source } (gitangtang)
format-length = { $format } ({ $length })
shells-skipped = Wala gitandi ang sigay kung usa sa mga patas naay dula nga walay kompletong ihap.
burnt-decides = Ang katapusang ihap ang mohukom
penalty = Silot −{ $points }
outing-annulled = Dili maihap
outing-unplayed = Wala madula
reopened = Dulaon pa gikan sa miaging round:
rules-leavers = Sa round robin, walay puwesto ang mobiya sa dili pa madula ang katunga sa iyang mga match, ug walay maihap sa iyang mga match.
rules-third-by-shells = Ang ikatulong puwesto maadto sa napildi sa semifinal nga mas daghan og sigay sa knockout. Kung patas sila, o naay dula nga walay kompletong ihap, magbahin sila.
closed-as-it-stood = Gisirado ang dibisyon sa iyang kahimtang.
closed-unequal = Ang uban mas daghan og nadula nga match.

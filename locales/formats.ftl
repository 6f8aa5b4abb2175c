### The .fil and .ceb lines are model-written. See docs/languages.md to correct them.

## How a division is played

format-single-elimination = Knockout
    .fil = Knockout
    .ceb = Knockout
format-third-place = Knockout with a match for third
    .fil = Knockout na may laban para sa ikatlong puwesto
    .ceb = Knockout nga naay match para sa ikatulo
format-places = Knockout for { $places } places
    .fil = Knockout para sa { $places } puwesto
    .ceb = Knockout para sa { $places } ka puwesto
format-double-elimination = Double elimination
    .fil = Double elimination
    .ceb = Double elimination
format-round-robin = Round robin
    .fil = Round robin
    .ceb = Round robin
format-groups = { $groups } groups
    .fil = { $groups } grupo
    .ceb = { $groups } ka grupo
format-swiss = Swiss
    .fil = Swiss
    .ceb = Swiss
format-swiss-rounds = Swiss of { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
    .fil = Swiss na may { $count } round
    .ceb = Swiss nga { $count } ka round
format-twice = { $format }, twice round
    .fil = { $format }, dalawang beses maghaharap
    .ceb = { $format }, kaduha magkontra
format-advance = { $format }, { $count ->
        [one] the best goes on
       *[other] the best { $count } go on
    }
    .fil = { $format }, { $count ->
            [1] aabante ang nangunguna
           *[other] aabante ang top { $count }
        }
    .ceb = { $format }, { $count ->
            [1] moabante ang nag-una
           *[other] moabante ang top { $count }
        }
best-of = Best of { $games }
    .fil = Best of { $games }
    .ceb = Best of { $games }
burnt-houses = Burnt houses, up to { $games } games
    .fil = Sunog na bahay, hanggang { $games } laro
    .ceb = Naay sunog, hangtod { $games } ka dula
single-game = One game
    .fil = Isang laro
    .ceb = Usa ka dula
finals-length = { $length } { $count ->
        [one] in the final
       *[other] in the last { $count } rounds
    }
    .fil = { $length } { $count ->
            [1] sa final
           *[other] sa huling { $count } round
        }
    .ceb = { $length } { $count ->
            [1] sa final
           *[other] sa katapusang { $count } ka round
        }
teams-on-boards = Teams on { $boards } boards
    .fil = Mga team sa { $boards } board
    .ceb = Mga team sa { $boards } ka board
rule-alternating = One player starts
    .fil = Isang manlalaro ang mauuna
    .ceb = Usa ra ang mouna
rule-opposite-only = Captures take only the facing shells
    .fil = Katapat na sigay lang ang nakakain
    .ceb = Ang atbang nga mga sigay ra ang makaon
rule-singles-each = Two facing singles are safe
    .fil = Ligtas ang dalawang katapat na tig-isa ang bato
    .ceb = Dili makaon ang duha ka atbang nga tag-usa
rule-strict = Every game must be proved
    .fil = Dapat mapatunayan ang bawat laro
    .ceb = Kinahanglan mapamatud-an ang matag dula
preset-knockout = Festival knockout
    .fil = Knockout na pampista
    .ceb = Knockout sa pista
preset-groups = Groups, then a play-off
    .fil = Mga grupo, saka play-off
    .ceb = Mga grupo, dayon play-off
preset-swiss = One-day Swiss
    .fil = Isang araw na Swiss
    .ceb = Usa ka adlaw nga Swiss
preset-teams = Team event
    .fil = Team event
    .ceb = Team event
round-count = { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
    .fil = { $count } round
    .ceb = { $count } ka round
estimate = { $rounds }, { $count ->
        [one] 1 match
       *[other] { $count } matches
    }, about { $time }.
    .fil = { $rounds }, { $count } laban, mga { $time }.
    .ceb = { $rounds }, { $count } ka match, mga { $time }.
time-minutes = { $minutes } min
    .fil = { $minutes } min
    .ceb = { $minutes } min
time-hours = { $hours } h
    .fil = { $hours } oras
    .ceb = { $hours } ka oras
time-hours-minutes = { $hours } h { $minutes } min
    .fil = { $hours } oras { $minutes } min
    .ceb = { $hours } ka oras ug { $minutes } min

## Why a Swiss paired two entrants

why-title = Why these two?
    .fil = Bakit sila ang magkalaban?
    .ceb = Nganong silang duha?
why-by-hand = Paired by hand.
    .fil = Mano-mano ang pairing.
    .ceb = Mano-mano nga gipares.
why-bye = The field is odd. The bye goes to the lowest score that has had the fewest byes and forfeit wins, here { $points }.
    .fil = Gansal (odd) ang dami ng kalahok. Napupunta ang bye sa pinakamababa ang puntos sa mga may pinakakaunting bye at panalo sa forfeit; dito, { $points }.
    .ceb = Naay usa nga walay pares. Ang bye maadto sa pinakaubos og puntos sa mga pinakagamay og bye ug daog sa forfeit, nga diri kay { $points }.
why-level = Both had { $points }.
    .fil = Parehong may { $points }.
    .ceb = Pareho silang naay { $points }.
why-float = One had { $higher } and the other { $lower }, because not everyone could meet a new opponent on the same score.
    .fil = May { $higher } ang isa at { $lower } ang isa pa, dahil hindi lahat ay may bagong makakalaban na kapareho ng puntos.
    .ceb = { $higher } ang sa usa ug { $lower } ang sa pikas, kay dili tanan mahatagan og bag-ong kontra nga pareho og puntos.
why-halves = The top half of that score meets the bottom half, in order.
    .fil = Sa mga may ganoong puntos, kalaban ng itaas na kalahati ang ibabang kalahati, ayon sa pagkakasunod-sunod.
    .ceb = Sa mga pareho og puntos, ang ibabaw nga katunga mokontra sa ubos nga katunga, sumala sa han-ay.
why-nearest = They were next to each other in the standings.
    .fil = Magkasunod sila sa standings.
    .ceb = Magsunod sila sa standings.
why-rematch = The opponent next in order would have been a rematch.
    .fil = Magiging rematch kung ang kasunod sa listahan ang kalaban.
    .ceb = Rematch unta kung ang sunod sa han-ay ang kontra.
why-first-moves = The opponent next in order would have left the first moves less even.
    .fil = Hindi magiging kasimpantay ang hatian ng unang tira kung ang kasunod sa listahan ang kalaban.
    .ceb = Dili na unta kaayo balanse kung kinsay mouna og tira kung ang sunod sa han-ay ang kontra.
why-repeat-float = The opponent next in order would have meant being paired up or down twice running.
    .fil = Dalawang sunod na beses maipapares sa mas mataas o mas mababa kung ang kasunod sa listahan ang kalaban.
    .ceb = Kaduha unta magsunod nga mapares sa mas taas o mas ubos og puntos kung ang sunod sa han-ay ang kontra.
why-delegation = The opponent next in order is of the same delegation.
    .fil = Kadelegasyon ang kalabang kasunod sa listahan.
    .ceb = Kauban sa delegasyon ang kontra nga sunod sa han-ay.
why-others = The opponent next in order was needed to make a better pairing elsewhere.
    .fil = Kinailangan ang kalabang kasunod sa listahan para sa mas maayos na pairing ng iba.
    .ceb = Gikinahanglan sa laing mas maayong pairing ang kontra nga sunod sa han-ay.
why-second-bye = They have had a bye or a forfeit win before: no pairing of this round avoided that.
    .fil = Nagka-bye o nanalo na siya sa forfeit dati: hindi ito maiwasan sa anumang pairing ng round na ito.
    .ceb = Naka-bye o nakadaog na siya sa forfeit kaniadto: walay pairing niining round nga makalikay ana.
why-met-before = They have met before.
    .fil = Nagharap na sila dati.
    .ceb = Nagkontra na sila kaniadto.
why-forced-rematch = They have met before: this round could not be paired without a rematch.
    .fil = Nagharap na sila dati: hindi mabuo ang pairing ng round na ito nang walang rematch.
    .ceb = Nagkontra na sila kaniadto: dili mahimo ang pairing niining round nga walay rematch.

## Standings

place = Place
    .fil = Puwesto
    .ceb = Puwesto
entrant = Entrant
    .fil = Kalahok
    .ceb = Partisipante
points = Points
    .fil = Puntos
    .ceb = Puntos
round = Round
    .fil = Round
    .ceb = Round
won = Won
    .fil = Panalo
    .ceb = Daog
drawn = Tied
    .fil = Tabla
    .ceb = Tabla
lost = Lost
    .fil = Talo
    .ceb = Pildi
won-drawn-lost = W–T–L
    .fil = W–D–L
    .ceb = D–T–P
still-in = Still in
    .fil = Kasali pa
    .ceb = Nagdula pa
went-on = Went on
    .fil = Umabante
    .ceb = Niabante
withdrawn = Withdrawn
    .fil = Umatras
    .ceb = Ni-withdraw
disqualified = Disqualified
    .fil = Diskwalipikado
    .ceb = Diskwalipikado
overall-places = Overall places
    .fil = Overall na puwesto
    .ceb = Overall nga puwesto
standings-knockout = Entrants who go out in the same round share a place. Byes do not count as wins.
    .fil = Pareho ang puwesto ng mga kalahok na nalaglag sa iisang round. Hindi binibilang na panalo ang bye.
    .ceb = Pareho og puwesto ang mga partisipante nga natangtang sa parehong round. Dili isipon nga daog ang bye.
standings-overall = Those who went on are placed first. Wins and losses are from the last stage that each entrant played.
    .fil = Nauuna ang mga umabante. Ang panalo at talo ay mula sa huling stage na nilaro ng bawat kalahok.
    .ceb = Una sa puwesto ang mga niabante. Ang daog ug pildi gikan sa katapusang stage nga gidulaan sa matag partisipante.
cut = { $count ->
        [one] The best goes on.
       *[other] The best { $count } go on.
    }
    .fil = { $count ->
            [1] Aabante ang nangunguna.
           *[other] Aabante ang top { $count }.
        }
    .ceb = { $count ->
            [1] Moabante ang nag-una.
           *[other] Moabante ang top { $count }.
        }
cut-is-tied = The last place that goes on is tied. A play-off or lots must settle it before the next pairings.
    .fil = May tabla sa huling puwestong aabante. Dapat itong lutasin sa play-off o palabunutan bago ang susunod na pairing.
    .ceb = Naay patas sa katapusang puwesto nga moabante. Kinahanglan husayon ni sa play-off o ripa sa dili pa ang sunod nga pairing.
cross-table = Cross-table
    .fil = Cross-table
    .ceb = Cross-table
entrant-undrawn = This entrant is not paired yet.
    .fil = Wala pa sa pairing ang kalahok na ito.
    .ceb = Wala pa sa pairing kining partisipante.
outing-pending = To play
    .fil = Lalaruin pa
    .ceb = Dulaonon pa
outing-forfeit-won = Won by forfeit
    .fil = Panalo sa forfeit
    .ceb = Daog sa forfeit
outing-forfeit-lost = Lost by forfeit
    .fil = Talo sa forfeit
    .ceb = Pildi sa forfeit

## Tie-breaks

tiebreaks = Tie-breaks
    .fil = Mga tie-break
    .ceb = Mga tie-break
tiebreaks-lead = Entrants on the same points are compared on these, from first to last. ★ marks each that separated an entrant from someone, and each name leads to all the arithmetic.
    .fil = Dito ikinukumpara, nang sunod-sunod, ang mga kalahok na pareho ang puntos. May ★ ang bawat isang naghiwalay sa kalahok sa iba, at makikita ang buong kuwenta sa bawat pangalan.
    .ceb = Niini itandi ang mga partisipante nga pareho og puntos, sumala sa han-ay. Naay ★ ang matag usa nga nagbulag sa partisipante gikan sa uban; i-tap ang ngalan para makita ang tibuok kuwenta.
tiebreak-skipped = Passed over, because one of those level has a game with no full count.
    .fil = Nilaktawan, dahil may larong walang buong bilang ang isa sa mga nagtabla.
    .ceb = Gilaktawan, kay usa sa mga patas naay dula nga walay kompletong ihap.
decided-by = Decided by { $tiebreak }
    .fil = Napagpasyahan sa { $tiebreak }
    .ceb = Nahusay sa { $tiebreak }
decided-by-play-off = Decided by a play-off
    .fil = Napagpasyahan sa play-off
    .ceb = Nahusay sa play-off
decided-by-lots = Decided by lots, with the random seed { $lots }
    .fil = Napagpasyahan sa palabunutan, gamit ang random seed na { $lots }
    .ceb = Nahusay sa ripa, gamit ang random seed { $lots }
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
    .fil = { $which ->
            [buchholz] Buchholz
            [buchholz-cut-1] Buchholz cut 1
            [sonneborn-berger] Sonneborn-Berger
            [wins] Mga panalo
            [direct-encounter] Direktang harapan
            [shell-difference] Lamang sa sigay
            [shells] Sigay
            [board-points] Puntos sa board
            [lots] Palabunutan
           *[other] { $which }
        }
    .ceb = { $which ->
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
        [wins] Wins
        [direct-encounter] Direct
        [shell-difference] Diff.
        [shells] Shells
        [board-points] Boards
        [lots] Lots
       *[other] { $which }
    }
    .fil = { $which ->
            [buchholz] Buch.
            [buchholz-cut-1] Cut 1
            [sonneborn-berger] S-B
            [wins] Mga panalo
            [direct-encounter] Harapan
            [shell-difference] Lamang
            [shells] Sigay
            [board-points] Board
            [lots] Palabunutan
           *[other] { $which }
        }
    .ceb = { $which ->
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
    .fil = { $which ->
            [buchholz] Kabuuang puntos ng mga nakalaban. Sa round na hindi nalaro, sariling puntos ng kalahok ang ipinapalit, hanggang sa isang limitasyon.
            [buchholz-cut-1] Kabuuang puntos ng mga nakalaban, bawas ang pinakamababa. Unang inaalis ang round na piniling hindi laruin ng kalahok.
            [sonneborn-berger] Puntos ng bawat nakalaban, na minultiply sa puntos na nakuha laban sa kanya.
            [wins] Mga round na may buong puntos, nalaro man o hindi.
            [direct-encounter] Puntos mula sa mga laban ng mga nagtabla sa isa't isa.
            [shell-difference] Sigay na nakuha, bawas ang nakuha ng kalaban. Nilalaktawan ito kung may larong walang buong bilang ang isa sa mga nagtabla.
            [shells] Sigay na nakuha. Nilalaktawan ito kung may larong walang buong bilang ang isa sa mga nagtabla.
            [board-points] Puntos na nakuha sa lahat ng board.
            [lots] Pagkakasunod-sunod na binunot bago magsimula ang stage.
           *[other] { $which }
        }
    .ceb = { $which ->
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
    .fil = Round { $round }, { $name }
    .ceb = Round { $round }, { $name }
term-round-bye = Round { $round }, no opponent
    .fil = Round { $round }, walang kalaban
    .ceb = Round { $round }, walay kontra
term-against = Against { $name }
    .fil = Laban kay { $name }
    .ceb = Batok kang { $name }
term-lots = Place in the lots
    .fil = Puwesto sa palabunutan
    .ceb = Puwesto sa ripa
term-stand-in = { $source } (not played: own points, capped)
    .fil = { $source } (hindi nalaro: sariling puntos, may limitasyon)
    .ceb = { $source } (wala madula: kaugalingong puntos, naay limit)
term-product = { $source }: { $worth } × { $scored }
    .fil = { $source }: { $worth } × { $scored }
    .ceb = { $source }: { $worth } × { $scored }
term-cut = { $source } (dropped)
    .fil = { $source } (inalis)
    .ceb = { $source } (gitangtang)
format-length = { $format } ({ $length })
    .fil = { $format } ({ $length })
    .ceb = { $format } ({ $length })
shells-skipped = Shells were not compared where one of those level has a game with no full count.
    .fil = Hindi inihambing ang sigay kung may larong walang buong bilang ang isa sa mga nagtabla.
    .ceb = Wala gitandi ang sigay kung usa sa mga patas naay dula nga walay kompletong ihap.
burnt-decides = The last count decides
    .fil = Ang huling bilang ang magpapasya
    .ceb = Ang katapusang ihap ang mohukom
penalty = Penalty −{ $points }
    .fil = Parusa −{ $points }
    .ceb = Silot −{ $points }
outing-annulled = Does not count
    .fil = Hindi bilang
    .ceb = Dili maihap
outing-unplayed = Not played
    .fil = Hindi nalaro
    .ceb = Wala madula
reopened = Still to be played from an earlier round:
    .fil = Lalaruin pa mula sa naunang round:
    .ceb = Dulaon pa gikan sa miaging round:
rules-leavers = In a round robin, someone who leaves before playing half of their matches gets no place, and none of their matches counts.
    .fil = Sa round robin, walang puwesto ang aalis bago malaro ang kalahati ng mga laban niya, at walang bibilangin sa mga laban niya.
    .ceb = Sa round robin, walay puwesto ang mobiya sa dili pa madula ang katunga sa iyang mga match, ug walay maihap sa iyang mga match.
rules-third-by-shells = Third place goes to the losing semifinalist with more shells in the knockout. If they are level, or a game has no full count, they share it.
    .fil = Ang ikatlong puwesto ay sa natalo sa semifinal na mas maraming sigay sa knockout. Kung tabla sila, o may larong walang buong bilang, hati sila.
    .ceb = Ang ikatulong puwesto maadto sa napildi sa semifinal nga mas daghan og sigay sa knockout. Kung patas sila, o naay dula nga walay kompletong ihap, magbahin sila.
closed-as-it-stood = The division was closed as it stood.
    .fil = Isinara ang dibisyon sa kinalalagyan nito.
    .ceb = Gisirado ang dibisyon sa iyang kahimtang.
closed-unequal = Some have played more matches than others.
    .fil = Mas maraming laban ang nalaro ng ilan kaysa sa iba.
    .ceb = Ang uban mas daghan og nadula nga match.

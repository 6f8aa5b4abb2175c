# Model-written translation. See docs/languages.md to correct it.

format-single-elimination = Knockout
format-third-place = Knockout na may laban para sa ikatlong puwesto
format-places = Knockout para sa { $places } puwesto
format-double-elimination = Double elimination
format-round-robin = Round robin
format-groups = { $groups } grupo
format-swiss = Swiss
format-swiss-rounds = Swiss na may { $count } round
format-twice = { $format }, dalawang beses maghaharap
format-advance = { $format }, { $count ->
        [1] aabante ang nangunguna
       *[other] aabante ang top { $count }
    }
best-of = Best of { $games }
burnt-houses = Sunog na bahay, hanggang { $games } laro
single-game = Isang laro
finals-length = { $length } { $count ->
        [1] sa final
       *[other] sa huling { $count } round
    }
teams-on-boards = Mga team sa { $boards } board
rule-alternating = Isang manlalaro ang mauuna
rule-opposite-only = Katapat na sigay lang ang nakakain
rule-singles-each = Ligtas ang dalawang katapat na tig-isa ang bato
rule-strict = Dapat mapatunayan ang bawat laro
preset-knockout = Knockout na pampista
preset-groups = Mga grupo, saka play-off
preset-swiss = Isang araw na Swiss
preset-teams = Team event
round-count = { $count } round
estimate = { $rounds }, { $count } laban, mga { $time }.
time-minutes = { $minutes } min
time-hours = { $hours } oras
time-hours-minutes = { $hours } oras { $minutes } min

why-title = Bakit sila ang magkalaban?
why-by-hand = Mano-mano ang pairing.
why-bye = Gansal (odd) ang dami ng kalahok. Napupunta ang bye sa pinakamababa ang puntos sa mga may pinakakaunting bye at panalo sa forfeit; dito, { $points }.
why-level = Parehong may { $points }.
why-float = May { $higher } ang isa at { $lower } ang isa pa, dahil hindi lahat ay may bagong makakalaban na kapareho ng puntos.
why-halves = Sa mga may ganoong puntos, kalaban ng itaas na kalahati ang ibabang kalahati, ayon sa pagkakasunod-sunod.
why-nearest = Magkasunod sila sa standings.
why-rematch = Magiging rematch kung ang kasunod sa listahan ang kalaban.
why-first-moves = Hindi magiging kasimpantay ang hatian ng unang tira kung ang kasunod sa listahan ang kalaban.
why-repeat-float = Dalawang sunod na beses maipapares sa mas mataas o mas mababa kung ang kasunod sa listahan ang kalaban.
why-delegation = Kadelegasyon ang kalabang kasunod sa listahan.
why-others = Kinailangan ang kalabang kasunod sa listahan para sa mas maayos na pairing ng iba.
why-second-bye = Nagka-bye o nanalo na siya sa forfeit dati: hindi ito maiwasan sa anumang pairing ng round na ito.
why-met-before = Nagharap na sila dati.
why-forced-rematch = Nagharap na sila dati: hindi mabuo ang pairing ng round na ito nang walang rematch.

place = Puwesto
entrant = Kalahok
points = Puntos
round = Round
won = Panalo
drawn = Tabla
lost = Talo
won-drawn-lost = W–D–L
still-in = Kasali pa
went-on = Umabante
withdrawn = Umatras
disqualified = Diskwalipikado
overall-places = Overall na puwesto
standings-knockout = Pareho ang puwesto ng mga kalahok na nalaglag sa iisang round. Hindi binibilang na panalo ang bye.
standings-overall = Nauuna ang mga umabante. Ang panalo at talo ay mula sa huling stage na nilaro ng bawat kalahok.
cut = { $count ->
        [1] Aabante ang nangunguna.
       *[other] Aabante ang top { $count }.
    }
cut-is-tied = May tabla sa huling puwestong aabante. Dapat itong lutasin sa play-off o palabunutan bago ang susunod na pairing.
cross-table = Cross-table
entrant-undrawn = Wala pa sa pairing ang kalahok na ito.
outing-pending = Lalaruin pa
outing-forfeit-won = Panalo sa forfeit
outing-forfeit-lost = Talo sa forfeit

tiebreaks = Mga tie-break
tiebreaks-lead = Dito ikinukumpara, nang sunod-sunod, ang mga kalahok na pareho ang puntos. May ★ ang bawat isang naghiwalay sa kalahok sa iba, at makikita ang buong kuwenta sa bawat pangalan.
tiebreak-skipped = Nilaktawan, dahil may larong walang buong bilang ang isa sa mga nagtabla.
decided-by = Napagpasyahan sa { $tiebreak }
decided-by-play-off = Napagpasyahan sa play-off
decided-by-lots = Napagpasyahan sa palabunutan, gamit ang random seed na { $lots }
tiebreak-name = { $which ->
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
tiebreak-heading = { $which ->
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
tiebreak-meaning = { $which ->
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
term-round-against = Round { $round }, { $name }
term-round-bye = Round { $round }, walang kalaban
term-against = Laban kay { $name }
term-lots = Puwesto sa palabunutan
term-stand-in = { $source } (hindi nalaro: sariling puntos, may limitasyon)
term-product = { $source }: { $worth } × { $scored }
term-cut = { $source } (inalis)
format-length = { $format } ({ $length })
shells-skipped = Hindi inihambing ang sigay kung may larong walang buong bilang ang isa sa mga nagtabla.
burnt-decides = Ang huling bilang ang magpapasya
penalty = Parusa −{ $points }
outing-annulled = Hindi bilang
outing-unplayed = Hindi nalaro
reopened = Lalaruin pa mula sa naunang round:
rules-leavers = Sa round robin, walang puwesto ang aalis bago malaro ang kalahati ng mga laban niya, at walang bibilangin sa mga laban niya.
rules-third-by-shells = Ang ikatlong puwesto ay sa natalo sa semifinal na mas maraming sigay sa knockout. Kung tabla sila, o may larong walang buong bilang, hati sila.
closed-as-it-stood = Isinara ang dibisyon sa kinalalagyan nito.
closed-unequal = Mas maraming laban ang nalaro ng ilan kaysa sa iba.

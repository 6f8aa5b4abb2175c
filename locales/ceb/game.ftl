# Model-written translation. See docs/languages.md to correct it.

name = { $name }
south = South
north = North
game-sungka = Sungka
game-katra = Katra Boaoaka
counterclockwise = counterclockwise
clockwise = clockwise
spot-pit = balay { $number }
spot-store = ulo
spot-hole = lungag { $hole }
hole = { $spot } ni { $name }
outcome-win = daog si { $name }
outcome-draw = tabla ang dula
named-score = { $south } { $south-count }, { $north } { $north-count }
claim-win = daog si { $name }
claim-draw = tabla

fault = Tira { $move } (turno { $turn }): { $reason }.
fault-simultaneous = Tira { $move } (turno { $turn }, dungan gidula sa duha): { $reason }.
fault-or-count = { $fault } Kung ihap ang katapusang nasulat, kinahanglan { $total } ang total niini.
illegal-empty = walay sulod ang { $hole }
illegal-burnt = sunog ang { $hole }
illegal-endless = dili mahuman ang paghulog gikan sa { $hole } (molapas og 10,000 ka libot)
illegal-side = si { $name } ang motira, pero si { $written } ang naa sa rekord
illegal-no-direction = kinahanglan og direksyon ang unang tira ni { $name }, cw o ccw
illegal-direction = { $direction } ang gipili ni { $name } sa paghulog, ug dili na ni puwede usbon
illegal-over = human na ang dula
illegal-too-few = naa pay tira si { $name }, pero walay nasulat
illegal-too-many = human na si { $name } niining turno

replay-verified = Legal ang tanang tira, ug nahuman ang dula sa { $score }.
replay-verified-on-time = Legal ang tanang tira, ug nahurot ang oras sa { $score }.
replay-decided = Legal ang tanang tira. Sayo mihunong ang rekord, pero ang sulod sa mga ulo kay { $score }, busa { $outcome }.
replay-unfinished = Legal ang tanang tira, pero mihunong ang rekord sa { $score }, sa wala pa masiguro ang daog.
replay-no-moves = Mihunong ang rekord sa wala pa mahuman ang unang turno.
replay-mismatch = Legal ang tanang tira, ug nahuman ang dula sa { $score }. Pero ang gideklara kay { $claim }.
replay-reversed = Legal ang tanang tira, ug ang mogawas kay { $score }. Bali ang gideklara: susiha kinsa ang sa South.
replay-impossible = Legal ang tanang tira, pero ang sulod sa mga ulo kay { $score } na, busa imposible ang gideklara nga { $claim }.
replay-from-opening = { $verdict } Beripikado ni gikan sa posisyon human sa opening.
replay-with-gaps = { $verdict } { $count ->
        [1] Kausa gi-set ang board samtang nagdula, busa naay putol sa pamatuod.
       *[other] { $count } ka beses gi-set ang board samtang nagdula, busa naay mga putol sa pamatuod.
    }

unreadable = Linya { $line }, kolum { $column }: { $reason }.
unreadable-empty = walay rekord diri; kinahanglan og mga tag o mga tira
unreadable-too-long = hangtod { $limit } KiB ra ang usa ka rekord
unreadable-too-many-moves = hangtod { $limit } ka tira ra ang usa ka rekord
unreadable-second-record = naay ikaduhang rekord nga nagsugod diri; tagsa-tagsaa pagsulod ang mga dula
expected-sungka-move = tira sama sa S{ $pit }-3, nga ang balay gikan 1 hangtod { $pits }
expected-katra-move = tira sama sa Sb3 o Nf5cw, nga ang lungag gikan b1 hangtod f8
unreadable-word = kinahanglan og { $expected }, pero “{ $found }” ang nakita
unreadable-end = kinahanglan og { $expected }, pero nahuman na ang rekord
unreadable-open-comment = wala masirad-i kining komento; kinahanglan og { "}" }
unreadable-tag = kinahanglan og tag sama sa [Result "60-38"], sa usa ka linya
unreadable-value = “{ $found }” ang naa sa tag nga { $tag }; kinahanglan usa niini: { $allowed }
unreadable-repeated = duha ka lahi nga sulod ang gihatag sa rekord para sa { $tag }; tangtanga ang usa
unreadable-contradicts = supak ang tag nga { $tag } sa mga lagda niining dula, nga nag-ingon og “{ $expected }”; korihii o tangtanga ang tag
unreadable-other-board = kinahanglan og posisyon sa { $game }, pero para ni sa laing dula
unreadable-katra-moves = mga tira ni sa Katra Boaoaka, pero Sungka ang dula
unreadable-burnt-pits = lahi ang sunog nga mga balay niining posisyon kaysa sa pagsugod sa dula
unreadable-ampersand = ang & para ra sa pagsumpay sa duha ka bahin sa unang turno sa Sungka
position-shape = kinahanglan og posisyon sama sa 7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0 (sa Katra, ang walo ka lungag sa likod sa matag kilid, /, dayon ang walo sa atubangan)
position-total = { $found } ka piyesa ang naa niining posisyon; kinahanglan { $expected }

board-sides = Ang board. South: { $south }. North: { $north }.
board-side = ang balay 1 hangtod { $pits } naay { $first }; ang ulo naay { $rest }
board-side-katra = ang laray sa atubangan naay { $first }; ang laray sa likod naay { $rest }
board-burnt = sunog

### The .fil and .ceb lines are model-written. See docs/languages.md to correct them.

## The board

name = { $name }
    .fil = { $name }
    .ceb = { $name }
south = South
    .fil = South
    .ceb = South
north = North
    .fil = North
    .ceb = North
game-sungka = Sungka
    .fil = Sungka
    .ceb = Sungka
game-katra = Katra Boaoaka
    .fil = Katra Boaoaka
    .ceb = Katra Boaoaka
counterclockwise = counterclockwise
    .fil = counterclockwise
    .ceb = counterclockwise
clockwise = clockwise
    .fil = clockwise
    .ceb = clockwise
spot-pit = pit { $number }
    .fil = bahay { $number }
    .ceb = balay { $number }
spot-store = store
    .fil = ulo
    .ceb = ulo
spot-hole = hole { $hole }
    .fil = butas { $hole }
    .ceb = lungag { $hole }
hole = { $name }'s { $spot }
    .fil = { $spot } ni { $name }
    .ceb = { $spot } ni { $name }
outcome-win = { $name } wins
    .fil = panalo si { $name }
    .ceb = daog si { $name }
outcome-draw = it is a tie
    .fil = tabla ang laro
    .ceb = tabla ang dula
named-score = { $south } { $south-count }, { $north } { $north-count }
    .fil = { $south } { $south-count }, { $north } { $north-count }
    .ceb = { $south } { $south-count }, { $north } { $north-count }
claim-win = a win for { $name }
    .fil = panalo ni { $name }
    .ceb = daog si { $name }
claim-draw = a tie
    .fil = tabla
    .ceb = tabla

## Illegal moves

fault = Move { $move } (turn { $turn }): { $reason }.
    .fil = Tira { $move } (turno { $turn }): { $reason }.
    .ceb = Tira { $move } (turno { $turn }): { $reason }.
fault-simultaneous = Move { $move } (turn { $turn }, played by both at once): { $reason }.
    .fil = Tira { $move } (turno { $turn }, sabay na nilaro ng dalawa): { $reason }.
    .ceb = Tira { $move } (turno { $turn }, dungan gidula sa duha): { $reason }.
fault-or-count = { $fault } If the last word is meant as the count, it must add up to { $total }.
    .fil = { $fault } Kung bilang ang huling nakasulat, dapat { $total } ang kabuuan nito.
    .ceb = { $fault } Kung ihap ang katapusang nasulat, kinahanglan { $total } ang total niini.
illegal-empty = { $hole } is empty
    .fil = walang laman ang { $hole }
    .ceb = walay sulod ang { $hole }
illegal-burnt = { $hole } is burnt
    .fil = sunog ang { $hole }
    .ceb = sunog ang { $hole }
illegal-endless = sowing from { $hole } never ends (it passes 10,000 laps)
    .fil = hindi natatapos ang paghulog mula sa { $hole } (lampas 10,000 ikot)
    .ceb = dili mahuman ang paghulog gikan sa { $hole } (molapas og 10,000 ka libot)
illegal-side = it is { $name }'s move, but the record gives it to { $written }
    .fil = si { $name } ang dapat tumira, pero si { $written } ang nasa rekord
    .ceb = si { $name } ang motira, pero si { $written } ang naa sa rekord
illegal-no-direction = { $name }'s first move needs a direction, cw or ccw
    .fil = kailangan ng direksyon, cw o ccw, ang unang tira ni { $name }
    .ceb = kinahanglan og direksyon ang unang tira ni { $name }, cw o ccw
illegal-direction = { $name } chose to sow { $direction } and must keep that direction
    .fil = pinili ni { $name } na maghulog nang { $direction } at hindi na iyon puwedeng baguhin
    .ceb = { $direction } ang gipili ni { $name } sa paghulog, ug dili na ni puwede usbon
illegal-over = the game is already over
    .fil = tapos na ang laro
    .ceb = human na ang dula
illegal-too-few = { $name } has another move to make, and none is written
    .fil = may isa pang tira si { $name }, pero walang nakasulat
    .ceb = naa pay tira si { $name }, pero walay nasulat
illegal-too-many = { $name } has already finished this turn
    .fil = tapos na si { $name } sa turnong ito
    .ceb = human na si { $name } niining turno

## Verdicts

replay-verified = Every move is legal, and the game ends { $score }.
    .fil = Legal ang lahat ng tira, at natapos ang laro sa { $score }.
    .ceb = Legal ang tanang tira, ug nahuman ang dula sa { $score }.
replay-verified-on-time = Every move is legal, and time is called at { $score }.
    .fil = Legal ang lahat ng tira, at naubos ang oras sa { $score }.
    .ceb = Legal ang tanang tira, ug nahurot ang oras sa { $score }.
replay-decided = Every move is legal. The record stops early, but the stores hold { $score }, so { $outcome }.
    .fil = Legal ang lahat ng tira. Maagang huminto ang rekord, pero ang laman ng mga ulo ay { $score }, kaya { $outcome }.
    .ceb = Legal ang tanang tira. Sayo mihunong ang rekord, pero ang sulod sa mga ulo kay { $score }, busa { $outcome }.
replay-unfinished = Every move is legal, but the record stops at { $score }, before the winner is certain.
    .fil = Legal ang lahat ng tira, pero huminto ang rekord sa { $score }, bago matiyak ang panalo.
    .ceb = Legal ang tanang tira, pero mihunong ang rekord sa { $score }, sa wala pa masiguro ang daog.
replay-no-moves = The record stops before its first turn is over.
    .fil = Huminto ang rekord bago matapos ang unang turno.
    .ceb = Mihunong ang rekord sa wala pa mahuman ang unang turno.
replay-mismatch = Every move is legal, and the game ends { $score }. But the claim is { $claim }.
    .fil = Legal ang lahat ng tira, at natapos ang laro sa { $score }. Pero ang idineklara ay { $claim }.
    .ceb = Legal ang tanang tira, ug nahuman ang dula sa { $score }. Pero ang gideklara kay { $claim }.
replay-reversed = Every move is legal, and the moves give { $score }. The claim has it the other way round: check who sat South.
    .fil = Legal ang lahat ng tira, at ang lumalabas ay { $score }. Baligtad ang idineklara: tingnan kung sino ang South.
    .ceb = Legal ang tanang tira, ug ang mogawas kay { $score }. Bali ang gideklara: susiha kinsa ang sa South.
replay-impossible = Every move is legal, but the stores already hold { $score }, which rules out the claim of { $claim }.
    .fil = Legal ang lahat ng tira, pero ang laman na ng mga ulo ay { $score }, kaya imposible ang idineklarang { $claim }.
    .ceb = Legal ang tanang tira, pero ang sulod sa mga ulo kay { $score } na, busa imposible ang gideklara nga { $claim }.
replay-from-opening = { $verdict } It is verified from the opening position.
    .fil = { $verdict } Beripikado ito mula sa posisyon ng pagbubukas.
    .ceb = { $verdict } Beripikado ni gikan sa posisyon human sa opening.
replay-with-gaps = { $verdict } { $count ->
        [one] The board was set once during play, which leaves a gap in the proof.
       *[other] The board was set { $count } times during play, which leaves gaps in the proof.
    }
    .fil = { $verdict } { $count ->
            [1] Isang beses itinakda ang board habang naglalaro, kaya may puwang sa patunay.
           *[other] { $count } beses itinakda ang board habang naglalaro, kaya may mga puwang sa patunay.
        }
    .ceb = { $verdict } { $count ->
            [1] Kausa gi-set ang board samtang nagdula, busa naay putol sa pamatuod.
           *[other] { $count } ka beses gi-set ang board samtang nagdula, busa naay mga putol sa pamatuod.
        }

## Records that cannot be read

unreadable = Line { $line }, column { $column }: { $reason }.
    .fil = Linya { $line }, column { $column }: { $reason }.
    .ceb = Linya { $line }, kolum { $column }: { $reason }.
unreadable-empty = there is no record here; expected tags or moves
    .fil = walang rekord dito; dapat may mga tag o tira
    .ceb = walay rekord diri; kinahanglan og mga tag o mga tira
unreadable-too-long = a record can be at most { $limit } KiB long
    .fil = hanggang { $limit } KiB lang ang haba ng rekord
    .ceb = hangtod { $limit } KiB ra ang usa ka rekord
unreadable-too-many-moves = a record can have at most { $limit } moves
    .fil = hanggang { $limit } tira lang ang isang rekord
    .ceb = hangtod { $limit } ka tira ra ang usa ka rekord
unreadable-second-record = a second record begins here; enter one game at a time
    .fil = may ikalawang rekord na nagsisimula rito; isa-isang ipasok ang mga laro
    .ceb = naay ikaduhang rekord nga nagsugod diri; tagsa-tagsaa pagsulod ang mga dula
expected-sungka-move = a move such as S{ $pit }-3, with pits from 1 to { $pits }
    .fil = tira gaya ng S{ $pit }-3, na may bahay mula 1 hanggang { $pits }
    .ceb = tira sama sa S{ $pit }-3, nga ang balay gikan 1 hangtod { $pits }
expected-katra-move = a move such as Sb3 or Nf5cw, with holes from b1 to f8
    .fil = tira gaya ng Sb3 o Nf5cw, na may butas mula b1 hanggang f8
    .ceb = tira sama sa Sb3 o Nf5cw, nga ang lungag gikan b1 hangtod f8
unreadable-word = expected { $expected }, but found “{ $found }”
    .fil = dapat ay { $expected }, pero “{ $found }” ang nakita
    .ceb = kinahanglan og { $expected }, pero “{ $found }” ang nakita
unreadable-end = expected { $expected }, but the record ends
    .fil = dapat ay { $expected }, pero tapos na ang rekord
    .ceb = kinahanglan og { $expected }, pero nahuman na ang rekord
unreadable-open-comment = this comment is never closed; expected { "}" }
    .fil = hindi naisara ang komentong ito; dapat may { "}" }
    .ceb = wala masirad-i kining komento; kinahanglan og { "}" }
unreadable-tag = expected a tag such as [Result "60-38"], on one line
    .fil = dapat ay tag gaya ng [Result "60-38"], sa isang linya
    .ceb = kinahanglan og tag sama sa [Result "60-38"], sa usa ka linya
unreadable-value = the { $tag } tag says “{ $found }”; expected one of: { $allowed }
    .fil = “{ $found }” ang nasa tag na { $tag }; dapat ay isa sa mga ito: { $allowed }
    .ceb = “{ $found }” ang naa sa tag nga { $tag }; kinahanglan usa niini: { $allowed }
unreadable-repeated = the record gives two different values for { $tag }; remove one
    .fil = dalawang magkaibang value ang nasa rekord para sa { $tag }; tanggalin ang isa
    .ceb = duha ka lahi nga sulod ang gihatag sa rekord para sa { $tag }; tangtanga ang usa
unreadable-contradicts = the { $tag } tag contradicts the rules for this game, which give “{ $expected }”; correct or remove the tag
    .fil = salungat ang tag na { $tag } sa patakaran ng larong ito, na nagsasabing “{ $expected }”; itama o tanggalin ang tag
    .ceb = supak ang tag nga { $tag } sa mga lagda niining dula, nga nag-ingon og “{ $expected }”; korihii o tangtanga ang tag
unreadable-other-board = expected a { $game } position, but this one is of the other game
    .fil = dapat ay posisyon ng { $game }, pero sa ibang laro ang isang ito
    .ceb = kinahanglan og posisyon sa { $game }, pero para ni sa laing dula
unreadable-katra-moves = these are Katra Boaoaka moves, but the game is Sungka
    .fil = mga tira ito ng Katra Boaoaka, pero Sungka ang laro
    .ceb = mga tira ni sa Katra Boaoaka, pero Sungka ang dula
unreadable-burnt-pits = this position's burnt pits differ from those that the game started with
    .fil = iba ang mga sunog na bahay sa posisyong ito kaysa noong simula ng laro
    .ceb = lahi ang sunog nga mga balay niining posisyon kaysa sa pagsugod sa dula
unreadable-ampersand = & may only join the two halves of the first turn of a Sungka game
    .fil = ang & ay pandugtong lang sa dalawang bahagi ng unang turno sa Sungka
    .ceb = ang & para ra sa pagsumpay sa duha ka bahin sa unang turno sa Sungka
position-shape = expected a position such as 7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0 (in Katra, each side's eight back holes, /, then its eight front holes)
    .fil = dapat ay posisyon gaya ng 7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0 (sa Katra, ang walong butas sa likod ng bawat panig, /, saka ang walong butas nito sa harap)
    .ceb = kinahanglan og posisyon sama sa 7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0 (sa Katra, ang walo ka lungag sa likod sa matag kilid, /, dayon ang walo sa atubangan)
position-total = this position holds { $found } counters; expected { $expected }
    .fil = may { $found } piraso sa posisyong ito; dapat ay { $expected }
    .ceb = { $found } ka piyesa ang naa niining posisyon; kinahanglan { $expected }

board-sides = The board. South: { $south }. North: { $north }.
    .fil = Ang board. South: { $south }. North: { $north }.
    .ceb = Ang board. South: { $south }. North: { $north }.
board-side = pits 1 to { $pits } hold { $first }; the store holds { $rest }
    .fil = ang bahay 1 hanggang { $pits } ay may { $first }; ang ulo ay may { $rest }
    .ceb = ang balay 1 hangtod { $pits } naay { $first }; ang ulo naay { $rest }
board-side-katra = the front row holds { $first }; the back row holds { $rest }
    .fil = ang hanay sa harap ay may { $first }; ang hanay sa likod ay may { $rest }
    .ceb = ang laray sa atubangan naay { $first }; ang laray sa likod naay { $rest }
board-burnt = burnt
    .fil = sunog
    .ceb = sunog

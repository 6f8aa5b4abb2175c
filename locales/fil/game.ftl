# Model-written translation. See docs/languages.md to correct it.

name = { $name }
south = South
north = North
game-sungka = Sungka
game-katra = Katra Boaoaka
counterclockwise = counterclockwise
clockwise = clockwise
spot-pit = bahay { $number }
spot-store = ulo
spot-hole = butas { $hole }
hole = { $spot } ni { $name }
outcome-win = panalo si { $name }
outcome-draw = tabla ang laro
named-score = { $south } { $south-count }, { $north } { $north-count }
claim-win = panalo ni { $name }
claim-draw = tabla

fault = Tira { $move } (turno { $turn }): { $reason }.
fault-simultaneous = Tira { $move } (turno { $turn }, sabay na nilaro ng dalawa): { $reason }.
fault-or-count = { $fault } Kung bilang ang huling nakasulat, dapat { $total } ang kabuuan nito.
illegal-empty = walang laman ang { $hole }
illegal-burnt = sunog ang { $hole }
illegal-endless = hindi natatapos ang paghulog mula sa { $hole } (lampas 10,000 ikot)
illegal-side = si { $name } ang dapat tumira, pero si { $written } ang nasa rekord
illegal-no-direction = kailangan ng direksyon, cw o ccw, ang unang tira ni { $name }
illegal-direction = pinili ni { $name } na maghulog nang { $direction } at hindi na iyon puwedeng baguhin
illegal-over = tapos na ang laro
illegal-too-few = may isa pang tira si { $name }, pero walang nakasulat
illegal-too-many = tapos na si { $name } sa turnong ito

replay-verified = Legal ang lahat ng tira, at natapos ang laro sa { $score }.
replay-verified-on-time = Legal ang lahat ng tira, at naubos ang oras sa { $score }.
replay-decided = Legal ang lahat ng tira. Maagang huminto ang rekord, pero ang laman ng mga ulo ay { $score }, kaya { $outcome }.
replay-unfinished = Legal ang lahat ng tira, pero huminto ang rekord sa { $score }, bago matiyak ang panalo.
replay-no-moves = Huminto ang rekord bago matapos ang unang turno.
replay-mismatch = Legal ang lahat ng tira, at natapos ang laro sa { $score }. Pero ang idineklara ay { $claim }.
replay-reversed = Legal ang lahat ng tira, at ang lumalabas ay { $score }. Baligtad ang idineklara: tingnan kung sino ang South.
replay-impossible = Legal ang lahat ng tira, pero ang laman na ng mga ulo ay { $score }, kaya imposible ang idineklarang { $claim }.
replay-from-opening = { $verdict } Beripikado ito mula sa posisyon ng pagbubukas.
replay-with-gaps = { $verdict } { $count ->
        [1] Isang beses itinakda ang board habang naglalaro, kaya may puwang sa patunay.
       *[other] { $count } beses itinakda ang board habang naglalaro, kaya may mga puwang sa patunay.
    }

unreadable = Linya { $line }, column { $column }: { $reason }.
unreadable-empty = walang rekord dito; dapat may mga tag o tira
unreadable-too-long = hanggang { $limit } KiB lang ang haba ng rekord
unreadable-too-many-moves = hanggang { $limit } tira lang ang isang rekord
unreadable-second-record = may ikalawang rekord na nagsisimula rito; isa-isang ipasok ang mga laro
expected-sungka-move = tira gaya ng S{ $pit }-3, na may bahay mula 1 hanggang { $pits }
expected-katra-move = tira gaya ng Sb3 o Nf5cw, na may butas mula b1 hanggang f8
unreadable-word = dapat ay { $expected }, pero “{ $found }” ang nakita
unreadable-end = dapat ay { $expected }, pero tapos na ang rekord
unreadable-open-comment = hindi naisara ang komentong ito; dapat may { "}" }
unreadable-tag = dapat ay tag gaya ng [Result "60-38"], sa isang linya
unreadable-value = “{ $found }” ang nasa tag na { $tag }; dapat ay isa sa mga ito: { $allowed }
unreadable-repeated = dalawang magkaibang value ang nasa rekord para sa { $tag }; tanggalin ang isa
unreadable-contradicts = salungat ang tag na { $tag } sa patakaran ng larong ito, na nagsasabing “{ $expected }”; itama o tanggalin ang tag
unreadable-other-board = dapat ay posisyon ng { $game }, pero sa ibang laro ang isang ito
unreadable-katra-moves = mga tira ito ng Katra Boaoaka, pero Sungka ang laro
unreadable-burnt-pits = iba ang mga sunog na bahay sa posisyong ito kaysa noong simula ng laro
unreadable-ampersand = ang & ay pandugtong lang sa dalawang bahagi ng unang turno sa Sungka
position-shape = dapat ay posisyon gaya ng 7,7,7,7,7,7,7/0 7,7,7,7,7,7,7/0 (sa Katra, ang walong butas sa likod ng bawat panig, /, saka ang walong butas nito sa harap)
position-total = may { $found } piraso sa posisyong ito; dapat ay { $expected }

board-sides = Ang board. South: { $south }. North: { $north }.
board-side = ang bahay 1 hanggang { $pits } ay may { $first }; ang ulo ay may { $rest }
board-side-katra = ang hanay sa harap ay may { $first }; ang hanay sa likod ay may { $rest }
board-burnt = sunog

### The .fil and .ceb lines are model-written. See docs/languages.md to correct them.

## Learning the games

learn = Learn to play
    .fil = Matutong maglaro
    .ceb = Pagkat-on og dula
learn-link = New to the game? See it played, move by move.
    .fil = Bago sa laro? Panoorin ito, bawat tira.
    .ceb = Bag-o sa dula? Tan-awa kini, matag tira.
lesson-title = How to play { $game }
    .fil = Paano laruin ang { $game }
    .ceb = Unsaon pagdula og { $game }
lesson-board = Two players face each other across the sungkahan. Each has a row of { $pits } pits with { $shells } shells in each, and a store at one end. Whoever gathers more shells in their store wins.
    .fil = Magkaharap ang dalawang manlalaro sa sungkahan. Bawat isa ay may { $pits } na bahay na may tig-{ $shells } na sigay, at isang ulo sa dulo. Panalo ang may mas maraming sigay sa kanyang ulo.
    .ceb = Mag-atubangay ang duha ka magdudula sa sungkahan. Ang matag usa naay { $pits } ka balay nga tag-{ $shells } ka sigay, ug usa ka ulo sa tumoy. Daog ang mas daghan og sigay sa iyang ulo.
lesson-katra-board = Two players face each other across four rows of eight holes. Each owns the two rows on their own side, and starts with two counters in every hole. Whoever takes all the other's counters wins.
    .fil = Magkaharap ang dalawang manlalaro sa apat na hanay na may tigwawalong butas. Kanya ang dalawang hanay sa kanyang panig, at may tigdalawang bato ang bawat butas sa simula. Panalo ang makakain ng lahat ng bato ng kalaban.
    .ceb = Mag-atubangay ang duha ka magdudula sa upat ka laray nga tagwalo ka lungag. Iya ang duha ka laray sa iyang kilid, ug tagduha ka piyesa ang matag lungag sa sugod. Daog ang makakaon sa tanang piyesa sa kontra.
lesson-press = Press Play to watch the first turns, or step through them. Each move is explained here.
    .fil = Pindutin ang malaking buton para mapanood ang mga unang turno, o isa-isahin ang mga ito. Ipinaliliwanag dito ang bawat tira.
    .ceb = Pislita ang dakong button aron makita ang unang mga turno, o tagsa-tagsaa kini. Gipasabot diri ang matag tira.
lesson-opening = In this example one player starts. By tradition nobody does:
    .fil = Sa halimbawang ito, may isang nauuna. Sa tradisyon, walang nauuna:
    .ceb = Niining pananglitan, naay usa nga mauna. Sa naandan, walay mauna:
lesson-writing = Writing a game down
    .fil = Pagsulat ng laro
    .ceb = Pagsulat sa dula
lesson-pits = The players are South (S) and North (N). Each numbers their own pits from 1 to { $pits }, with { $pits } next to their store.
    .fil = South (S) at North (N) ang mga manlalaro. May bilang na 1 hanggang { $pits } ang mga bahay ng bawat isa, at katabi ng ulo niya ang { $pits }.
    .ceb = South (S) ug North (N) ang mga magdudula. Ang mga balay sa matag usa naay numero 1 hangtod { $pits }, ug tapad sa iyang ulo ang { $pits }.
lesson-katra-holes = The players are South (S) and North (N). Each has a front row (f) and a back row (b), numbered 1 to 8 from their own left.
    .fil = South (S) at North (N) ang mga manlalaro. Bawat isa ay may hanay sa harap (f) at sa likod (b), na may bilang na 1 hanggang 8 mula sa kanyang kaliwa.
    .ceb = South (S) ug North (N) ang mga magdudula. Ang matag usa naay laray sa atubangan (f) ug sa likod (b), nga naay numero 1 hangtod 8 gikan sa iyang wala.
lesson-laps = Write only what a player chooses. Laps and captures follow from the rules.
    .fil = Isulat lang ang pinipili ng manlalaro. Sumusunod sa patakaran ang mga ikot at kain.
    .ceb = Isulat lang ang gipili sa magdudula. Mosunod sa mga lagda ang mga libot ug kaon.
lesson-count = End with the count, South's first, such as { $example }. The moves can then prove it.
    .fil = Tapusin sa bilang, una ang sa South, gaya ng { $example }. Mapatutunayan ito ng mga tira.
    .ceb = Taposa sa ihap, una ang sa South, sama sa { $example }. Mapamatud-an kini sa mga tira.
lesson-record = The turns above are written like this:
    .fil = Ganito isinusulat ang mga turno sa itaas:
    .ceb = Ingon ani pagsulat ang mga turno sa ibabaw:
lesson-try = Write your own, and see it played
    .fil = Sumulat ng sarili mo, at panoorin ito
    .ceb = Pagsulat og imoha, ug tan-awa kini

# Model-written translation. See docs/languages.md to correct it.

learn = Matutong maglaro
learn-link = Bago sa laro? Panoorin ito, bawat tira.
lesson-title = Paano laruin ang { $game }
lesson-board = Magkaharap ang dalawang manlalaro sa sungkahan. Bawat isa ay may { $pits } na bahay na may tig-{ $shells } na sigay, at isang ulo sa dulo. Panalo ang may mas maraming sigay sa kanyang ulo.
lesson-katra-board = Magkaharap ang dalawang manlalaro sa apat na hanay na may tigwawalong butas. Kanya ang dalawang hanay sa kanyang panig, at may tigdalawang bato ang bawat butas sa simula. Panalo ang makakain ng lahat ng bato ng kalaban.
lesson-press = Pindutin ang malaking buton para mapanood ang mga unang turno, o isa-isahin ang mga ito. Ipinaliliwanag dito ang bawat tira.
lesson-opening = Sa halimbawang ito, may isang nauuna. Sa tradisyon, walang nauuna:
lesson-writing = Pagsulat ng laro
lesson-pits = South (S) at North (N) ang mga manlalaro. May bilang na 1 hanggang { $pits } ang mga bahay ng bawat isa, at katabi ng ulo niya ang { $pits }.
lesson-katra-holes = South (S) at North (N) ang mga manlalaro. Bawat isa ay may hanay sa harap (f) at sa likod (b), na may bilang na 1 hanggang 8 mula sa kanyang kaliwa.
lesson-laps = Isulat lang ang pinipili ng manlalaro. Sumusunod sa patakaran ang mga ikot at kain.
lesson-count = Tapusin sa bilang, una ang sa South, gaya ng { $example }. Mapatutunayan ito ng mga tira.
lesson-record = Ganito isinusulat ang mga turno sa itaas:
lesson-try = Sumulat ng sarili mo, at panoorin ito

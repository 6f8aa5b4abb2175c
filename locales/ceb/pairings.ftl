## Making the pairings

make-bracket = Himoa ang bracket
make-groups = Himoa ang mga grupo
pair-everyone = Iparis ang tanan
pair-round = Iparis ang round { $number }
pairings-preview = Preview pa kini.
pairings-not-yet = Dili pa maparis ang { $name }.
pairings-protest = Naay dula nga giprotesta.
pairings-after-protest = Pahukmi una, kay dili usbon sa hukom ang nahimo na nga pairing.
pairings-close-sign-up = Sirad-an sa pairing ang pagpalista, ug dili sila maapil.
pairings-give-places = { $count } sa mga partisipante ang wala pa maka-check in, busa mahatag nimo ang ilang puwesto sa mga naa diri.
pairings-sign-ups = Tan-awa ang tanang nagpalista
absent = { $count } ang wala maka-check in
absent-left-out = { $count } ang wala maka-check in, ug wala iapil
absent-put-back = Iapil sila pag-usab
absent-leave = Ayaw sila iapil
apart-is-on = Gibulag ang managsamag eskwelahan
apart-off = Pasagdi nga magkontra
adjust = Usba ang pairing
adjust-held = Iparis sumala sa pagkasulod sa mga dula nga naka-hold
adjust-held-hint = Isipon nga tabla ang walay gibutang nga daog. Magpabilin nga naka-hold ang mga dula.
adjust-order = Han-ay sa mga partisipante nga walay seed
adjust-by-lots = Pinaagi sa ripa
adjust-as-registered = Sumala sa pagkarehistro
adjust-lots = Numero sa ripa
adjust-lots-hint = Pareho ang han-ay kung pareho ang numero ug mga partisipante.
adjust-byes = Mga gihangyo nga bye
adjust-booked = Dili modula, sumala sa gireserba
adjust-plays = Modula
adjust-takes-bye = Mokuha sa bye, para sa 1
adjust-by-hand = Mano-mano nga pagparis
adjust-by-hand-hint = Hatagi og parehong numero ang duha nga magkontra. Ang mga blangko iparis sama sa naandan.
preview-update = I-update ang preview
adjust-again = Saksaka pag-usab
swap = Ibaylo si
swap-with = Kang
swap-two = Baylo-a ang duha
swap-undo = I-undo ang tanang pagbaylo
pairings-over = Wala nay iparis.
go-to-results = Adto sa mga resulta

## Ties and byes

tie-title = Naay tabla nga husayon
tie-at-cut = Patas sila sa puntos ug sa matag tie-break, ug pipila ra ang makaabante.
tie-for-medal = Patas sila sa puntos ug sa matag tie-break, ug mag-ambit sa medalya.
tie-how = Padulaa sila ug numerohi sumala sa han-ay, 1 ang labing maayo kanila, o magripa.
tie-share = Para mag-ambit sila, sirad-i ang dibisyon.
tie-count = Mahimong mahusay kini sa ihap.
tie-uncounted = Wala itandi ang sigay kay walay tibuok ihap kini. Kung naa ka, idugang isip koreksyon:
tie-save = I-save ang han-ay sa play-off
tie-lots-title = Husaya pinaagi sa ripa
tie-lots-once = Kausa ra ang ripa. Pinal ang han-ay niini.
tie-lots = Magripa
tie-correct = Korihii ang han-ay sa play-off
tie-correct-how = Ingon ani ang ilang han-ay karon. Numerohi pag-usab, gikan sa 1.
tie-save-new = I-save ang bag-ong han-ay
bye-book-title = Pagreserba og bye sa sunod nga round
bye-booked = Dili modula si { $name } sa round { $round }, para sa { $points }.
bye-worth = Bili
bye-worth-half = ½ puntos
bye-worth-zero = 0 puntos
bye-book = Ireserba ang bye

## Changing the pairings

pairings-change = Usba ang katapusang pairing: { $name }
swap-title = Baylo-a ang duha ka partisipante
swap-hint = Kung naa nay resulta diri ang bisan kinsa, pangutan-on ka una sa dili pa kini kanselahon.
swap-do = Baylo-a sila
take-back = Bawia ang pairing
take-back-is = Buhata kini para usbon ang mga partisipante o format, o resulta nga nagtino kung kinsa ang naa diri. Dayon pagparis pag-usab.
take-back-voids = Makansela ang mga resulta; makita nimo kung asa sa dili pa may mausab.

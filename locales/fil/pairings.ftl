## Making the pairings

make-bracket = Gawin ang bracket
make-groups = Gawin ang mga grupo
pair-everyone = Ipares ang lahat
pair-round = Ipares ang round { $number }
pairings-preview = Preview lang ito.
pairings-not-yet = Hindi pa maipapares ang { $name }.
pairings-protest = May larong may protesta.
pairings-after-protest = Pahatulan muna, dahil hindi binabago ng hatol ang nagawa nang pairing.
pairings-close-sign-up = Isasara ng pairing ang sign-up, at hindi sila maisasama.
pairings-give-places = { $count } sa mga kalahok ang hindi pa naka-check in, kaya maibibigay mo ang puwesto nila sa mga narito.
pairings-sign-ups = Tingnan ang lahat ng sign-up
absent = { $count } ang hindi naka-check in
absent-left-out = { $count } ang hindi naka-check in, at hindi isinama
absent-put-back = Isama sila ulit
absent-leave = Huwag silang isama
apart-is-on = Magkakahiwalay ang magkakapaaralan
apart-off = Hayaang magharap
adjust = Ayusin ang pairing
adjust-held = Ipares ayon sa pagkakapasok ng mga larong naka-hold
adjust-held-hint = Tabla ang turing sa walang nakasaad na panalo. Mananatiling naka-hold ang mga laro.
adjust-order = Ayos ng mga kalahok na walang seed
adjust-by-lots = Sa palabunutan
adjust-as-registered = Ayon sa pagkakarehistro
adjust-lots = Numero ng palabunutan
adjust-lots-hint = Iisa ang ayos kapag iisa ang numero at mga kalahok.
adjust-byes = Mga hiniling na bye
adjust-booked = Hindi maglalaro, gaya ng nakatakda
adjust-plays = Maglalaro
adjust-takes-bye = Kukuha ng bye, para sa 1
adjust-by-hand = Manu-manong magpares
adjust-by-hand-hint = Bigyan ng iisang numero ang dalawang maghaharap. Ipapares gaya ng dati ang mga blangko.
preview-update = I-update ang preview
adjust-again = Balasahin ulit
swap = Ipagpalit si
swap-with = Kay
swap-two = Pagpalitin ang dalawa
swap-undo = I-undo ang lahat ng palitan
pairings-over = Wala nang ipapares.
go-to-results = Pumunta sa mga resulta

## Ties and byes

tie-title = May tablang dapat lutasin
tie-at-cut = Pantay sila sa puntos at sa bawat tie-break, at ilan lang ang makakausad.
tie-for-medal = Pantay sila sa puntos at sa bawat tie-break, at magkahati sa medalya.
tie-how = Paglabanin sila at lagyan ng bilang ayon sa ayos, 1 ang pinakamahusay sa kanila, o magpalabunutan.
tie-share = Para paghatian nila, isara ang dibisyon.
tie-count = Maaaring malutas ito ng bilang.
tie-uncounted = Hindi pinaghambing ang sigay dahil walang buong bilang ang mga ito. Kung mayroon ka, idagdag bilang pagtatama:
tie-save = I-save ang ayos ng play-off
tie-lots-title = Lutasin sa palabunutan
tie-lots-once = Isang beses lang ang palabunutan. Pinal ang ayos nito.
tie-lots = Magpalabunutan
tie-correct = Itama ang ayos ng play-off
tie-correct-how = Ganito ang ayos nila ngayon. Lagyan ulit ng numero, mula 1.
tie-save-new = I-save ang bagong ayos
bye-book-title = Magtakda ng bye sa susunod na round
bye-booked = Hindi maglalaro si { $name } sa round { $round }, para sa { $points }.
bye-worth = Halaga
bye-worth-half = ½ puntos
bye-worth-zero = 0 puntos
bye-book = Itakda ang bye

## Changing the pairings

pairings-change = Baguhin ang pinakahuling pairing: { $name }
swap-title = Pagpalitin ang dalawang kalahok
swap-hint = Kung may resulta na rito ang sinuman, tatanungin ka muna bago ito ipawalang-bisa.
swap-do = Pagpalitin sila
take-back = Bawiin ang pairing
take-back-is = Gawin ito para baguhin ang mga kalahok o format, o resultang nagpasya kung sino ang narito. Saka magpares ulit.
take-back-voids = Mapapawalang-bisa ang mga resulta; makikita mo kung alin bago may mabago.

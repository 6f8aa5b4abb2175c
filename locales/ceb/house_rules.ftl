# Model-written translation. See docs/languages.md to correct it.

## Boards and house rules

rule-sets = Usa ka komon nga paagi sa pagdula
rule-set-six-pits = Sungka sa eskwelahan, unom ka balay
rule-set-congkak = Congkak
rule-set-congkak-is = Pa-tuo ang tuyok, ug walay kaon sa dili pa makatuyok
rule-set-beginners = Gamay nga board para sa bag-ohan
rule-set-beginners-is = { $pits } ka balay nga tag-{ $shells }, ug naay usa nga mauna
rule-board = { $pits } ka balay nga tag-{ $shells }
rule-always = Kuhaon kanunay ang katapusang sigay
rule-round = Walay kaon sa dili pa makatuyok
rule-row-empty = Human ang dula kung hurot ang usa ka laray
house-options = Usba ang board o usa ka lagda
house-pits = Balay sa usa ka laray
house-shells = Sigay sa usa ka balay
house-capture-standard-hint = Nahuman ka sa imong balay nga walay sulod, atbang sa naay sigay. Pareho moadto sa imong ulo.
house-capture-opposite-hint = Magpabilin sa balay ang imong katapusang sigay.
house-capture-always = Ang katapusang sigay, ug bisan unsang atbang niini
house-capture-always-hint = Moadto sa imong ulo ang imong katapusang sigay bisan walay sulod ang atbang.
house-after = Sungka: makakaon ang tira
house-after-any = Bisan kanus-a
house-after-round = Human lang makatuyok
house-after-round-hint = Kinahanglan nakahulog una ang tira og sigay sa imong ulo.
house-finish = Sungka: mahuman ang dula
house-all-stored = Kung hurot na ang tanang balay
house-all-stored-hint = Mopasar ang magdudula nga hurot ang laray hangtod naay moabot nga sigay.
house-row-empty = Kung hurot ang laray sa motira
house-row-empty-hint = Ibutang sa kontra sa iyang ulo ang iyang laray.
settings-pits = Paghatag og numero gikan { $least } hangtod { $most }.
division-board-frozen = Naay dula nga girekord sa board karon. Ilabay una kanang rekord.
rules-capture-always = Kung mahulog ni sa balay nga walay sulod, human na ang imong turno. Kung imo kanang balay, ibutang sa imong ulo ang imong katapusang sigay, apil ang bisan unsang sigay sa atbang.
rules-round = Apan mokaon lang ang tira kung nakahulog ni og sigay sa imong ulo.
rules-no-pass = Walay mopasar. Kung hurot ang imong laray sa imong tira, bisan dugang nga tira, human na ang dula.
rules-end-row-empty = Nianang higayona, o kung mahurot ang oras, idugang sa matag usa ang iyang laray sa iyang ulo. Daog ang mas daghan, ug tabla ang { $half }–{ $half }.
story-row-empty = Hurot na ang usa ka laray, busa ang nahibilin moadto sa ulo sa tag-iya.
position-pits-shape = gipaabot ang posisyon nga naay { $pits } ka balay, usa ka / ug ang ulo sa matag kilid
guess-capture-always = gikuha sa mga magdudula ang katapusang sigay bisan walay sulod ang atbang (ang lokal nga lagda nga “always”)
guess-capture-any = mikaon ang mga magdudula bisan wala pa makatuyok (ang lokal nga lagda nga “any”)
guess-capture-round = mikaon lang ang mga magdudula human makatuyok (ang lokal nga lagda nga “round”)
guess-finish-all-stored = nagpadayon ang mga magdudula hangtod nahurot ang tanang balay (ang lokal nga lagda nga “all-stored”)
guess-finish-row-empty = mihunong ang mga magdudula dihang nahurot ang usa ka laray (ang lokal nga lagda nga “row-empty”)
guess-both = { $one }, ug { $other }

## The organiser's own paragraphs

own-rules = Imong lagda
own-rules-field = Imong kaugalingong mga parapo
own-rules-hint = Sama sa pamatasan, oras sa usa ka tira o premyo, usa ka parapo matag linya. Mogawas ni sa publiko ug giprint nga mga lagda.
own-rules-public = Gikan sa organizer

## Fouls

fouls = Mga foul
house-fouls = Ilista sa mga scorer ang foul
house-fouls-hint = Sama sa sayop nga ihap o natagak nga sigay. Pasidaan ra ang foul kung dili nimo butangan og silot.
house-foul-shells = Sigay nga mawala matag foul
house-foul-limit = Pila ka foul ang makapildi
fouls-cost-nothing = Pasidaan ang foul.
fouls-cost-shells = Ang matag foul mobalhin og { $count } ka sigay sa kontra, sa katapusang ihap.
fouls-cost-game = Pildi sa dula ang naay { $count } ka foul.
foul-by = Foul ni { $name }
foul-miscount = Sayop nga ihap
foul-dropped = Nakatagak og sigay
foul-touched = Nakahikap sa balay
foul-other = Laing foul
foul-noted = Nalista ang foul.
foul-repeated = Bag-o lang nalistahan og foul kanang magdudula. Kung lain ni, ilista pag-usab.
fouls-noted = Mga nalistang foul
foul-listed = { $name } · { $game }
foul-loses-title = Makapildi kining foul
foul-loses = Niining foul, pildi si { $name } sa dula. Ilista?
foul-loses-yes = Ilista, ug taposa ang dula
foul-strike = Papasa
foul-strike-sure = Papasa, ug kwentaha pag-usab ang resulta
foul-struck = Napapas ang foul.
foul-take-back = Bakwia ang katapusang foul
fouls-unsent = Naay foul nga gitipigan niining telepono hangtod mapadala.
fouls-lost = Pildi sa foul si { $name }. Ipadala ang resulta inigbalik sa koneksyon.
foul-not-due = Sa dula nga gidula lang malista ang foul.
foul-who = Pagpili sa duha nga nagdula niining match.
foul-protested = Hukmi una ang protesta niining dula.
fouls-limit = Hangtod { $limit } ka foul lang ang usa ka match, nga naay marka nga hangtod 100 ka byte.
division-fouls-frozen = Naa nay mga foul nga nalista sa silot karon, busa dili na ni mausab. Papasa una sila.
count-before-fouls = Ihatag ang ihap nga naa sa board. Awtomatik nga kuhaon ang sigay para sa mga foul.
paper-has-fouls = Naay foul sa sheet: ilista una
sheet-board-count = Ihap sa board
fouls-of-both = Mga foul: { $fouls }.
fouls-arithmetic = { $name }: { $before } sa board, kuhaan og { $amount }: { $after }.
fouls-cancel = Walay sigay nga mabalhin tungod sa mga foul.
rules-refill-fouls = Ihatag una ang sigay nga utang tungod sa foul sa dili pa mosulod pag-usab.
refused-winner-after-fouls = Kung mabayran ang sigay para sa mga foul, ang { $before } sa board mahimong { $after }, busa lahi ang resulta. Kung sakto ang ihap, pilia ang daog human sa mga foul.
result-fouls = Daog si { $name }; pildi sa foul si { $other }
score-fouls = foul
replay-with-penalty = { $verdict } Kana human mobayad si { $name } og silot nga { $count }.
unreadable-penalty = dili motakdo ang Penalty tag sa mga foul nga nalista niining dula. Ilista una ang mga foul, o tangtanga ang tag
reason-foul-struck = Naay foul nga gipapas.
log-foul = { $match }: naglista og foul ni { $name }.
log-foul-struck = { $match }: gipapas ang foul ni { $name }.
flaw-fouls = Row { $row } sa log: ang entry { $entry } dili motakdo sa mga nalistang foul.

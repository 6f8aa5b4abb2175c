# Model-written translation. See docs/languages.md to correct it.

## Boards and house rules

rule-sets = Isang karaniwang paraan ng paglalaro
rule-set-six-pits = Sungka sa paaralan, anim na bahay
rule-set-congkak = Congkak
rule-set-congkak-is = Pakanan ang ikot, at walang kain bago makaikot nang buo
rule-set-beginners = Maliit na board para sa baguhan
rule-set-beginners-is = { $pits } bahay na tig-{ $shells }, at may isang nauuna
rule-board = { $pits } bahay na tig-{ $shells }
rule-always = Laging kinukuha ang huling sigay
rule-round = Walang kain bago makaikot nang buo
rule-row-empty = Tapos ang laro kapag ubos ang isang hanay
house-options = Baguhin ang board o isang patakaran
house-pits = Bahay sa isang hanay
house-shells = Sigay sa isang bahay
house-capture-standard-hint = Natapos ka sa sarili mong bahay na walang laman, katapat ng may sigay. Parehong mapupunta sa ulo mo.
house-capture-opposite-hint = Maiiwan sa bahay ang huli mong sigay.
house-capture-always = Ang huling sigay, at anumang katapat nito
house-capture-always-hint = Mapupunta sa ulo mo ang huli mong sigay kahit walang laman ang katapat.
house-after = Sungka: puwedeng kumain ang tira
house-after-any = Kahit kailan
house-after-round = Pagkatapos lang makaikot nang buo
house-after-round-hint = Dapat nakapaghulog muna ang tira ng sigay sa sarili mong ulo.
house-finish = Sungka: natatapos ang laro
house-all-stored = Kapag ubos na ang lahat ng bahay
house-all-stored-hint = Papasa ang manlalarong ubos ang hanay hanggang may dumating na sigay.
house-row-empty = Kapag ubos ang hanay ng titira
house-row-empty-hint = Ilalagay ng kalaban sa ulo niya ang sarili niyang hanay.
settings-pits = Magbigay ng numero mula { $least } hanggang { $most }.
division-board-frozen = May larong itinatala sa kasalukuyang board. Itapon muna ang talang iyon.
rules-capture-always = Kung sa bahay na walang laman ito mahulog, tapos ang turno mo. Kung sa iyo ang bahay na iyon, ilagay sa ulo mo ang huli mong sigay, kasama ang anumang sigay ng katapat.
rules-round = Pero kakain lang ang tira kung nakapaghulog ito ng sigay sa ulo mo.
rules-no-pass = Walang pumapasa. Kung ubos ang hanay mo kapag ikaw na ang titira, kahit dagdag na tira, tapos ang laro.
rules-end-row-empty = Sa puntong iyon, o kung maubos ang oras, idadagdag ng bawat isa sa ulo niya ang sarili niyang hanay. Panalo ang mas marami, at tabla ang { $half }–{ $half }.
story-row-empty = Ubos na ang isang hanay, kaya mapupunta ang natira sa ulo ng may-ari.
position-pits-shape = inaasahan ang posisyong may { $pits } bahay, isang / at ang ulo sa bawat panig
guess-capture-always = kinuha ng mga manlalaro ang huling sigay kahit walang laman ang katapat (ang patakarang “always”)
guess-capture-any = kumain ang mga manlalaro nang hindi pa nakakaikot (ang patakarang “any”)
guess-capture-round = kumain lang ang mga manlalaro pagkatapos makaikot (ang patakarang “round”)
guess-finish-all-stored = nagpatuloy ang mga manlalaro hanggang maubos ang lahat ng bahay (ang patakarang “all-stored”)
guess-finish-row-empty = tumigil ang mga manlalaro nang maubos ang isang hanay (ang patakarang “row-empty”)
guess-both = { $one }, at { $other }

## The organiser's own paragraphs

own-rules = Patakaran mo
own-rules-field = Sarili mong mga talata
own-rules-hint = Gaya ng asal, oras sa isang tira o premyo, isang talata bawat linya. Lalabas ang mga ito sa pampubliko at nakaprint na patakaran.
own-rules-public = Mula sa organizer

## Fouls

fouls = Mga foul
house-fouls = Itinatala ng mga scorer ang foul
house-fouls-hint = Gaya ng maling bilang o nahulog na sigay. Babala lang ang foul kung hindi mo ito lalagyan ng parusa.
house-foul-shells = Sigay na mawawala bawat foul
house-foul-limit = Ilang foul ang ikatatalo
fouls-cost-nothing = Babala ang foul.
fouls-cost-shells = Bawat foul ay naglilipat ng { $count } sigay sa kalaban, sa huling bilang.
fouls-cost-game = Talo sa laro ang may { $count } foul.
foul-by = Foul ni { $name }
foul-miscount = Maling bilang
foul-dropped = Nakahulog ng sigay
foul-touched = Humawak sa bahay
foul-other = Ibang foul
foul-noted = Naitala ang foul.
foul-repeated = Katatala lang ng foul sa manlalarong iyon. Kung iba ito, itala ulit.
fouls-noted = Mga naitalang foul
foul-listed = { $name } · { $game }
foul-loses-title = Ikatatalo ang foul na ito
foul-loses = Sa foul na ito, talo si { $name } sa laro. Itala?
foul-loses-yes = Itala, at tapusin ang laro
foul-strike = Burahin
foul-strike-sure = Burahin, at kuwentahin ulit ang resulta
foul-struck = Nabura ang foul.
foul-take-back = Bawiin ang huling foul
fouls-unsent = May foul na nakatago sa teleponong ito hanggang maipadala.
fouls-lost = Talo sa foul si { $name }. Ipapadala ang resulta pagbalik ng koneksyon.
foul-not-due = Sa larong nilalaro lang puwedeng magtala ng foul.
foul-who = Pumili sa dalawang naglalaro sa labang ito.
foul-protested = Hatulan muna ang protesta sa larong ito.
fouls-limit = Hanggang { $limit } foul lang ang isang laban, na may markang hanggang 100 byte.
division-fouls-frozen = May mga foul nang naitala sa kasalukuyang parusa, kaya hindi na iyon mababago. Burahin muna ang mga iyon.
count-before-fouls = Ibigay ang bilang na nasa board. Kusang ibabawas ang sigay para sa mga foul.
paper-has-fouls = May foul sa sheet: itala muna
sheet-board-count = Bilang sa board
fouls-of-both = Mga foul: { $fouls }.
fouls-arithmetic = { $name }: { $before } sa board, bawas ang { $amount }: { $after }.
fouls-cancel = Walang sigay na lilipat dahil sa mga foul.
rules-refill-fouls = Ibigay muna ang sigay na utang dahil sa foul bago magpuno ulit.
refused-winner-after-fouls = Kapag nabayaran ang sigay para sa mga foul, ang { $before } sa board ay { $after }, kaya iba ang resulta. Kung tama ang bilang, piliin ang panalo pagkatapos ng mga foul.
result-fouls = { $name } ang panalo; talo sa foul si { $other }
score-fouls = foul
replay-with-penalty = { $verdict } Iyon ay matapos magbayad si { $name } ng parusang { $count }.
unreadable-penalty = hindi tugma ang Penalty tag sa mga foul na naitala sa larong ito. Itala muna ang mga foul, o alisin ang tag
reason-foul-struck = May foul na binura.
log-foul = { $match }: nagtala ng foul ni { $name }.
log-foul-struck = { $match }: binura ang foul ni { $name }.
flaw-fouls = Row { $row } ng log: hindi tugma ang entry { $entry } sa mga naitalang foul.

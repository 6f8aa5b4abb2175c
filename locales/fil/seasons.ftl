## Seasons

season = Season
seasons = Mga season
seasons-lead = Tinitipon ng season ang mga event ng ilang paaralan, niraranggo ang mga manlalaro, at ipinapasa ang pinakamahuhusay sa susunod na antas.
season-new = Bagong season
season-create = Gawin ang season
season-points = Puntos ng bawat puwesto
season-points-hint = Mula sa unang puwesto pababa, may kuwit sa pagitan.
season-points-range = Magbigay ng puntos sa 1 hanggang { $places } puwesto, na hindi hihigit sa { $limit } bawat isa.
season-points-are = Puntos ng mga puwesto: { $points }.
season-best = Mga event na bibilangin (opsyonal)
season-best-hint = Ganito karaming pinakamahusay ng bawat isa. Iwanang blangko para bilangin lahat.
season-best-count = Binibilang ang pinakamahusay na { $count } event ng bawat isa.
season-published = Ipakita sa publiko
season-published-hint = Maikling pangalan pa rin ang sa mga bata.
season-is-draft = Season lang na ipinapakita sa publiko ang puwedeng gawing site.
season-unknown = Walang ganoong season.
season-remove = Alisin ang season na ito
season-remove-is = Tuluyang mawawala ang mga natanggap nitong file at ang mga pagwawasto mo. Mananatiling rehistrado ang mga nag-qualify mula rito.
season-remove-do = Tuluyang alisin
done-season-removed = Naalis na ang season.
season-part-of = Bahagi ng { $season }

## Sending and receiving files

send = Ipadala sa distrito
send-title = Para sa susunod na antas
send-is = Isang file, na madadala sa USB o maipapadala sa Messenger kasama ng pirmado mong ulat. May buong pangalan at petsa ng kapanganakan ito, kaya sa coordinator mo lang ibigay, na maaaring maglathala ng mga pampublikong pahina nito.
send-unfinished = Tapos na dibisyon lang ang may mga puwesto. Puwede mong ipadala ulit ang file mamaya.
event-file-notice = Pribado: may buong pangalan at petsa ng kapanganakan ang listahan sa file na ito, pati ng mga bata. Huwag itong ilathala.
season-receive = Tumanggap ng mga file
season-files = Mga file ng mga paaralan
season-files-hint = Ihulog silang lahat dito nang sabay. Makukuha ng bawat paaralan ang file nito sa I-print at ibahagi, sa Ibahagi.
season-receive-do = Suriin at idagdag
season-no-file = Pumili ng kahit isang file.
season-sent = Ang mga file na ipinadala mo
file-new = Pumasa sa audit, at naidagdag na.
file-replaces = Pumasa sa audit, at pinalitan ang naunang file ng event na ito. Kung may nairehistro ka nang mga qualifier, tingnan ulit sila.
file-repeat = Pumasa sa audit. Mayroon ka na nito, kaya walang nagbago.
file-not-taken = Walang binago ang file na ito.
file-foreign = Hindi ito event file o archive mula sa Sungkahan. Hingin sa paaralan ang file mula sa “Ipadala sa distrito”.
file-damaged = Sira, putol o ibang uri ang file na ito. Hingin ulit ito.
file-later = Mula sa mas bagong Sungkahan ang file na ito (format { $version }). I-update ang sa iyo para mabasa ito.
file-fails-audit = { $count ->
    [1] Bagsak ito sa audit, kaya nabago ito mula nang gawin. { $flaw }
   *[other] Bagsak ito sa audit sa { $count } lugar, kaya nabago ito mula nang gawin. Ang una: { $flaw }
}
file-bad-roster = Hindi magagamit ang listahan nito ng mga pangalan. { $reason }
file-is-own = Nasa season na ang event na ito mula sa computer na ito, at mas bagong kopya nito ang file. Alisin muna iyon.
file-older = Mas lumang file ito ng event na nasa season na. Huminto ito bago ang row { $row } ng log, na may { $rows }.
file-branched = Nasa season na ang event na ito na may ibang kasaysayan: naghihiwalay ang dalawang log sa row { $row }. Itanong sa paaralan kung alin ang tama.
file-cannot-be-shown = Hindi magawa ang mga pahina ng event na ito mula sa file nito.
season-audit-title = Ang ipinapakita ng audit
season-audit-shows = Tugma ang file na pumasa: sumusunod sa log nito ang mga puwesto, at umaabot sa resulta nito ang replay ng bawat naitalang laro.
season-audit-cannot = Hindi maipapakita ng audit kung sino ang gumawa ng file, at hindi nito masusuri ang buong pangalan at petsa ng kapanganakan. Ipinapakita ng fingerprint sa pirmadong ulat ng paaralan kung kanino ang mga resultang ito.

## Its events

event-count = { $count } event
season-add-own = Magdagdag ng event mula sa computer na ito
season-no-event = Walang ganoong event.
season-has-as-file = Nasa season na ang event na ito bilang file. Alisin muna iyon.
season-full = Hanggang { $limit } event lang ang isang season.
done-season-event-added = Naidagdag na ang event.
done-season-event-removed = Wala na sa season ang event.
season-own = Pinatakbo sa computer na ito
season-audited = Pumasa sa audit
season-signed = Tugma sa pirmadong ulat
season-signed-earlier = Nabago mula sa pirmadong ulat
season-signed-until = { $fingerprint } ang nasa pirmadong ulat. Tugma ang file hanggang sa row na iyon, at may mga sumunod na pagbabagong hindi saklaw ng ulat.
season-event-draft = Draft: wala sa pampublikong ranking
season-unfinished = Hindi pa tapos lahat
season-games = { $count } laro, { $proved } ang napatunayan ng replay
season-proved = Napatunayan ng replay
season-no-roster = Dumating ito bilang pampublikong archive, kaya maikling pangalan lang ang sa mga bata.
season-school = Paligsahan ng iisang paaralan? Ilagay ang paaralan
season-school-hint = Bibilangin at magku-qualify na para sa paaralang iyon ang lahat ng kalahok nito, sa halip na sa klase nila o sa wala.
season-no-school = Walang nakalagay na paaralan: buksan para ilagay
season-withheld = Hindi pampubliko ang mga pahina ng event na ito. Hindi minarkahan ng paaralan ang isang dibisyon bilang pambata, kaya buong pangalan ang ipinapakita ng mga ito.
season-withheld-short = Hindi ipinapakita ang mga pahina: buong pangalan
season-read-event = Mga bracket at replay
season-who-made = Sino ang gumawa ng file na ito?
season-fingerprint = Fingerprint
season-fingerprint-field = Ang fingerprint sa pirmadong ulat
season-fingerprint-hint = I-type ang numero nito at kahit ang unang apat na grupo.
fingerprint-unreadable = Kopyahin ayon sa pagkakalimbag, gaya ng 57-3f9a-0c1d-77e2-b5a0.
fingerprint-later = Mas bago ang ulat kaysa sa file na ito, na may { $rows } row ang log. Ipapadala ulit sa paaralan ang file nito.
fingerprint-differs = Hindi iyon ang fingerprint ng file na ito, na { $found }. Kung tama ang na-type mo, ibang resulta ang nasa ulat.
done-fingerprint = Iyon nga ang fingerprint ng file.
season-divisions-how = Magkasamang niraranggo ang mga dibisyong magkapareho ang pangalan. Burahin ang pangalan para hindi isama ang dibisyong iyon.
season-counts-as = Bibilangin ang “{ $name }” bilang
season-placed = May puwesto: { $count }
season-lone-division = Iisang event lang ang may “{ $name }”. Kung iba ang tawag dito ng iba, palitan ang pangalan nito.
season-event-remove = Alisin ang event na ito sa season
season-event-remove-is = Mabubura rito ang file nito. Kakailanganin mo ang file ng paaralan para maidagdag ulit ito.
season-event-remove-do = Alisin ito

## Its rankings

season-rank = Ranggo
season-counted = Nabilang
season-not-counted = hindi binilang
season-no-places = Wala pang tapos na dibisyon sa season na ito.
season-no-division = Walang dibisyong “{ $name }” ang season. Ang mayroon ito: { $names }.
season-provisional = Mababago pa ito ng protesta o tabla sa isa sa mga event.
season-share-is = Maikling pangalan ng mga bata ang nasa naka-print na pahina at sa site. Buong pangalan ang nasa workbook.
season-double = Iisang tao ba sila?
season-not-one = Hindi maaaring iisang tao sina { $one } at { $other }: naglaro sila sa iisang dibisyon, o magkaiba ang petsa ng kapanganakan nila.
season-result-gone = Wala na sa season ang resultang iyon.
season-erase = Burahin ang taong ito
season-erase-is = Mawawala ang buong pangalan at petsa ng kapanganakan niya sa bawat natanggap na file, sa bawat season, at hindi na maibabalik. Mananatili ang puntos niya, pati ang rehistro niya sa computer na ito: gawin iyong anonymous sa Mga manlalaro. Mananatili sa archive ng paaralan ang pangalang inilathala nito, at nananatili ang lahat sa mga lumang backup.
done-season-erased = Nabura na siya sa mga natanggap na file. Kung nasa event siya sa computer na ito, gawin din siyang anonymous sa Mga manlalaro.

## Qualifiers

qualifiers = Qualifier
qualifiers-into = Ang event na pupuntahan nila
qualifiers-no-event = Pumapasok ang mga qualifier sa event na wala pang pairing ang mga dibisyon. Gumawa ng isa, o pumili ng iba.
qualifiers-top = Ilan?
qualifiers-basis = Ang pinakamahusay ng
qualifiers-each-delegation = Bawat paaralan o delegasyon
qualifiers-each-event = Bawat event
qualifiers-of-season = Buong season
qualifiers-one-basis = Ibigay ang per_event o per_delegation, hindi pareho.
qualifiers-from = Punan ang “{ $name }” mula sa
qualifiers-no-target = Piliin kung sa aling dibisyon ng season sila kukunin.
qualifiers-teams = Dapat parehong pang-team o parehong pang-isahan ang “{ $from }” at “{ $to }”.
qualifiers-unfinished = Hindi pa ito tapos sa { $names }, kaya walang manggagaling doon.
qualifiers-lapsed = Rehistrado si { $name }, pero wala na siya sa mga qualifier na ito. Alisin siya kung hindi siya dapat maglaro.
qualifiers-tied = Tabla sila para sa huling puwesto: { $names }. Piliin kung sino ang kukunin.
qualifiers-level = Tabla sa hangganan
qualifiers-take = Kunin
qualifiers-declines = Tumatanggi
qualifiers-passing = Napupunta sa susunod ang puwesto ng tumanggi. I-update ang preview para makita kung kanino.
qualifiers-refused = { $reason } Magbigay ng dahilan para sa eksepsiyon, o lagyan ng tsek ang Tumatanggi.
qualifiers-in-full = Mga bata sila, at ipinapakita ng “{ $division }” ang buong pangalan sa publiko. Markahan itong pambata, o sumang-ayon doon.
qualifiers-show-full = Ipakita ang buong pangalan nila
qualifiers-register = Irehistro sila
qualifiers-new = Hindi pa rehistrado: { $count }
qualified = Nag-qualify: { $how }
qualified-substitute = Kapalit ng qualifier: { $how }
qualified-place = Puwesto { $place } sa { $event }
qualified-rank = { $earned }; pang-{ $rank } sa { $season }
log-qualified = Nag-qualify si { $name } sa puwesto { $place } sa event na may fingerprint na { $fingerprint }.

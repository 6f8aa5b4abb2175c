## Seasons

season = Season
seasons = Mga season
seasons-lead = Ang season nagtigom sa mga event sa pipila ka eskwelahan, nag-ranggo sa mga magdudula, ug nagpadala sa labing maayo sa sunod nga lebel.
season-new = Bag-ong season
season-create = Himoa ang season
season-points = Puntos sa matag puwesto
season-points-hint = Gikan sa unang puwesto paubos, nga may koma sa tunga.
season-points-range = Paghatag og puntos sa 1 hangtod { $places } ka puwesto, nga dili molabaw sa { $limit } matag usa.
season-points-are = Puntos sa mga puwesto: { $points }.
season-best = Mga event nga ihapon (opsyonal)
season-best-hint = Ingon niini kadaghan sa labing maayo sa matag usa. Biyai nga blangko aron ihapon tanan.
season-best-count = Ihapon ang labing maayong { $count } ka event sa matag usa.
season-published = Ipakita sa publiko
season-published-hint = Mubo gihapon ang ngalan sa mga bata.
season-is-draft = Ang season ra nga gipakita sa publiko ang mahimong site.
season-unknown = Walay ingon niana nga season.
season-remove = Tangtanga kining season
season-remove-is = Mawala sa hingpit ang nadawat niining mga file ug ang imong mga koreksyon. Magpabiling rehistrado ang mga ni-qualify gikan niini.
season-remove-do = Tangtanga sa hingpit
done-season-removed = Natangtang na ang season.
season-part-of = Bahin sa { $season }

## Sending and receiving files

send = Ipadala sa distrito
send-title = Para sa sunod nga lebel
send-is = Usa ka file, nga madala sa USB o mapadala sa Messenger uban sa imong pirmadong taho. Naa niini ang tibuok ngalan ug petsa sa pagkatawo, busa ihatag ra sa imong coordinator, nga mahimong momantala sa publikong mga panid niini.
send-unfinished = Ang nahumang dibisyon ra ang naay mga puwesto. Mahimo nimong ipadala pag-usab ang file unya.
event-file-notice = Pribado: ang listahan niining file naay tibuok ngalan ug petsa sa pagkatawo, lakip sa mga bata. Ayaw ni imantala.
season-receive = Pagdawat og mga file
season-files = Mga file sa mga eskwelahan
season-files-hint = Ihulog silang tanan diri og dungan. Makuha sa matag eskwelahan ang file niini sa I-print ug ipaambit, sa Ipaambit.
season-receive-do = Susiha ug idugang
season-no-file = Pagpili og bisan usa ka file.
season-sent = Ang mga file nga imong gipadala
file-new = Nakapasar sa audit, ug nadugang na.
file-replaces = Nakapasar sa audit, ug gipulihan ang naunang file niining event. Kon naa na kay narehistrong mga qualifier, tan-awa sila pag-usab.
file-repeat = Nakapasar sa audit. Naa na kay ingon niini, busa walay nausab.
file-not-taken = Walay giusab kining file.
file-foreign = Dili ni event file o archive gikan sa Sungkahan. Pangayoa sa eskwelahan ang file gikan sa “Ipadala sa distrito”.
file-damaged = Guba, putol o laing klase kining file. Pangayoa pag-usab.
file-later = Gikan kining file sa mas bag-ong Sungkahan (format { $version }). I-update ang imoha aron mabasa ni.
file-fails-audit = { $count ->
    [1] Hagbong ni sa audit, busa nausab ni sukad gihimo. { $flaw }
   *[other] Hagbong ni sa audit sa { $count } ka dapit, busa nausab ni sukad gihimo. Ang una: { $flaw }
}
file-bad-roster = Dili magamit ang listahan niini sa mga ngalan. { $reason }
file-is-own = Naa na sa season kining event gikan niining computer, ug mas bag-ong kopya niini ang file. Tangtanga una kadto.
file-older = Mas daan ni nga file sa event nga naa na sa season. Nihunong ni una sa row { $row } sa log, nga naay { $rows }.
file-branched = Naa na sa season kining event nga lahi ang kasaysayan: nagbulag ang duha ka log sa row { $row }. Pangutan-a ang eskwelahan kon hain ang sakto.
file-cannot-be-shown = Dili mahimo ang mga panid niining event gikan sa file niini.
season-audit-title = Unsay gipakita sa audit
season-audit-shows = Nagkatakdo ang file nga nakapasar: nagsunod sa log niini ang mga puwesto, ug moabot sa resulta niini ang replay sa matag narekord nga dula.
season-audit-cannot = Dili mapakita sa audit kinsay naghimo sa file, ug dili niini masusi ang tibuok ngalan ug petsa sa pagkatawo. Ang fingerprint sa pirmadong taho sa eskwelahan nagpakita kang kinsa kining mga resulta.

## Its events

event-count = { $count } ka event
season-add-own = Pagdugang og event gikan niining computer
season-no-event = Walay ingon niana nga event.
season-has-as-file = Naa na sa season kining event isip file. Tangtanga una kadto.
season-full = Kutob ra sa { $limit } ka event ang usa ka season.
done-season-event-added = Nadugang na ang event.
done-season-event-removed = Wala na sa season ang event.
season-own = Gipadagan niining computer
season-audited = Nakapasar sa audit
season-signed = Takdo sa pirmadong taho
season-signed-earlier = Nausab sukad sa pirmadong taho
season-signed-until = { $fingerprint } ang naa sa pirmadong taho. Takdo ang file hangtod niana nga row, ug naay misunod nga mga kausaban nga wala masakop sa taho.
season-event-draft = Draft: wala sa publikong ranking
season-unfinished = Wala pa mahuman tanan
season-games = { $count } ka dula, { $proved } ang napamatud-an sa replay
season-proved = Napamatud-an sa replay
season-no-roster = Niabot ni isip publikong archive, busa mubo ra ang ngalan sa mga bata.
season-school = Kontes sa usa ra ka eskwelahan? Ibutang ang eskwelahan
season-school-hint = Ihapon ug mo-qualify na para niana nga eskwelahan ang tanang partisipante niini, imbes sa ilang klase o sa wala.
season-no-school = Walay gibutang nga eskwelahan: ablihi aron ibutang
season-withheld = Dili publiko ang mga panid niining event. Wala markahi sa eskwelahan ang usa ka dibisyon nga para sa bata, busa tibuok ngalan ang gipakita niini.
season-withheld-short = Wala ipakita ang mga panid: tibuok ngalan
season-read-event = Mga bracket ug replay
season-who-made = Kinsay naghimo niining file?
season-fingerprint = Fingerprint
season-fingerprint-field = Ang fingerprint sa pirmadong taho
season-fingerprint-hint = I-type ang numero niini ug bisan ang unang upat ka grupo.
fingerprint-unreadable = Kopyaha sumala sa pagkaimprinta, sama sa 57-3f9a-0c1d-77e2-b5a0.
fingerprint-later = Mas bag-o ang taho kay niining file, nga naay { $rows } ka row ang log. Ipapadala pag-usab sa eskwelahan ang file niini.
fingerprint-differs = Dili kana ang fingerprint niining file, nga { $found }. Kon sakto ang imong na-type, laing resulta ang naa sa taho.
done-fingerprint = Mao gyud kana ang fingerprint sa file.
season-divisions-how = Dungan nga i-ranggo ang mga dibisyon nga pareho og ngalan. Papasa ang ngalan aron dili iapil kana nga dibisyon.
season-counts-as = Ihapon ang “{ $name }” isip
season-placed = Naay puwesto: { $count }
season-lone-division = Usa ra ka event ang naay “{ $name }”. Kon lahi ang tawag niini sa uban, ilisi ang ngalan niini.
season-event-remove = Tangtanga kining event sa season
season-event-remove-is = Mapapas diri ang file niini. Kinahanglan nimo ang file sa eskwelahan aron madugang ni pag-usab.
season-event-remove-do = Tangtanga ni

## Its rankings

season-rank = Ranggo
season-counted = Naihap
season-not-counted = wala ihapa
season-no-places = Wala pay nahumang dibisyon niining season.
season-no-division = Walay dibisyon nga “{ $name }” ang season. Ang naa niini: { $names }.
season-provisional = Mausab pa ni sa protesta o tabla sa usa sa mga event.
season-share-is = Mubong ngalan sa mga bata ang naa sa giimprintang panid ug sa site. Tibuok ngalan ang naa sa workbook.
season-double = Usa ra ba ni sila ka tawo?
season-not-one = Dili mahimong usa ra ka tawo sila si { $one } ug { $other }: nidula sila sa usa ka dibisyon, o lahi ang ilang petsa sa pagkatawo.
season-result-gone = Wala na sa season kana nga resulta.
season-erase = Papasa kining tawhana
season-erase-is = Mawala ang iyang tibuok ngalan ug petsa sa pagkatawo sa matag nadawat nga file, sa matag season, ug dili na mabalik. Magpabilin ang iyang puntos, ug ang iyang rehistro niining computer: himoa kanang anonymous sa Mga magdudula. Magpabilin sa archive sa eskwelahan ang ngalan nga gimantala niini, ug magpabilin ang tanan sa daang mga backup.
done-season-erased = Napapas na siya sa nadawat nga mga file. Kon naa siya sa event niining computer, himoa usab siyang anonymous sa Mga magdudula.

## Qualifiers

qualifiers = Qualifier
qualifiers-into = Ang event nga ilang adtoan
qualifiers-no-event = Mosulod ang mga qualifier sa event nga wala pay pairing ang mga dibisyon. Paghimo og usa, o pagpili og lain.
qualifiers-top = Pila?
qualifiers-basis = Ang labing maayo sa
qualifiers-each-delegation = Matag eskwelahan o delegasyon
qualifiers-each-event = Matag event
qualifiers-of-season = Tibuok season
qualifiers-one-basis = Ihatag ang per_event o per_delegation, dili ang duha.
qualifiers-from = Pun-a ang “{ $name }” gikan sa
qualifiers-no-target = Pilia kon asa nga dibisyon sa season sila kuhaon.
qualifiers-teams = Kinahanglan parehong pang-team o parehong pang-tagsa ang “{ $from }” ug “{ $to }”.
qualifiers-unfinished = Wala pa ni mahuman sa { $names }, busa walay gikan didto.
qualifiers-lapsed = Rehistrado si { $name }, apan wala na siya niining mga qualifier. Tangtanga siya kon dili siya angay modula.
qualifiers-tied = Tabla sila para sa kataposang puwesto: { $names }. Pilia kinsay kuhaon.
qualifiers-level = Tabla sa utlanan
qualifiers-take = Kuhaa
qualifiers-declines = Nibalibad
qualifiers-passing = Maadto sa sunod ang puwesto sa nibalibad. I-update ang preview aron makita kinsay makakuha.
qualifiers-refused = { $reason } Paghatag og rason para sa eksepsiyon, o tseki ang Nibalibad.
qualifiers-in-full = Mga bata sila, ug gipakita sa “{ $division }” ang tibuok ngalan sa publiko. Markahi ni nga para sa bata, o uyoni kana.
qualifiers-show-full = Ipakita ang ilang tibuok ngalan
qualifiers-register = Irehistro sila
qualifiers-new = Wala pa marehistro: { $count }
qualified = Ni-qualify: { $how }
qualified-substitute = Puli sa qualifier: { $how }
qualified-place = Puwesto { $place } sa { $event }
qualified-rank = { $earned }; ika-{ $rank } sa { $season }
log-qualified = Ni-qualify si { $name } pinaagi sa puwesto { $place } sa event nga naay fingerprint nga { $fingerprint }.

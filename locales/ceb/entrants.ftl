## A division's list

entrants-ready = Naa na ba sa lista ang tanan?
entrants-none = Wala pay narehistro.
entrants-once-paired = Para magbutang og seed o magtangtang og partisipante:
entrants-seem-young = Morag naay mga bata diri, ug tibuok ngalan ang makita sa publiko. Para mubo, tseki:
entrants-double = Usa ka tawo nga kaduha narehistro?
in-public = Sa publiko
in-public-as = Sa publiko: { $name }
in-public-check = Susiha ang ngalan sa publiko
child-elsewhere = Naa usab sa dibisyon sa mga bata, ug tibuok ang ngalan diri
exception = Eksepsyon
seeds-show = Hatagi og seed ang mga kusgan
seed-of = Seed ni { $name }
seed-number = Seed { $number }
seeds-how = Numerohi og 1, 2, 3… ang labing kusgan para sa katapusang mga round pa sila magkontra. Ripa ang han-ay sa parehong seed.
seeds-save = I-save ang mga seed
seeds-by-rating = Seed sumala sa rating
entrant-edit = Usba ang detalye
entrant-move = Ibalhin sa laing dibisyon
register = Irehistro
register-import = Pag-import og spreadsheet
register-teams = Lista sa mga team
register-teams-hint = Usa matag linya, uban ang mga miyembro sumala sa board. Sama sa: Toril Stars: Ana, Ben, Carla
register-comma = Naay comma una sa delegasyon
register-comma-teams = Sama sa: Stars, Toril High School: Ana, Ben, Carla. Kung dili, ang team mismo ang naa sa tally sa medalya.
register-names = Lista sa mga ngalan
register-names-hint = Usa matag linya. Ngalan ug delegasyon ang duha ka column gikan sa spreadsheet.
register-list = Irehistro ang lista
register-one = O usa ka ngalan
late-title = Naulahi nga partisipante
late-half = Hatagi og ½ sa matag round nga wala madula
late-half-hint = Kung dili, 0 ang iyang puntos.
late-play = Kontrahon ang naay bye niini nga round
late-play-hint = Kung dili, sa sunod nga round siya mosugod. Walay laing lamesa nga mausab.
late-joins-group = Moapil siya sa grupo nga bungkig ang gidaghanon, ug kontrahon ang mopahulay unta matag round.
late-takes-bye = Siya ang mopuli sa usa ka bye.
walk-in = Walk-in
walk-in-do = Irehistro ug i-check in
walk-in-late = Kung naa nay pairing ang dibisyon, mosulod siya isip naulahi nga partisipante.
has-limits = naay limitasyon

## One entrant

entrant-title = Usba ang partisipante
entrant-delegation = Delegasyon (opsyonal)
entrant-delegation-hint = Iyang barangay, eskwelahan o tribo.
members = Mga miyembro
members-hint-limits = Usa matag linya, sumala sa board, ug ulahi ang mga reserba. Sama sa: Ana Uy; 13 Apr 2012; F
members-hint = Usa matag linya, sumala sa board, ug ulahi ang mga reserba.
entrant-private = Pribadong detalye (opsyonal)
entrant-public-team = Ngalan sa publiko (opsyonal)
entrant-public-team-hint = Kaugalingong ngalan ang gamit sa team, gawas kung ngalan kana sa bata.
entrant-public = Ngalan sa publiko
entrant-public-hint = Papasa kini, ug isugyot pag-usab ang ngalan ug inisyal.
entrant-exception = Naay eksepsyon nga gihimo: { $reason }
entrant-seed = Seed (opsyonal)
member-correct-youth = Korihii ang ngalan sa miyembro, o ang iyang ngalan sa publiko
member-correct = Korihii ang ngalan sa miyembro
member-correct-hint = Iya gihapon ang iyang mga nadula. Para magbutang og lain sa team, usba ang Mga miyembro sa taas.
member-numbered = Miyembro { $number }
entrant-late = Naulahi siya
move-hint = Apil ang tanan niyang detalye.
move-withdraws = Naa na siyay pairing niini nga dibisyon, busa ma-withdraw siya diri ug daog ang iyang mga kontra.
move-show-full = Ipakita sa publiko ang iyang tibuok ngalan
move = Ibalhin
entrant-remove = Tangtanga kini nga partisipante
same-question = Usa ra ba ka tawo?
same-yes = Oo, usa ra ka tawo
same-yes-hint = Magpabilin ang iyang puwesto, ug idugang ang bag-ong mga detalye.
same-no = Dili, laing tawo
same-no-hint = Kung pareho ang espeling sa ngalan, butangan kini og numero.
same-person = Usa ra ka tawo
another-person = Laing tawo
exception-reason = Rason sa eksepsyon
exception-hint = Isulti sa log sa publiko nga naghimo ka niini. Pribado ang rason.
give-place = Hatagi og puwesto

## Withdrawals and penalties

reinstate = Ibalik
withdraw = I-withdraw
reinstate-is = Dulaon pag-usab ang mga match nga nahimong walkover. Kung naay sunod nga resulta nga nagsandig niini, pangutan-on ka una.
disqualify-instead = Idiskwalipika na lang
withdraw-is = Magpabilin ang iyang mga resulta, ug mahimong walkover ang nahibiling match.
disqualify-is = Ang diskwalipikasyon mokuha usab sa iyang puwesto. Mabawi ang duha.
disqualify = Idiskwalipika
penalty-points-title = Kuha nga puntos
penalty-lift = Ibalik ang tanan niyang puntos
penalty-how-many = Puntos nga kuhaon
penalty-hint = Sama sa 1 o 0.5. Makita kini sa standings, ug dili mausab ang tie-break sa mga kontra.
penalty-private = Mga arbiter ug organizer ra ang makabasa.
penalty-take = Kuhaa ang puntos

## Delegations

delegations-change = Ilisi ang ngalan o usaha ang mga delegasyon
delegations-none = Wala pay partisipante nga naay eskwelahan, barangay o club. Ibutang kini sa Mga partisipante sa ilang dibisyon.
delegation-rename = Ilisi o usaha
delegation-new-name = Bag-ong ngalan niini
delegation-merge-hint = Para iusa sa lain, ibutang ang ngalan niadto. Usahon ang ihap sa ilang mga medalya.

## Sign-ups

sign-ups-on = Abli ang pagpalista
sign-ups-off = Naka-off ang pagpalista
sign-ups-closed = Sirado ang pagpalista
sign-ups-turn-on-is = I-on kini, ug makarehistro ang mga partisipante sa ilang kaugalingong phone.
sign-ups-paired = Naa nay pairing, busa sirado na ang pagpalista.
sign-ups-draft = Walay makapalista samtang draft pa ang event.
sign-ups-passed = Milabay na ang oras sa pagsira.
to-approve = { $count } ang aprobahan
on-waiting-list = { $count } ang naa sa waiting list
sign-ups-moves-up = Awtomatik nga mosulod ang una kung naay mabakante nga puwesto.
sign-ups-may-be = Basin kini si { $name }.
sign-ups-reinstate = Usa ra ka tawo: ibalik
sign-ups-admit = Irehistro karon
sign-ups-repeat = Nausab
sign-ups-refused = Gibalibaran
sign-ups-after-all = Aprobahi na lang
sign-ups-approve-all = Aprobahi tanan
sign-ups-link = Bag-ong pribadong link
sign-ups-erase = Papasa sa hingpit
erase-again = Papasa pag-usab
sign-ups-first = Kini ang unang { $shown } sa { $all }.
sign-ups-exception = Irehistro isip eksepsyon
sign-ups-registered = Narehistro
sign-ups-cap = hangtod { $cap }
sign-ups-by-form = { $count } ang miagi sa form
sign-ups-lost-link = Kung nawala ang iyang link, paghimo og bag-o ug ipa-scan kini. Dili na mogana ang daan.
sign-ups-gone = { $count } ang gibalibaran o ni-withdraw
sign-ups-qr = QR code sa form sa pagpalista
sign-ups-poster = Pag-print og poster
sign-ups-form = Ang form
sign-ups-opens = Moabli (opsyonal)
sign-ups-closes = Mosira (opsyonal)
sign-ups-closes-hint = Kanunay kining mosira kung mahimo na ang pairing.
sign-ups-most = Labing daghang partisipante (opsyonal)
sign-ups-most-hint = Sa waiting list maadto ang maulahi.
sign-ups-approval = Ako ang moaprobar sa matag pagpalista
sign-ups-turn-off = I-off ang pagpalista
sign-ups-turn-on = I-on ang pagpalista
sign-ups-limits = Limitahi ang edad, gender o partisipante gikan sa usa ka delegasyon

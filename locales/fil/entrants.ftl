## A division's list

entrants-ready = Nasa listahan na ba ang lahat?
entrants-none = Wala pang nakarehistro.
entrants-once-paired = Para maglagay ng seed o mag-alis ng kalahok:
entrants-seem-young = Mukhang may mga bata rito, at buong pangalan ang nakikita ng publiko. Para umikli, lagyan ng tsek:
entrants-double = Iisang tao na dalawang beses nairehistro?
in-public = Sa publiko
in-public-as = Sa publiko: { $name }
in-public-check = Suriin ang pangalan sa publiko
child-elsewhere = Nasa dibisyon din ng mga bata, at buo ang pangalan dito
exception = Eksepsyon
seeds-show = Bigyan ng seed ang malalakas
seed-of = Seed ni { $name }
seed-number = Seed { $number }
seeds-how = Lagyan ng 1, 2, 3… ang pinakamalalakas para sa mga huling round pa sila magharap. Palabunutan ang ayos ng magkaparehong seed.
seeds-save = I-save ang mga seed
seeds-by-rating = Seed ayon sa rating
entrant-edit = Baguhin ang detalye
entrant-move = Ilipat sa ibang dibisyon
register = Irehistro
register-import = Mag-import ng spreadsheet
register-teams = Listahan ng mga team
register-teams-hint = Isa bawat linya, kasama ang mga miyembro ayon sa board. Gaya ng: Toril Stars: Ana, Ben, Carla
register-comma = May kuwit bago ang delegasyon
register-comma-teams = Gaya ng: Stars, Toril High School: Ana, Ben, Carla. Kung hindi, ang team mismo ang nasa tally ng medalya.
register-names = Listahan ng mga pangalan
register-names-hint = Isa bawat linya. Pangalan at delegasyon ang dalawang column mula sa spreadsheet.
register-list = Irehistro ang listahan
register-one = O isang pangalan
late-title = Nahuling kalahok
late-half = Bigyan ng ½ sa bawat round na hindi nalaro
late-half-hint = Kung hindi, 0 ang puntos niya.
late-play = Labanan ang may bye sa round na ito
late-play-hint = Kung hindi, sa susunod na round siya magsisimula. Walang ibang mesang magbabago.
late-joins-group = Sasali siya sa grupong gansal ang bilang, at lalabanan ang sinumang pahinga sana sa bawat round.
late-takes-bye = Siya ang papalit sa isang bye.
walk-in = Walk-in
walk-in-do = Irehistro at i-check in
walk-in-late = Kapag may pairing na ang dibisyon, papasok siya bilang nahuling kalahok.
has-limits = may limitasyon

## One entrant

entrant-title = Baguhin ang kalahok
entrant-delegation = Delegasyon (opsyonal)
entrant-delegation-hint = Ang barangay, paaralan o tribo niya.
members = Mga miyembro
members-hint-limits = Isa bawat linya, ayon sa board, at huli ang mga reserba. Gaya ng: Ana Uy; 13 Apr 2012; F
members-hint = Isa bawat linya, ayon sa board, at huli ang mga reserba.
entrant-private = Pribadong detalye (opsyonal)
entrant-public-team = Pangalan sa publiko (opsyonal)
entrant-public-team-hint = Sariling pangalan ang gamit ng team, maliban kung pangalan iyon ng bata.
entrant-public = Pangalan sa publiko
entrant-public-hint = Burahin ito, at imumungkahi ulit ang pangalan at inisyal.
entrant-exception = May eksepsyong ginawa: { $reason }
entrant-seed = Seed (opsyonal)
member-correct-youth = Itama ang pangalan ng miyembro, o ang pangalan niya sa publiko
member-correct = Itama ang pangalan ng miyembro
member-correct-hint = Kanya pa rin ang mga nalaro niya. Para maglagay ng iba sa team, baguhin ang Mga miyembro sa itaas.
member-numbered = Miyembro { $number }
entrant-late = Nahuli siya
move-hint = Kasama ang lahat ng detalye niya.
move-withdraws = May pairing na siya sa dibisyong ito, kaya aatras siya rito at panalo ang mga kalaban niya.
move-show-full = Ipakita sa publiko ang buo niyang pangalan
move = Ilipat
entrant-remove = Alisin ang kalahok na ito
same-question = Iisang tao ba?
same-yes = Oo, iisang tao
same-yes-hint = Mananatili ang puwesto niya, at idaragdag ang mga bagong detalye.
same-no = Hindi, ibang tao
same-no-hint = Kung pareho ang baybay ng pangalan, lalagyan ito ng numero.
same-person = Iisang tao
another-person = Ibang tao
exception-reason = Dahilan ng eksepsyon
exception-hint = Sasabihin ng pampublikong log na gumawa ka nito. Pribado ang dahilan.
give-place = Bigyan ng puwesto

## Withdrawals and penalties

reinstate = Ibalik
withdraw = Iatras
reinstate-is = Lalaruin ulit ang mga labang naging walkover. Kung may mga sumunod na resultang nakabatay roon, tatanungin ka muna.
disqualify-instead = Idiskwalipika na lang
withdraw-is = Mananatili ang mga resulta niya, at magiging walkover ang natitirang laban.
disqualify-is = Inaalis din ng diskwalipikasyon ang puwesto niya. Parehong mababawi.
disqualify = Idiskwalipika
penalty-points-title = Bawas na puntos
penalty-lift = Ibalik ang lahat ng puntos niya
penalty-how-many = Puntos na ibabawas
penalty-hint = Gaya ng 1 o 0.5. Makikita ito sa standings, at hindi magbabago ang tie-break ng mga kalaban.
penalty-private = Mga arbiter at organizer lang ang makakabasa.
penalty-take = Ibawas ang puntos

## Delegations

delegations-change = Palitan ang pangalan o pagsamahin ang mga delegasyon
delegations-none = Wala pang kalahok na may paaralan, barangay o club. Ilagay ito sa Mga kalahok ng dibisyon nila.
delegation-rename = Palitan o pagsamahin
delegation-new-name = Bagong pangalan nito
delegation-merge-hint = Para isama sa iba, ilagay ang pangalan niyon. Pagsasamahin ang bilang ng mga medalya nila.

## Sign-ups

sign-ups-on = Bukas ang sign-up
sign-ups-off = Naka-off ang sign-up
sign-ups-closed = Sarado ang sign-up
sign-ups-turn-on-is = I-on ito, at makakapagrehistro ang mga kalahok sa sarili nilang phone.
sign-ups-paired = May pairing na, kaya sarado na ang sign-up.
sign-ups-draft = Walang makakapag-sign up habang draft ang event.
sign-ups-passed = Lumipas na ang oras ng pagsasara.
to-approve = { $count } ang aaprubahan
on-waiting-list = { $count } ang nasa waiting list
sign-ups-moves-up = Kusang papasok ang una kapag may nabakanteng puwesto.
sign-ups-may-be = Maaaring ito si { $name }.
sign-ups-reinstate = Iisang tao: ibalik
sign-ups-admit = Irehistro ngayon
sign-ups-repeat = Naulit
sign-ups-refused = Tinanggihan
sign-ups-after-all = Aprubahan na rin
sign-ups-approve-all = Aprubahan lahat
sign-ups-link = Bagong pribadong link
sign-ups-erase = Burahin nang tuluyan
erase-again = Burahin ulit
sign-ups-first = Ito ang unang { $shown } sa { $all }.
sign-ups-exception = Irehistro bilang eksepsyon
sign-ups-registered = Nakarehistro
sign-ups-cap = hanggang { $cap }
sign-ups-by-form = { $count } ang dumaan sa form
sign-ups-lost-link = Kung nawala ang link niya, gumawa ng bago at ipa-scan ito. Hindi na gagana ang luma.
sign-ups-gone = { $count } ang tinanggihan o umatras
sign-ups-qr = QR code ng sign-up form
sign-ups-poster = Mag-print ng poster
sign-ups-form = Ang form
sign-ups-opens = Magbubukas (opsyonal)
sign-ups-closes = Magsasara (opsyonal)
sign-ups-closes-hint = Lagi itong nagsasara kapag nagawa na ang pairing.
sign-ups-most = Pinakamaraming kalahok (opsyonal)
sign-ups-most-hint = Sa waiting list mapupunta ang mga mahuhuli.
sign-ups-approval = Ako ang mag-aapruba sa bawat sign-up
sign-ups-turn-off = I-off ang sign-up
sign-ups-turn-on = I-on ang sign-up
sign-ups-limits = Limitahan ang edad, kasarian o kalahok mula sa isang delegasyon

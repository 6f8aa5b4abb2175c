## The organizer's page

coaches = Mga coach
coaches-links = Mga link ng coach
coaches-lead = Gamit ang pribadong link nito, ipinapasok ng coach ng delegasyon ang mga manlalaro at sinusundan sila. Hindi kailangan ng account.
coaches-delegations-hint = Isa sa bawat linya.
coaches-name-one = Maglagay ng kahit isang delegasyon.
coaches-make = Gawin ang mga link nila
coaches-print = I-print ang mga link
coach-link-ends = Alinman dito ay tuluyang magpapatigil sa link sa itaas. Mananatili ang mga kalahok.
coach-card = Para sa coach lang. I-scan para ipasok ang mga manlalaro mo, at para makita pagkatapos ang mga mesa at resulta nila.
coaches-terms = Deadline at mga quota
coaches-deadline = Deadline (opsyonal)
coaches-deadline-hint = Pagkatapos nito, kahilingan na sa iyo ang pagbabago ng coach.
coaches-quotas = Pinakamarami mula sa isang delegasyon
coaches-quotas-hint = Iwanang blangko kung walang limitasyon.
done-coach-links = Mga bagong link: { $count }.
done-coach-reissued = May bago na itong link. Hindi na gumagana ang luma.

## Requests

requests = Mga kahilingan
today-requests = Mga kahilingan ng coach: { $count }.
request-replace = Palitan si { $old } ni { $new }
request-take-out = Alisin si { $old }
request-enter = Ipasok si { $new }
request-earlier = Kahilingang magpasok ng isa
request-about = Ang kahilingan mo tungkol kay { $old }
request-approved = Inaprubahan
request-answered = Nasagot na ang kahilingang iyon.

## The coach's own page

coach-private = Para sa coach ng delegasyon mo ang pahinang ito. Panatilihing pribado ang link nito.
coach-until = Puwede kang magbago hanggang { $time }.
coach-past = Lampas na ang deadline, kaya kailangang aprubahan ng organizer ang anumang pagbabago.
coach-quota = { $used } sa { $most }
coach-enter = Magpasok ng manlalaro
coach-ask-to-enter = Humiling na magpasok
coach-change = Palitan
coach-take-out = Alisin siya, nang walang kapalit
coach-names-hint = Isa sa bawat linya.
coach-names-hint-limits = Isa sa bawat linya, kasama ang petsa ng kapanganakan at kasarian, gaya ng “Ana Uy, 13 Apr 2016, F”. Puwede kang mag-paste mula sa spreadsheet.
coach-is-request = Mapupunta ito sa organizer bilang kahilingan.
coach-send = Ipadala ang kahilingan
coach-asked = Naipadala na sa organizer ang kahilingan mo.
coach-division-gone = Wala na sa event na ito ang dibisyong iyon.
coach-entrant-gone = Wala na sa listahan mo ang kalahok na iyon.
coach-too-many = { $limit } na sa mga kahilingan mo ang naghihintay. Kausapin ang organizer.
coach-list-size = Magbigay ng 1 hanggang { $limit } pangalan.
coach-list-unclear = Isang buong pangalan sa bawat linya, at wala nang iba kundi petsa ng kapanganakan at kasarian, gaya ng “Ana Uy, 13 Apr 2016, F”. Para sa team, isulat ang “Team: Ana Uy, Ben Go”.

## Substitutes

substitute = Maglagay ng kapalit
substitute-for = Kapalit ni { $name }
substitute-is = Makukuha ng kapalit ang seed at puwesto niya sa pairing.
substitute-do = Palitan siya
substitute-too-late = Nagsimula nang maglaro si { $name }, kaya wala nang makakapalit sa kanya.
substitute-gone = Hindi na kalahok si { $name }.
done-substituted = Si { $new } ang papalit kay { $old }.
log-substituted = Inilagay si { $name } sa pairing bilang kapalit.

## Papers, fees and badges

checklist = Papeles at bayad
checklist-papers = Papeles
checklist-fee = Bayad
checklist-all = { $item }: tsekan lahat
checklist-alone = Walang delegasyon
checklist-done = tapos na
checklist-due = wala pa
badges = Mga name badge
badges-lead = Binubuksan ng camera ng telepono ang pahina ng may suot, kasama ang susunod niyang laban at buton para ma-check in siya ng mga opisyal.
badge-check-in = Mga opisyal: i-check in
badge-checked-in = Naka-check in na

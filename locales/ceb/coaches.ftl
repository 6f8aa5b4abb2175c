## The organizer's page

coaches = Mga coach
coaches-links = Mga link sa coach
coaches-lead = Gamit ang pribadong link niini, isulod sa coach sa delegasyon ang mga magdudula ug sundan sila. Dili kinahanglan og account.
coaches-delegations-hint = Usa matag linya.
coaches-name-one = Pagbutang og bisan usa ka delegasyon.
coaches-make = Himoa ang ilang mga link
coaches-print = I-print ang mga link
coach-link-ends = Bisan hain niini mopahunong sa hingpit sa link sa taas. Magpabilin ang mga partisipante.
coach-card = Para sa coach ra. I-scan aron isulod ang imong mga magdudula, ug aron makita unya ang ilang mga lamesa ug resulta.
coaches-terms = Deadline ug mga quota
coaches-deadline = Deadline (opsyonal)
coaches-deadline-hint = Human niini, hangyo na kanimo ang pag-usab sa coach.
coaches-quotas = Labing daghan gikan sa usa ka delegasyon
coaches-quotas-hint = Biyai nga blangko kon walay limitasyon.
done-coach-links = Bag-ong mga link: { $count }.
done-coach-reissued = Naa na ni bag-ong link. Dili na mogana ang daan.

## Requests

requests = Mga hangyo
today-requests = Mga hangyo sa coach: { $count }.
request-replace = Pulihan si { $old } ni { $new }
request-take-out = Tangtanga si { $old }
request-enter = Isulod si { $new }
request-earlier = Hangyo nga magsulod og usa
request-about = Ang imong hangyo bahin kang { $old }
request-approved = Giaprobahan
request-answered = Natubag na kana nga hangyo.

## The coach's own page

coach-private = Para sa coach sa imong delegasyon kining panid. Ayaw ipaambit ang link niini.
coach-until = Makausab ka hangtod { $time }.
coach-past = Lapas na ang deadline, busa kinahanglang aprobahan sa organizer ang bisan unsang kausaban.
coach-quota = { $used } sa { $most }
coach-enter = Pagsulod og magdudula
coach-ask-to-enter = Hangyo nga magsulod
coach-change = Pulihi
coach-take-out = Tangtanga siya, nga walay puli
coach-names-hint = Usa matag linya.
coach-names-hint-limits = Usa matag linya, uban ang petsa sa pagkatawo ug gender, sama sa “Ana Uy, 13 Apr 2016, F”. Mahimo kang mag-paste gikan sa spreadsheet.
coach-is-request = Moadto ni sa organizer isip hangyo.
coach-send = Ipadala ang hangyo
coach-asked = Napadala na sa organizer ang imong hangyo.
coach-division-gone = Wala na niining event kana nga dibisyon.
coach-entrant-gone = Wala na sa imong listahan kana nga partisipante.
coach-too-many = { $limit } na sa imong mga hangyo ang naghulat. Istoryaha ang organizer.
coach-list-size = Paghatag og 1 hangtod { $limit } ka ngalan.
coach-list-unclear = Usa ka tibuok ngalan matag linya, ug wala nay lain gawas sa petsa sa pagkatawo ug gender, sama sa “Ana Uy, 13 Apr 2016, F”. Para sa team, isulat ang “Team: Ana Uy, Ben Go”.

## Substitutes

substitute = Pagbutang og puli
substitute-for = Puli ni { $name }
substitute-is = Makuha sa puli ang iyang seed ug dapit sa pairing.
substitute-do = Pulihi siya
substitute-too-late = Nagsugod na og dula si { $name }, busa wala nay makapuli niya.
substitute-gone = Dili na partisipante si { $name }.
done-substituted = Si { $new } ang mopuli kang { $old }.
log-substituted = Gibutang si { $name } sa pairing isip puli.

## Papers, fees and badges

checklist = Papeles ug bayad
checklist-papers = Papeles
checklist-fee = Bayad
checklist-all = { $item }: tseki tanan
checklist-alone = Walay delegasyon
checklist-done = nahuman na
checklist-due = wala pa
badges = Mga name badge
badges-lead = Ablihan sa camera sa telepono ang panid sa nagsul-ob, uban sa iyang sunod nga match ug buton aron ma-check in siya sa mga opisyal.
badge-check-in = Mga opisyal: i-check in
badge-checked-in = Naka-check in na

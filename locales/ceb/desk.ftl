## Tabs, and words that many pages have

nav-menu = Menu
nav-pages = Mga page niini nga tab
tab-today = Karon
tab-people = Mga tawo
tab-print = I-print ug ipaambit
tab-sign-ups = Pagpalista
tab-details = Detalye
tab-look = Panagway
tab-list = Lista
tab-format = Format
settings = Setting
entrants = Partisipante
officials = Opisyal
share = Ipaambit
export = I-export
timetable = Eskedyul
awards = Pasidungog
withdrawals = Ni-withdraw
save = I-save
open = Ablihi
manage = Dumalaha
change = Usba
choose = Pagpili…
none = Wala
field-name = Ngalan
field-reason = Rason
removed = Gitangtang
no-divisions = Wala pay dibisyon.

## Today

step-played = { $played } sa { $matches } ang nahuman
step-sign-ups = Tan-awa ang mga nagpalista
step-tie = Husaya ang tabla
step-champion = Kampeon: { $name }
step-finished = Human na
today-no-show = Naay wala pa moabot sa lamesa { $table }.
today-draft = Draft pa kini, busa mga opisyal ra ang makakita.
publish = I-publish
today-add-tables = Pagdugang og lamesa
today-stale-cards = Ang address sa mga table card dili na moabot niini nga computer. Tan-awa ang Table cards.
today-restored = Gibalik gikan sa backup niadtong { $restored }. Isulod pag-usab ang matag resulta sukad { $changed }.
calling-pause = Hunonga ang pagtawag
calling-resume = Awtomatik nga motawag

## Tables and times

tables-how-many = Pila ka lamesa?
tables-how-many-hint = Usa ka lamesa ang gamiton sa match sa team para sa tanang board. Biyai nga blangko kung walay lamesa.
tables-automatic = Awtomatik nga tawgon ang mga match
tables-automatic-hint = Kung bakante na ang lamesa ug ang duha ka magdudula, ug nagsugod na ang ilang round. Kung dili, ikaw ang motawag gikan sa Karon.
tables-no-show = Minuto para moabot sa lamesa
tables-no-show-hint = Human niini, itanyag nimo ang forfeit. Dili kini awtomatik nga isulod.
tables-special = Espesyal nga mga lamesa
table-fix = Ipabilin ang partisipante sa usa ka lamesa
table-fix-hint = Pananglitan, para sa naka-wheelchair. Para kini sa tanan niyang dibisyon, ug dili ipahibalo sa publiko.
table-fix-do = Didto siya kanunay
table-pin = Ibutang ang match sa usa ka lamesa
table-pin-hint = Pananglitan, ang final sa entablado. Una ang kaugalingong lamesa sa magdudula.
table-pin-do = Didto dulaa
table-close = Ayaw gamita ang usa ka lamesa
table-close-do = Ayaw na gamita
table-rule-closed = Dili gamiton ang lamesa { $table }.
table-rule-fixed = Kanunay sa lamesa { $table } modula si { $name }.
table-rule-pinned = { $division }: sa lamesa { $table } dulaon ang { $match }.
timetable-none = Wala pay gitakdang oras.
timetable-set = Itakda ang oras
times-starts = Sugod
times-minutes = Minuto
times-none = Mogawas diri ang mga round kung nahimo na ang pairing.
times-lead = Opsyonal ang duha. Dili awtomatik tawgon ang round sa dili pa ang sugod niini, sa oras sa { $zone }. Ang limitasyon modagan gikan sa pagsugod sa dula sa matag lamesa; pahibaw-on ang scorer kung hurot na.

## Table cards and officials

cards-are = Sa card, maka-score ang boluntaryo sa usa ka lamesa nga walay account. Iya kini sa unang phone nga mogamit; ang uban kinahanglan og pagtugot sa arbiter.
cards-need-tables = Isulti una kung pila ka lamesa.
cards-stale = Ang mga card giprint nga naay { $address }, nga dili na moabot niini nga computer. I-print pag-usab gamit ang mogana nga address; dili mausab ang mga code.
cards-address = Ang address nga ablihan sa mga phone
cards-make = Himoa ang mga card nga i-print
card-reissue = Ilisi
revoke = Bawia
holder-scoring = nag-score
holder-waiting = naghulat og pagtugot
holder-refused = wala pasudla
card-unused = Wala pay phone nga migamit sa card niini.
card-none = Wala kiniy card.
officials-none = Wala pay natudlo. Kaya sa administrator nga siya ra; pagtudlo og uban para naay katabang.
role = Katungdanan
dismiss = Tangtanga
appoint-title = Pagtudlo og opisyal
appoint = Itudlo
appoint-again = Para ilisan ang katungdanan sa opisyal, itudlo siya pag-usab.
role-scorer-is = Mosulod sa resulta.
role-arbiter-is = Mokorihi usab sa resulta ug mohukom sa kaduhaduhaan nga dula.
role-organiser-is = Morehistro, mopares, mo-publish ug motudlo usab.
appoint-password = Iyang unang password
appoint-password-hint = Labing menos 8 ka karakter. Biyai nga blangko kung naa na siyay account.

## Sharing, exports and the look

share-draft = Draft pa ang event. I-publish una sa dili pa ipaambit ang bisan unsa diri.
share-link = Ang link
share-screen = Ablihi sa projector ug pindota ang Full screen. Modagan ra kini og iya.
share-pictures = Mga hulagway
share-screen-open = Ablihi ang dakong screen
share-site = Mga resulta nga magpabilin bisan wala na ang computer
share-site-is = Tanang page sa publiko sa tulo ka pinulongan, apil ang mga replay ug archive. I-unzip ug ablihi ang index.html, o ibutang ang mga file sa bisan unsang web host. Ang dakong event mahimong moabot og usa ka minuto.
share-site-download = I-download ang static site
share-embed = Ibutang sa laing site
share-embed-how = I-paste ang usa niini sa usa ka page. Kinahanglan maabot sa mga magbabasa kini nga server. Para sa Filipino o Cebuano, ibutang ang /fil o /ceb una sa /embed.
share-embed-matches = Bracket o mga match
only-this-computer = Dili pa maabot sa mga phone kini nga computer.
connect-ask = Hangyoa ang administrator nga ikonektar ang mga phone.
export-workbook = Excel workbook
export-records = Mga record
export-whole = Tibuok event
export-lead = Naa sa workbook ang mga partisipante, match ug standings, ug naa usay CSV file ang matag usa. Ang mga record kay usa ka text file sa mga tira sa matag narekord nga dula. Iningles ang mga file.
export-private = Tipigi nga pribado ang workbook ug lista sa partisipante: naa didto ang mga adlawng natawhan, contact ug tibuok ngalan sa mga bata. Pampubliko ra ang sulod sa mga match, standings ug record.
look-title = Ang makita sa publiko
look-announcements-hint = Usa matag linya. Mogawas sa page sa event ug sa dakong screen.
look-colour = Kolor
look-colour-hint = Pangitngiton o pahayagon kini kung lisod basahon ang teksto.
look-places = Puntos sa matag puwesto (opsyonal)
look-places-hint = Sama sa 10, 7, 5, 3. Kung wala, bulawang medalya ang basehan sa tally.
look-table = Lamesa nga ipakita sa dakong screen (opsyonal)
look-table-hint = Kung wala, ang unang lamesa nga girekord ang dula.
look-internet = Address sa internet (opsyonal)
look-internet-hint = Niini nga server, o sa folder nga gibutangan sa static site: kung hain ang imong ipaambit ang mga link. Kinahanglan kini para mogawas ang hulagway sa preview sa link.
logo = Logo
logo-file = Hulagway
logo-hint = PNG, JPEG o WebP, hangtod 1 MiB. I-load kini sa matag phone, busa mas maayo ang gamay.
upload = I-upload
logo-remove = Tangtanga ang logo

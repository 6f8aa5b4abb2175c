## Tabs, and words that many pages have

nav-menu = Menu
nav-pages = Mga page ng tab na ito
tab-today = Ngayon
tab-people = Mga tao
tab-print = I-print at ibahagi
tab-sign-ups = Sign-up
tab-details = Detalye
tab-look = Itsura
tab-list = Listahan
tab-format = Format
settings = Setting
entrants = Kalahok
officials = Opisyal
share = Ibahagi
export = I-export
timetable = Iskedyul
awards = Parangal
withdrawals = Umatras
save = I-save
open = Buksan
manage = Pamahalaan
change = Baguhin
choose = Pumili…
none = Wala
field-name = Pangalan
field-reason = Dahilan
removed = Inalis
no-divisions = Wala pang dibisyon.

## Today

step-played = { $played } sa { $matches } ang tapos
step-sign-ups = Tingnan ang mga sign-up
step-tie = Lutasin ang tabla
step-champion = Kampeon: { $name }
step-finished = Tapos na
today-no-show = May hindi pa dumarating sa mesa { $table }.
today-draft = Draft ito, kaya mga opisyal lang ang nakakakita.
publish = I-publish
today-add-tables = Magdagdag ng mesa
today-stale-cards = Hindi na umaabot sa computer na ito ang address sa mga table card. Tingnan ang Table cards.
today-restored = Ibinalik mula sa backup noong { $restored }. Ipasok ulit ang bawat resulta mula { $changed }.
calling-pause = Ihinto ang pagtawag
calling-resume = Kusang tumawag

## Tables and times

tables-how-many = Ilang mesa?
tables-how-many-hint = Isang mesa ang gamit ng laban ng team para sa lahat ng board nito. Iwanang blangko kung walang mesa.
tables-automatic = Kusang tawagin ang mga laban
tables-automatic-hint = Kapag bakante na ang mesa at ang dalawang manlalaro, at nagsimula na ang round nila. Kung hindi, ikaw ang tatawag mula sa Ngayon.
tables-no-show = Minuto para makarating sa mesa
tables-no-show-hint = Pagkatapos nito, iaalok sa iyo ang forfeit. Hindi ito kusang ipinapasok.
tables-special = Mga espesyal na mesa
table-fix = Panatilihin ang kalahok sa isang mesa
table-fix-hint = Halimbawa, para sa naka-wheelchair. Para ito sa lahat ng dibisyon niya, at hindi ipinapaalam sa publiko.
table-fix-do = Doon siya palagi
table-pin = Ilagay ang laban sa isang mesa
table-pin-hint = Halimbawa, ang final sa entablado. Nauuna ang sariling mesa ng manlalaro.
table-pin-do = Doon laruin
table-close = Huwag gamitin ang isang mesa
table-close-do = Huwag nang gamitin
table-rule-closed = Hindi ginagamit ang mesa { $table }.
table-rule-fixed = Laging sa mesa { $table } naglalaro si { $name }.
table-rule-pinned = { $division }: sa mesa { $table } lalaruin ang { $match }.
timetable-none = Wala pang itinakdang oras.
timetable-set = Itakda ang oras
times-starts = Simula
times-minutes = Minuto
times-none = Lalabas dito ang mga round kapag nagawa na ang pairing.
times-lead = Parehong opsyonal. Hindi kusang tinatawag ang round bago ang simula nito, sa oras ng { $zone }. Tumatakbo ang limitasyon mula sa pagsisimula ng laro sa bawat mesa; sasabihan ang scorer kapag ubos na.

## Table cards and officials

cards-are = Sa card, makakapag-score ang boluntaryo sa isang mesa nang walang account. Sa unang phone na gagamit ito mapupunta; kailangan ng iba ang pahintulot ng arbiter.
cards-need-tables = Sabihin muna kung ilan ang mesa.
cards-stale = Na-print ang mga card na may { $address }, na hindi na umaabot sa computer na ito. I-print ulit gamit ang gumaganang address; hindi magbabago ang mga code.
cards-address = Ang address na binubuksan ng mga phone
cards-make = Gawin ang mga card na ipi-print
card-reissue = Palitan
revoke = Bawiin
holder-scoring = nag-i-score
holder-waiting = naghihintay ng pahintulot
holder-refused = hindi pinapasok
card-unused = Wala pang phone na gumamit ng card nito.
card-none = Wala itong card.
officials-none = Wala pang itinalaga. Kayang patakbuhin ng administrator ang event nang mag-isa; magtalaga ng iba para may katuwang.
role = Tungkulin
dismiss = Alisin
appoint-title = Magtalaga ng opisyal
appoint = Italaga
appoint-again = Para palitan ang tungkulin ng opisyal, italaga siya ulit.
role-scorer-is = Nagpapasok ng resulta.
role-arbiter-is = Nagtatama rin ng resulta at humahatol sa mga kaduda-dudang laro.
role-organiser-is = Nagrerehistro, nagpapares, nagpa-publish at nagtatalaga rin.
appoint-password = Una niyang password
appoint-password-hint = Hindi bababa sa 8 character. Iwanang blangko kung may account na siya.

## Sharing, exports and the look

share-draft = Draft pa ang event. I-publish muna bago ibahagi ang alinman dito.
share-link = Ang link
share-screen = Buksan sa projector at pindutin ang Full screen. Kusa na itong tatakbo.
share-pictures = Mga larawan
share-screen-open = Buksan ang malaking screen
share-site = Mga resultang mananatili kahit wala na ang computer
share-site-is = Lahat ng pampublikong page sa tatlong wika, kasama ang mga replay at archive. I-unzip at buksan ang index.html, o ilagay ang mga file sa anumang web host. Maaaring umabot ng isang minuto ang malaking event.
share-site-download = I-download ang static site
share-embed = Ilagay sa ibang site
share-embed-how = I-paste ang isa rito sa isang page. Dapat maabot ng mga mambabasa nito ang server na ito. Para sa Filipino o Cebuano, ilagay ang /fil o /ceb bago ang /embed.
share-embed-matches = Bracket o mga laban
only-this-computer = Hindi pa maaabot ng mga phone ang computer na ito.
connect-ask = Hilingin sa administrator na ikonekta ang mga phone.
export-workbook = Excel workbook
export-records = Mga record
export-whole = Buong event
export-lead = Nasa workbook ang mga kalahok, laban at standings, at may CSV file din ang bawat isa. Ang mga record ay isang text file ng mga tira ng bawat naitalang laro. Nasa Ingles ang mga file.
export-private = Panatilihing pribado ang workbook at listahan ng kalahok: naroon ang mga kaarawan, contact at buong pangalan ng mga bata. Pampubliko lang ang laman ng mga laban, standings at record.
look-title = Ang nakikita ng publiko
look-announcements-hint = Isa bawat linya. Lalabas sa page ng event at sa malaking screen.
look-colour = Kulay
look-colour-hint = Pinadidilim o pinalilinaw ito kung mahirap basahin ang teksto.
look-places = Puntos sa bawat puwesto (opsyonal)
look-places-hint = Gaya ng 10, 7, 5, 3. Kung wala, gintong medalya ang batayan ng tally.
look-table = Mesang itatampok sa malaking screen (opsyonal)
look-table-hint = Kung wala, ang unang mesang itinatala ang laro.
look-internet = Address sa internet (opsyonal)
look-internet-hint = Ng server na ito, o ng folder na pinaglagyan ng static site: kung alin ang ibinabahagi mo ang mga link. Kailangan ito para lumabas ang larawan sa preview ng link.
logo = Logo
logo-file = Larawan
logo-hint = PNG, JPEG o WebP, hanggang 1 MiB. Ilo-load ito ng bawat phone, kaya mas mabuti ang maliit.
upload = I-upload
logo-remove = Alisin ang logo

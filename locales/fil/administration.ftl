## The first account

welcome = Maligayang pagdating
welcome-lead = Gawin ang account mo. Mapapatakbo nito ang bawat event sa computer na ito.
welcome-name-hint = Ito ang gamit mo sa pag-sign in, at makikita sa tabi ng mga resultang ipinasok mo.
welcome-password = Pumili ng password
welcome-create = Gawin ang account ko

## Accounts and tokens

accounts-lead = Lahat ng makakapag-sign in. Bigyan sila ng tungkulin sa event, sa Mga tao.
account-kind = Uri
account-no-password = Wala pang password
administrator = Administrator
administrator-is = Magagawa ang lahat, sa bawat event.
official = Opisyal
credentials = Mga session at API token
credentials-are = Bawiin ang isa kung nawala ang phone o kumalat ang token. Kusang natatapos ang session pagkalipas ng { $days } araw.
credential-token = API token
credential-own = Ang browser na ito
credential-session = Naka-sign in
account-add-title = Magdagdag ng account
account-add = Idagdag
account-reset-title = Mag-reset ng password
account-whose = Kanino
account-reset-hint = Masa-sign out siya sa lahat ng device.
account-reset = I-reset
account-change-title = Baguhin o alisin ang account
account-make = Gawin itong
account-official = Opisyal
account-official-hint = Mga tungkulin lang na bigay ng mga event.
account-administrator = Administrator
account-removed = Alisin nang tuluyan
account-removed-hint = Mawawala ang password, mga token at tungkulin nito. Mananatili sa log ang mga ginawa nito.
account-change = Baguhin ang account
tokens = Mga API token
tokens-lead = Sa token, magagawa ng ibang program ang anumang kaya ng account mo. Ilihim ito gaya ng password mo.
token-make = Gumawa ng token
token-revoke = Ihinto ang lahat ng program na gumagamit nito
token-made = Kopyahin na ngayon. Hindi na ito ipapakita ulit.
token-number = Token { $number }
tokens-none = Wala kang token.
tokens-for-organisers = Mga organizer lang ang makakagawa ng API token.
tokens-limit = May { $limit } token ka na. Bawiin muna ang isa.

## Backups

backups = Mga backup
stop = Ihinto ang Sungkahan
stop-is = Mawawalan ng koneksyon ang mga phone at ang malaking screen. Nakatabi ang lahat, at gagawa ng huling backup.
stop-now = Ihinto na ngayon
stop-done = Humihinto na ang Sungkahan. Kung may USB, tanggalin ito kapag nagsara na ang window. I-double-click ang Sungkahan para simulan ulit.
stop-not-here = Sinimulan ito gamit ang command, kaya doon ito ihinto, gamit ang Ctrl+C.
backup-last-failed = Pumalya ang huling backup.
backups-lead = Gumagawa ng isa kada ilang minuto habang may nagbabago, at kapag huminto ang Sungkahan. Nasa bawat isa ang lahat ng event at account, pati kaarawan at contact.
backups-here = Sa computer na ito
backups-second = Sa ikalawang folder
backups-kept = { $kept } ang nakatabi. Ang pinakabago ay noong { $time }.
backups-none = Walang nakita.
backup-download = Mag-download ng backup
backup-now = Mag-backup ngayon
backups-second-title = Ikalawang folder
backups-second-why = Kapag nasira ang computer na ito, kasamang mawawala ang mga backup nito. Magsaksak ng USB stick at ilagay rito.
backups-second-field = Mag-backup din sa
backups-second-hint = Gaya ng E:\ sa Windows, o /Volumes/STICK sa Mac. Iwanang blangko para itigil.
backups-dies = Kapag nasira ang computer na ito
backups-if-dies = Patakbuhin ang Sungkahan sa iba, at piliin ang Magbalik ng backup sa unang page nito. Saka mag-sign in gaya ng dati.
backups-delete = Burahin ang mga naunang backup
backups-delete-is = Kahit nabura mo na ang mga personal na detalye, nasa mga naunang backup pa ang mga ito. Gagawa ito ng bago at buburahin ang ibang awtomatikong backup sa dalawang folder.
backups-only-new = Bagong backup lang ang itira
restore-title = Magbalik ng backup
restore-file = Ang backup
restore-hint = Piliin ang pinakabagong .db file sa backups folder, o ang na-download mo. Babalik ang bawat event, account at token sa dati nitong lagay, kaya bawiin ulit ang mga binawi mo mula noon.
restore = Ibalik
restore-sending = Ipinapadala ang file.
restore-checking = Sinusuri ang bawat event dito, at ibinabalik. Huwag isara ang page na ito.
restore-lost = Naputol ang koneksyon. Tiyaking tumatakbo ang Sungkahan, at subukan muli.

## Connecting phones

connect = Ikonekta ang mga phone
connect-stale = Na-print ang mga table card na may { $address }, na hindi na umaabot sa computer na ito.
connect-reprint = Bumalik sa network na iyon, o i-print ulit ang mga card; hindi magbabago ang mga code.
connect-turn-on = I-on ang access ng mga phone
connect-turn-off = I-off ang access ng mga phone
connect-refused = Hindi makatanggap ang Sungkahan sa { $address }: { $cause }.
connect-no-network = Wala sa anumang network ang computer na ito. Kumonekta sa Wi-Fi ng lugar o sa hotspot ng phone; mapapansin ito ng page. Hindi kailangan ng internet.
connect-lead = Ikonekta ang phone sa Wi-Fi ng computer na ito. Saka itutok dito ang camera, o i-type ang address sa browser.
connect-through = May phone nang nakapasok.
connect-just-now = Ang huli ay { $address }, ngayon lang.
connect-ago = Ang huli ay { $address }, { $minutes } min ang nakalipas.
connect-none-yet = Wala pang phone na nakakapasok.
connect-changes = Kusa itong magbabago kapag mayroon na.
connect-qr = QR code ng address
connect-network = Sa network na “{ $network }”.
connect-which = Gamitin ang address ng network na kinalalagyan ng mga phone.
connect-others = Iba pang network ng computer na ito
connect-is-off = Ang computer na ito lang ang makakapagbukas ng Sungkahan ngayon. I-on ang access ng mga phone, at makikita ng sinumang nasa network ang mga naka-publish na event, at makakapag-sign in ang mga opisyal.
connect-fixed = Sinimulan ang Sungkahan para sa lahat ng network, kaya hindi ito mao-off dito.
connect-trouble = Kung hindi makakonekta ang phone
connect-firewall = Ang firewall
connect-firewall-is = Kapag nagtanong ang Windows o macOS kung puwedeng tumanggap ng koneksyon ang Sungkahan, payagan ito; sa Windows, pati sa public network, dahil ganoon ang turing sa bagong Wi-Fi. Kung tumanggi ka noon, payagan ito sa setting ng firewall.
connect-data = Mobile data ang gamit ng phone
connect-data-is = Iniiwan ng mga phone ang Wi-Fi na walang internet. I-off ang mobile data, o piliing manatiling konektado.
connect-isolated = Pinaghihiwalay ng Wi-Fi ang mga device
connect-isolated-is = Madalas ganito ang guest network. Gumamit ng sariling hotspot o maliit na router.
connect-full = Puno na ang hotspot
connect-full-is = Mga 5 hanggang 10 device lang ang kaya ng hotspot ng phone o laptop, at maaari itong mamatay kapag walang gumagamit. Ibigay iyon sa mga scorer, at magdala ng router para sa mga manonood.
connect-slept = Nag-sleep ang computer na ito
connect-slept-is = Panatilihing nakasaksak at bukas ang takip, at huwag hayaang mag-sleep. Maghihintay muna sa phone ng mga scorer ang mga tap nila.
connect-changed = Nagbago ang address
connect-changed-is = Nangyayari ito kapag kumonekta ulit ang computer sa network. Maaaring utusan ang router na iisang address ang ilaan dito.
connect-plain = Hindi naka-encrypt ang koneksyon, kaya mababasa ng iba sa network ang mga password. Gumamit ng sariling network, at ng mga password na hindi mo ginagamit sa iba.

## Players across events

players-lead = Itinuturing na iisang manlalaro ang mga kalahok na magkapangalan at magkapareho ng delegasyon o kaarawan.
players-duplicates = Malamang na doble
players-no-duplicates = Wala. Para pagsamahin pa rin ang dalawang manlalaro, buksan ang isa.
players-one = Iisang tao: pagsamahin
players-two = Dalawang tao
players-all = Lahat ng { $count }
player-born = Ipinanganak { $date }
player-entered = Mga sinalihan niya
player-separate = Ibang tao ito
player-merge-title = Isama sa ibang manlalaro
player-merge-is = Pagsasamahin ang rating ng mga laro nila. Walang resulta o pangalang magbabago, at mapaghihiwalay mo sila ulit.
player-merge = Pagsamahin
anonymise-title = Alisan ng pangalan ang manlalarong ito
anonymise-is = Buburahin sa bawat event ang pangalan, kaarawan at contact niya, pati ang mga sign-up niya, kahit ang naghihintay, at anumang dahilan, protesta o komentong bumabanggit sa kanya. Mananatili ang mga resulta at delegasyon niya bilang “{ $name }”. Hindi ito mababawi, at hindi nito maaabot ang mga backup o archive na naka-save na.
anonymise = Alisan ng pangalan nang tuluyan

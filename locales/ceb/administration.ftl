## The first account

welcome = Maayong pag-abot
welcome-lead = Himoa ang imong account. Makadumala kini sa matag event niini nga computer.
welcome-name-hint = Kini ang imong gamiton sa pag-sign in, ug makita tupad sa mga resulta nga imong isulod.
welcome-password = Pagpili og password
welcome-create = Himoa ang akong account

## Accounts and tokens

accounts-lead = Tanan nga maka-sign in. Hatagi sila og katungdanan sa event, sa Mga tawo.
account-kind = Matang
account-no-password = Wala pay password
administrator = Administrator
administrator-is = Makabuhat sa tanan, sa matag event.
official = Opisyal
credentials = Mga session ug API token
credentials-are = Bawia ang usa kung nawala ang phone o mikatap ang token. Mahuman ra ang session human sa { $days } ka adlaw.
credential-token = API token
credential-own = Kini nga browser
credential-session = Naka-sign in
account-add-title = Pagdugang og account
account-add = Idugang
account-reset-title = Pag-reset og password
account-whose = Kang kinsa
account-reset-hint = Ma-sign out siya sa tanang device.
account-reset = I-reset
account-change-title = Usba o tangtanga ang account
account-make = Himoa kining
account-official = Opisyal
account-official-hint = Mga katungdanan ra nga hatag sa mga event.
account-administrator = Administrator
account-removed = Tangtangon sa hingpit
account-removed-hint = Mawala ang password, mga token ug katungdanan niini. Magpabilin sa log ang gibuhat niini.
account-change = Usba ang account
tokens = Mga API token
tokens-lead = Sa token, mabuhat sa laing program ang bisan unsa nga kaya sa imong account. Itago kini sama sa imong password.
token-make = Paghimo og token
token-revoke = Hunonga ang tanang program nga naggamit niini
token-made = Kopyaha karon. Dili na kini ipakita pag-usab.
token-number = Token { $number }
tokens-none = Wala kay token.
tokens-for-organisers = Mga organizer ra ang makahimo og API token.
tokens-limit = Naa na kay { $limit } ka token. Bawia una ang usa.

## Backups

backups = Mga backup
stop = Hunonga ang Sungkahan
stop-is = Mawad-an og koneksyon ang mga phone ug ang dakong screen. Tipigan ang tanan, ug maghimo og katapusang backup.
stop-now = Hunonga na karon
stop-done = Nihunong na ang Sungkahan. Kung naay USB, ibta kini inig sira sa window. I-double-click ang Sungkahan aron sugdan pag-usab.
stop-not-here = Gisugdan kini gamit ang command, busa didto kini hunonga, gamit ang Ctrl+C.
backup-last-failed = Napakyas ang katapusang backup.
backups-lead = Maghimo og usa matag pipila ka minuto samtang naay mausab, ug kung mohunong ang Sungkahan. Naa sa matag usa ang tanang event ug account, apil ang adlawng natawhan ug contact.
backups-here = Niini nga computer
backups-second = Sa ikaduhang folder
backups-kept = { $kept } ang gitipigan. Ang labing bag-o kay { $time }.
backups-none = Walay nakit-an.
backup-download = Pag-download og backup
backup-now = Pag-backup karon
backups-second-title = Ikaduhang folder
backups-second-why = Kung madaot kini nga computer, mawala usab ang mga backup niini. Pagsaksak og USB stick ug ibutang diri.
backups-second-field = Pag-backup usab sa
backups-second-hint = Sama sa E:\ sa Windows, o /Volumes/STICK sa Mac. Biyai nga blangko para mohunong.
backups-dies = Kung madaot kini nga computer
backups-if-dies = Paandara ang Sungkahan sa lain, ug pilia ang Ibalik ang backup sa unang page niini. Dayon pag-sign in sama kaniadto.
backups-delete = Papasa ang mga naunang backup
backups-delete-is = Bisan napapas na nimo ang personal nga mga detalye, naa pa kini sa mga naunang backup. Maghimo kini og bag-o ug papason ang ubang awtomatik nga backup sa duha ka folder.
backups-only-new = Bag-ong backup ra ang ibilin
restore-title = Ibalik ang backup
restore-file = Ang backup
restore-hint = Pilia ang labing bag-o nga .db file sa backups folder, o ang imong gi-download. Mobalik ang matag event, account ug token sa kahimtang kaniadto, busa bawia pag-usab ang imong gibawi sukad niadto.
restore = Ibalik
restore-sending = Gipadala ang file.
restore-checking = Gisusi ang matag event niini, ug gibalik. Ayaw sirad-i kini nga page.
restore-lost = Naputol ang koneksyon. Siguroa nga nagdagan ang Sungkahan, ug sulayi pag-usab.

## Connecting phones

connect = Ikonektar ang mga phone
connect-stale = Ang mga table card giprint nga naay { $address }, nga dili na moabot niini nga computer.
connect-reprint = Balik adto nga network, o i-print pag-usab ang mga card; dili mausab ang mga code.
connect-turn-on = I-on ang access sa mga phone
connect-turn-off = I-off ang access sa mga phone
connect-refused = Dili makadawat ang Sungkahan sa { $address }: { $cause }.
connect-no-network = Wala sa bisan unsang network kini nga computer. Konektar sa Wi-Fi sa lugar o sa hotspot sa phone; mamatikdan kini sa page. Dili kinahanglan og internet.
connect-lead = Ikonektar ang phone sa Wi-Fi niini nga computer. Dayon itumong diri ang camera, o i-type ang address sa browser.
connect-through = Naa nay phone nga nakasulod.
connect-just-now = Ang katapusan kay { $address }, karon ra.
connect-ago = Ang katapusan kay { $address }, { $minutes } min ang milabay.
connect-none-yet = Wala pay phone nga nakasulod.
connect-changes = Mausab ra kini kung naa na.
connect-qr = QR code sa address
connect-network = Sa network nga “{ $network }”.
connect-which = Gamita ang address sa network nga nahimutangan sa mga phone.
connect-others = Ubang network niining computer
connect-is-off = Kini ra nga computer ang makaabli sa Sungkahan karon. I-on ang access sa mga phone, ug makita sa bisan kinsa sa network ang na-publish nga mga event, ug maka-sign in ang mga opisyal.
connect-fixed = Gisugdan ang Sungkahan para sa tanang network, busa dili kini ma-off diri.
connect-trouble = Kung dili makakonektar ang phone
connect-firewall = Ang firewall
connect-firewall-is = Kung mangutana ang Windows o macOS kung puwede modawat og koneksyon ang Sungkahan, tugoti; sa Windows, apil sa public network, kay mao kana ang pag-isip sa bag-ong Wi-Fi. Kung mibalibad ka kaniadto, tugoti kini sa setting sa firewall.
connect-data = Mobile data ang gamit sa phone
connect-data-is = Biyaan sa mga phone ang Wi-Fi nga walay internet. I-off ang mobile data, o pilia nga magpabiling konektado.
connect-isolated = Gibulag sa Wi-Fi ang mga device
connect-isolated-is = Kasagaran ingon ani ang guest network. Gamit og kaugalingong hotspot o gamay nga router.
connect-full = Puno na ang hotspot
connect-full-is = Mga 5 hangtod 10 ka device ra ang kaya sa hotspot sa phone o laptop, ug mahimong mapalong kung walay mogamit. Ihatag kana sa mga scorer, ug pagdala og router para sa mga motan-aw.
connect-slept = Nag-sleep kini nga computer
connect-slept-is = Ipabilin nga nakasaksak ug abli ang taklob, ug ayaw ipa-sleep. Maghulat una sa phone sa mga scorer ang ilang mga tap.
connect-changed = Nausab ang address
connect-changed-is = Mahitabo kini kung mokonektar pag-usab ang computer sa network. Mahimong sugoon ang router nga usa ra ka address ang igahin niini.
connect-plain = Dili naka-encrypt ang koneksyon, busa mabasa sa uban sa network ang mga password. Gamit og kaugalingong network, ug mga password nga wala nimo gamita sa uban.

## Players across events

players-lead = Isipon nga usa ka magdudula ang mga partisipante nga parehog ngalan ug delegasyon o adlawng natawhan.
players-duplicates = Lagmit doble
players-no-duplicates = Wala. Para usahon gihapon ang duha ka magdudula, ablihi ang usa.
players-one = Usa ra ka tawo: usaha
players-two = Duha ka tawo
players-all = Tanang { $count }
player-born = Natawo { $date }
player-entered = Iyang mga giapilan
player-separate = Laing tawo kini
player-merge-title = Iusa sa laing magdudula
player-merge-is = Usahon ang rating sa ilang mga dula. Walay resulta o ngalan nga mausab, ug mabulag nimo sila pag-usab.
player-merge = Usaha
anonymise-title = Tangtangi og ngalan kini nga magdudula
anonymise-is = Papason sa matag event ang iyang ngalan, adlawng natawhan ug contact, apil ang iyang mga pagpalista, bisan ang naghulat, ug bisan unsang rason, protesta o komento nga naghisgot niya. Magpabilin ang iyang mga resulta ug delegasyon isip “{ $name }”. Dili kini mabawi, ug dili maabot ang mga backup o archive nga na-save na.
anonymise = Tangtangi og ngalan sa hingpit

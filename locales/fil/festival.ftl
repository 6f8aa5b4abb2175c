# Model-written translation. See docs/languages.md to correct it.

month = { $count ->
    [1] Ene
    [2] Peb
    [3] Mar
    [4] Abr
    [5] May
    [6] Hun
    [7] Hul
    [8] Ago
    [9] Set
    [10] Okt
    [11] Nob
   *[12] Dis
}
nav-language = Wika
language-offer = Basahin ito sa Filipino
announcements = Mga anunsiyo
delegations = Mga delegasyon
board-sides = Ang board. South: { $south }. North: { $north }.
board-side = ang bahay 1 hanggang 7 ay may { $first }; ang ulo ay may { $rest }
board-side-katra = ang hanay sa harap ay may { $first }; ang hanay sa likod ay may { $rest }
board-burnt = sunog
nav-parts = Bahagi ng draw
part-section = Seksiyon { $number }
part-losers = Seksiyon { $number } ng mga natalo
part-closing = Mga huling round
part-page = Pahina { $number }
part-of-group = { $page }: { $group }
follow = Sundan ang isang kalahok…
follow-here = Ipakita sa draw
jump = Pumunta sa round
picture-download = Poster (SVG)
find = Saan ako lalaro?
find-name = I-type ang pangalan o delegasyon
find-nobody = Walang may ganyang pangalan dito. Subukan ang unang pangalan lang: walang apelyido ang mga bata sa listahan.
find-path = Mga nalaro na
upcoming-match = { $round }, kalaban: { $opponent }
upcoming-held = { $round }, kalaban: { $opponent }. Naghihintay ng opisyal
upcoming-placed = Tapos na, sa puwesto { $place }
upcoming-played = Wala nang laban
upcoming-draw = Naghihintay ng susunod na draw
upcoming-uncalled = Wala pang mesa
at-the-tables = Sa mga mesa
table-word = Mesa
come-now = Pumunta na
medals = Mga medalya
medals-none = Lalabas dito ang mga medalya habang natatapos ang bawat dibisyon.
gold = Ginto
silver = Pilak
bronze = Tanso
podium = Mga nagwagi
podiums = Mga nagwagi sa bawat dibisyon
tally-title = Tala ng medalya
tally-rank = Puwesto { $rank } sa tala ng medalya
tally-finished = Mga dibisyong tapos na: { $finished } sa { $all }.
tally-by-gold = Nakaayos ayon sa ginto, saka pilak, saka tanso. May tig-isang medalya ang magkakapuwesto.
tally-by-points = Nakaayos ayon sa puntos, na mula sa unang puwesto ay { $points }. Medalya ang batayan kapag patas.
report = Ulat
report-title = Opisyal na ulat
report-provisional = Pansamantala: may larong hindi pa tapos, o may bukas na protesta, larong kailangan ng arbiter, o tie.
report-games = Mga nalaro: { $played }. Napatunayan ng replay: { $proved }. Forfeit: { $forfeits }. Hinatulan: { $ruled }. Naghihintay ng arbiter: { $open }.
report-attest = Pinatutunayan namin ang mga resultang ito. Batay ang mga ito sa log ng event, na masusuri ninuman gamit ang fingerprint na ito:
sign-organiser = Organizer
sign-arbiter = Punong arbiter
sign-date = Petsa
certificates = Mga sertipiko
certificates-placers = Ang unang tatlong puwesto
certificates-all = Lahat ng lumahok
certificates-none = Wala pa. Ibinibigay ang mga puwesto kapag tapos na ang dibisyon.
certificate-placer = Sertipiko ng Pagkilala
certificate-participant = Sertipiko ng Paglahok
certificate-given = ay iginagawad kay
certificate-place = { $count ->
    [1] bilang kampeon ng { $division }
    [2] para sa ikalawang puwesto sa { $division }
   *[3] para sa ikatlong puwesto sa { $division }
}
certificate-took-part = para sa paglahok sa { $division }
screen = Malaking screen
screen-welcome = Maligayang pagdating
screen-scan = I-scan para masundan sa phone mo
screen-code = QR code ng pahina ng event
screen-back = Nakaraang slide
screen-next = Susunod na slide
screen-fill = Buong screen
learn = Matutong maglaro
learn-link = Bago sa laro? Panoorin ito, bawat tira.
lesson-title = Paano laruin ang { $game }
lesson-board = Magkaharap ang dalawang manlalaro sa sungkahan. Bawat isa ay may pitong bahay na may tigpipitong sigay, at isang ulo sa dulo. Panalo ang may mas maraming sigay sa kanyang ulo.
lesson-katra-board = Magkaharap ang dalawang manlalaro sa apat na hanay na may tigwawalong butas. Kanya ang dalawang hanay sa kanyang panig, at may tigdalawang bato ang bawat butas sa simula. Panalo ang makakain ng lahat ng bato ng kalaban.
lesson-press = Pindutin ang malaking buton para mapanood ang mga unang turno, o isa-isahin ang mga ito. Ipinaliliwanag dito ang bawat tira.
lesson-opening = Sa halimbawang ito, may isang nauuna. Sa tradisyon, walang nauuna:
lesson-writing = Pagsulat ng laro
lesson-pits = South (S) at North (N) ang mga manlalaro. May bilang na 1 hanggang 7 ang mga bahay ng bawat isa, at katabi ng ulo niya ang 7.
lesson-katra-holes = South (S) at North (N) ang mga manlalaro. Bawat isa ay may hanay sa harap (f) at sa likod (b), na may bilang na 1 hanggang 8 mula sa kanyang kaliwa.
lesson-laps = Isulat lang ang pinipili ng manlalaro. Sumusunod sa patakaran ang mga ikot at kain.
lesson-count = Tapusin sa bilang, una ang sa South, gaya ng 60-38. Mapatutunayan ito ng mga tira.
lesson-record = Ganito isinusulat ang mga turno sa itaas:
lesson-try = Sumulat ng sarili mo, at panoorin ito
look-announcements = Hanggang { $limit } anunsiyo lang.
look-points = Magbigay ng puntos sa hanggang { $places } puwesto, at hanggang { $limit } sa bawat isa.
look-address = Ibigay ang buong address na nagsisimula sa https:// o http://, at walang ? o #.
look-accent = Magbigay ng kulay gaya ng #a8214f.
look-logo = Pumili ng larawang PNG, JPEG o WebP. Hindi tinatanggap ang SVG dahil puwede itong may script.
site-is-draft = Draft pa ang event. I-publish muna ito sa desk nito.
desk-step-register = Irehistro ang mga kalahok ng { $division }.
desk-step-next-draw = Handa na ang { $division } para sa susunod na draw.
desk-step-first-draw = Kapag nakarehistro na ang lahat sa { $division }, gawin ang draw.
desk-step-play = May mga labang handa na sa { $division }.
desk-step-summoned = Papuntahin ang arbiter sa mesang tumawag.
desk-step-phone = Ipaapruba o ipatanggi sa arbiter ang phone na naghihintay.
desk-step-no-show = May hindi dumating sa kanyang mesa. Magpasya sa forfeit sa ibaba.
desk-step-division = Magdagdag ng dibisyon: mga manlalarong naglalaban para sa isang titulo.
desk-add-division = Magdagdag ng dibisyon
desk-register = Magrehistro ng mga kalahok
desk-step-call = Tawagin sa mga bakanteng mesa ang mga handang laban.
desk-step-enter = Ipasok ang bawat resulta pagdating nito.
desk-enter = Ipasok ang mga resulta
desk-step-wait = Hintaying gawin ng organizer ang draw.
desk-step-finished = Tapos na ang lahat ng dibisyon.
desk-step-queue = Matutuloy ang laro kapag nakumpirma o nalutas na ang mga nasa pila.
tally-leaves-out = Walang delegasyon ang mga may medalyang ito, kaya wala sila sa tally: { $names }.
award-provisional = Pansamantala
medal = Medalya
awards-provisional = Pansamantala: puwede pang mabago ang mga medalya dahil sa protesta, larong kailangan ng arbiter, o tie.
awards-no-medals = Walang makakakuha ng medalya.
report-private = May buong pangalan ng mga bata ang kopyang ito. Para ito sa opisina, at hindi dapat i-post.
report-game = { $match }, { $game }
report-changed-since = { $ruling } Nabago na ang resulta mula noon.

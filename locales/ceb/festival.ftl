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
    [9] Sep
    [10] Okt
    [11] Nob
   *[12] Dis
}
nav-language = Pinulongan
language-offer = Basaha kini sa Cebuano
announcements = Mga pahibalo
delegations = Mga delegasyon
board-sides = Ang board. South: { $south }. North: { $north }.
board-side = ang balay 1 hangtod 7 naay { $first }; ang ulo naay { $rest }
board-side-katra = ang laray sa atubangan naay { $first }; ang laray sa likod naay { $rest }
board-burnt = sunog
nav-parts = Bahin sa draw
part-section = Seksiyon { $number }
part-losers = Seksiyon { $number } sa mga napildi
part-closing = Kataposang mga round
part-page = Panid { $number }
part-of-group = { $page }: { $group }
follow = Sunda ang usa ka partisipante…
follow-here = Ipakita sa mga match
jump = Adto sa round
picture-download = Poster (SVG)
find = Asa ko modula?
find-name = I-type ang ngalan o delegasyon
find-nobody = Walay ingon ana nga ngalan dinhi. Sulayi ang unang ngalan lang: walay apelyido ang mga bata sa listahan.
find-path = Mga resulta
upcoming-match = { $round }, kontra: { $opponent }
upcoming-held = { $round }, kontra: { $opponent }. Naghulat og opisyal
upcoming-placed = Human na, sa puwesto { $place }
upcoming-played = Wala nay match
upcoming-draw = Naghulat sa sunod nga pairing
upcoming-uncalled = Wala pay lamesa
at-the-tables = Sa mga lamesa
table-word = Lamesa
come-now = Anhi na
medals = Mga medalya
medals-none = Makita diri ang mga medalya inigkahuman sa matag dibisyon.
gold = Bulawan
silver = Pilak
bronze = Bronse
podium = Mga mananaog
podiums = Mga mananaog sa matag dibisyon
tally-title = Ihap sa medalya
tally-rank = Puwesto { $rank } sa ihap sa medalya
tally-finished = Mga dibisyon nga human na: { $finished } sa { $all }.
tally-by-gold = Gihan-ay sumala sa bulawan, dayon pilak, dayon bronse. Tag-usa ka medalya ang pareho og puwesto.
tally-by-points = Gihan-ay sumala sa puntos, nga gikan sa unang puwesto mao ang { $points }. Medalya ang basehan kung patas.
report = Taho
report-title = Opisyal nga taho
report-provisional = Temporaryo: naay dula nga wala pa mahuman, o naay abli nga protesta, dula nga kinahanglan og arbiter, o patas.
report-games = Mga nadula: { $played }. Napamatud-an sa replay: { $proved }. Forfeit: { $forfeits }. Gihukman: { $ruled }. Naghulat og arbiter: { $open }.
report-attest = Among gipamatud-an kining mga resulta. Gikan kini sa log sa event, nga masusi ni bisan kinsa gamit kining fingerprint:
sign-organiser = Organizer
sign-arbiter = Pangulong arbiter
sign-date = Petsa
certificates = Mga sertipiko
certificates-placers = Ang unang tulo ka puwesto
certificates-all = Tanan nga miapil
certificates-none = Wala pa. Ihatag ang mga puwesto kung human na ang dibisyon.
certificate-placer = Sertipiko sa Pag-ila
certificate-participant = Sertipiko sa Pag-apil
certificate-given = gihatag kang
certificate-place = { $count ->
    [1] isip kampeon sa { $division }
    [2] alang sa ikaduhang puwesto sa { $division }
   *[3] alang sa ikatulong puwesto sa { $division }
}
certificate-took-part = alang sa pag-apil sa { $division }
screen = Dakong screen
screen-welcome = Maayong pag-abot
screen-scan = I-scan aron masundan sa imong phone
screen-code = QR code sa panid sa event
screen-back = Miaging slide
screen-next = Sunod nga slide
screen-fill = Tibuok screen
learn = Pagkat-on og dula
learn-link = Bag-o sa dula? Tan-awa kini, matag tira.
lesson-title = Unsaon pagdula og { $game }
lesson-board = Mag-atubangay ang duha ka magdudula sa sungkahan. Ang matag usa naay pito ka balay nga tagpito ka sigay, ug usa ka ulo sa tumoy. Daog ang mas daghan og sigay sa iyang ulo.
lesson-katra-board = Mag-atubangay ang duha ka magdudula sa upat ka laray nga tagwalo ka lungag. Iya ang duha ka laray sa iyang kilid, ug tagduha ka piyesa ang matag lungag sa sugod. Daog ang makakaon sa tanang piyesa sa kontra.
lesson-press = Pislita ang dakong button aron makita ang unang mga turno, o tagsa-tagsaa kini. Gipasabot diri ang matag tira.
lesson-opening = Niining pananglitan, naay usa nga mauna. Sa naandan, walay mauna:
lesson-writing = Pagsulat sa dula
lesson-pits = South (S) ug North (N) ang mga magdudula. Ang mga balay sa matag usa naay numero 1 hangtod 7, ug tapad sa iyang ulo ang 7.
lesson-katra-holes = South (S) ug North (N) ang mga magdudula. Ang matag usa naay laray sa atubangan (f) ug sa likod (b), nga naay numero 1 hangtod 8 gikan sa iyang wala.
lesson-laps = Isulat lang ang gipili sa magdudula. Mosunod sa mga lagda ang mga libot ug kaon.
lesson-count = Taposa sa ihap, una ang sa South, sama sa 60-38. Mapamatud-an kini sa mga tira.
lesson-record = Ingon ani pagsulat ang mga turno sa ibabaw:
lesson-try = Pagsulat og imoha, ug tan-awa kini
look-announcements = Hangtod { $limit } ka pahibalo lang.
look-points = Paghatag og puntos sa hangtod { $places } ka puwesto, ug hangtod { $limit } sa matag usa.
look-address = Ihatag ang tibuok address nga magsugod sa https:// o http://, ug walay ? o #.
look-accent = Paghatag og kolor sama sa #a8214f.
look-logo = Pagpili og hulagway nga PNG, JPEG o WebP. Dili dawaton ang SVG kay puwede kining naay script.
site-is-draft = Draft pa ang event. I-publish una kini sa iyang desk.
desk-step-register = Irehistro ang mga partisipante sa { $division }.
desk-step-next-draw = Andam na ang { $division } sa sunod nga draw.
desk-step-first-draw = Kung narehistro na ang tanan sa { $division }, himoa ang draw.
desk-step-play = Naay mga match nga andam na sa { $division }.
desk-step-summoned = Paadtoa ang arbiter sa lamesa nga nanawag.
desk-step-phone = Ipaaprobar o ipabalibad sa arbiter ang phone nga naghulat.
desk-step-no-show = Naay wala moabot sa iyang lamesa. Desisyoni ang forfeit sa ubos.
desk-step-division = Pagdugang og dibisyon: mga magdudula nga mag-ilog sa usa ka titulo.
desk-add-division = Pagdugang og dibisyon
desk-register = Pagrehistro og mga partisipante
desk-step-call = Tawaga sa mga bakanteng lamesa ang andam nga mga match.
desk-step-enter = Isulod ang matag resulta inig-abot.
desk-enter = Isulod ang mga resulta
desk-step-wait = Hulata nga himoon sa organizer ang draw.
desk-step-finished = Human na ang tanang dibisyon.
desk-step-queue = Mopadayon ang dula kung nakumpirma o nasulbad na ang mga naa sa pila.
tally-leaves-out = Walay delegasyon kining mga nakamedalya, mao nga wala sila sa tally: { $names }.
award-provisional = Temporaryo
medal = Medalya
awards-provisional = Temporaryo: mahimo pang mausab ang mga medalya tungod sa protesta, dula nga kinahanglan og arbiter, o patas.
awards-no-medals = Walay makakuha og medalya.
report-private = Naay tibuok ngalan sa mga bata kining kopyaha. Para ni sa opisina, ug dili angay i-post.
report-game = { $match }, { $game }
report-changed-since = { $ruling } Nausab na ang resulta sukad niadto.

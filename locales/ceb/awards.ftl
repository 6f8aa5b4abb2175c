# Model-written translation. See docs/languages.md to correct it.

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
tally-leaves-out = Walay delegasyon kining mga nakamedalya, mao nga wala sila sa tally: { $names }.
award-provisional = Temporaryo
medal = Medalya
awards-provisional = Temporaryo: mahimo pang mausab ang mga medalya tungod sa protesta, dula nga kinahanglan og arbiter, o patas.
awards-no-medals = Walay makakuha og medalya.
report-private = Naay tibuok ngalan sa mga bata kining kopyaha. Para ni sa opisina, ug dili angay i-post.
report-game = { $match }, { $game }
report-changed-since = { $ruling } Nausab na ang resulta sukad niadto.

## Giving the awards

division-reopen = Ablihi pag-usab ang dibisyon
unawarded = Walay pasidungog
unawarded-is = Wala silay medalya ug sertipiko, gawas kung imong isugo. Walay puwesto ang diskwalipikado, ug sertipiko sa pag-apil ra ang iyang madawat.
unawarded-no-game = Wala makadula
awarded-anyway = Gipasidunggan gihapon
award-take-back = Bawia
award-anyway = Pasidunggi gihapon
close-title = Sirad-i ang dibisyon sa kahimtang karon
close-is = Para kung dili na mapadayon ang dula.
close-unplayed = Mga match nga dili na madula: { $matches }.
close-knockout = Mag-ambit sa unang puwesto ang mga nahibilin, ug naay medalya kung duha ra sila.
close-league = Pinal na ang standings, ug mag-ambit sa puwesto ang patas.
close-reopen = Maablihan nimo kini pag-usab.
close-no-medals = Walay makadawat og medalya.
close-medals = Ingon ani ang mga medalya:
close-do = Sirad-i ang dibisyon

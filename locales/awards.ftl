### The .fil and .ceb lines are model-written. See docs/languages.md to correct them.

## Medals, the tally, the report and certificates

medals = Medals
    .fil = Mga medalya
    .ceb = Mga medalya
medals-none = Medals are shown here as each division finishes.
    .fil = Lalabas dito ang mga medalya habang natatapos ang bawat dibisyon.
    .ceb = Makita diri ang mga medalya inigkahuman sa matag dibisyon.
gold = Gold
    .fil = Ginto
    .ceb = Bulawan
silver = Silver
    .fil = Pilak
    .ceb = Pilak
bronze = Bronze
    .fil = Tanso
    .ceb = Bronse
podium = Podium
    .fil = Mga nagwagi
    .ceb = Mga mananaog
podiums = Podiums
    .fil = Mga nagwagi sa bawat dibisyon
    .ceb = Mga mananaog sa matag dibisyon
tally-title = Medal tally
    .fil = Tala ng medalya
    .ceb = Ihap sa medalya
tally-rank = Place { $rank } in the tally
    .fil = Puwesto { $rank } sa tala ng medalya
    .ceb = Puwesto { $rank } sa ihap sa medalya
tally-finished = Divisions finished: { $finished } of { $all }.
    .fil = Mga dibisyong tapos na: { $finished } sa { $all }.
    .ceb = Mga dibisyon nga human na: { $finished } sa { $all }.
tally-by-gold = Ranked by gold, then silver, then bronze. Those who share a place each get its medal.
    .fil = Nakaayos ayon sa ginto, saka pilak, saka tanso. May tig-isang medalya ang magkakapuwesto.
    .ceb = Gihan-ay sumala sa bulawan, dayon pilak, dayon bronse. Tag-usa ka medalya ang pareho og puwesto.
tally-by-points = Ranked by points, which from first place down are { $points }. Medals settle a tie.
    .fil = Nakaayos ayon sa puntos, na mula sa unang puwesto ay { $points }. Medalya ang batayan kapag patas.
    .ceb = Gihan-ay sumala sa puntos, nga gikan sa unang puwesto mao ang { $points }. Medalya ang basehan kung patas.
report = Report
    .fil = Ulat
    .ceb = Taho
report-title = Official report
    .fil = Opisyal na ulat
    .ceb = Opisyal nga taho
report-provisional = Provisional: some play is not finished, or a protest, a game that needs an arbiter or a tie is open.
    .fil = Pansamantala: may larong hindi pa tapos, o may bukas na protesta, larong kailangan ng arbiter, o tabla.
    .ceb = Temporaryo: naay dula nga wala pa mahuman, o naay abli nga protesta, dula nga kinahanglan og arbiter, o patas.
report-games = Games played: { $played }. Proved by replay: { $proved }. Forfeits: { $forfeits }. Settled by ruling: { $ruled }. Awaiting an arbiter: { $open }.
    .fil = Mga nalaro: { $played }. Napatunayan ng replay: { $proved }. Forfeit: { $forfeits }. Hinatulan: { $ruled }. Naghihintay ng arbiter: { $open }.
    .ceb = Mga nadula: { $played }. Napamatud-an sa replay: { $proved }. Forfeit: { $forfeits }. Gihukman: { $ruled }. Naghulat og arbiter: { $open }.
report-attest = We certify these results. They follow from the event's log, which anyone can check against this fingerprint:
    .fil = Pinatutunayan namin ang mga resultang ito. Batay ang mga ito sa log ng event, na masusuri ninuman gamit ang fingerprint na ito:
    .ceb = Among gipamatud-an kining mga resulta. Gikan kini sa log sa event, nga masusi ni bisan kinsa gamit kining fingerprint:
sign-organiser = Organiser
    .fil = Organizer
    .ceb = Organizer
sign-arbiter = Chief arbiter
    .fil = Punong arbiter
    .ceb = Pangulong arbiter
sign-date = Date
    .fil = Petsa
    .ceb = Petsa
certificates = Certificates
    .fil = Mga sertipiko
    .ceb = Mga sertipiko
certificates-placers = The first three places
    .fil = Ang unang tatlong puwesto
    .ceb = Ang unang tulo ka puwesto
certificates-all = Everyone who took part
    .fil = Lahat ng lumahok
    .ceb = Tanan nga miapil
certificates-none = There are none yet. Places are given once the division is finished.
    .fil = Wala pa. Ibinibigay ang mga puwesto kapag tapos na ang dibisyon.
    .ceb = Wala pa. Ihatag ang mga puwesto kung human na ang dibisyon.
certificate-placer = Certificate of Recognition
    .fil = Sertipiko ng Pagkilala
    .ceb = Sertipiko sa Pag-ila
certificate-participant = Certificate of Participation
    .fil = Sertipiko ng Paglahok
    .ceb = Sertipiko sa Pag-apil
certificate-given = is presented to
    .fil = ay iginagawad kay
    .ceb = gihatag kang
certificate-place = { $count ->
        [1] as champion of { $division }
        [2] for second place in { $division }
       *[3] for third place in { $division }
    }
    .fil = { $count ->
            [1] bilang kampeon ng { $division }
            [2] para sa ikalawang puwesto sa { $division }
           *[3] para sa ikatlong puwesto sa { $division }
        }
    .ceb = { $count ->
            [1] isip kampeon sa { $division }
            [2] alang sa ikaduhang puwesto sa { $division }
           *[3] alang sa ikatulong puwesto sa { $division }
        }
certificate-took-part = for taking part in { $division }
    .fil = para sa paglahok sa { $division }
    .ceb = alang sa pag-apil sa { $division }
tally-leaves-out = These medallists have no delegation, so they are not in the tally: { $names }.
    .fil = Walang delegasyon ang mga may medalyang ito, kaya wala sila sa tally: { $names }.
    .ceb = Walay delegasyon kining mga nakamedalya, mao nga wala sila sa tally: { $names }.
award-provisional = Provisional
    .fil = Pansamantala
    .ceb = Temporaryo
medal = Medal
    .fil = Medalya
    .ceb = Medalya
awards-provisional = Provisional: a protest, a game that needs an arbiter or a tie could still change the medals.
    .fil = Pansamantala: puwede pang mabago ang mga medalya dahil sa protesta, larong kailangan ng arbiter, o tabla.
    .ceb = Temporaryo: mahimo pang mausab ang mga medalya tungod sa protesta, dula nga kinahanglan og arbiter, o patas.
awards-no-medals = Nobody gets a medal.
    .fil = Walang makakakuha ng medalya.
    .ceb = Walay makakuha og medalya.
report-private = This copy has children's full names. It is for the office, and not to be posted.
    .fil = May buong pangalan ng mga bata ang kopyang ito. Para ito sa opisina, at hindi dapat i-post.
    .ceb = Naay tibuok ngalan sa mga bata kining kopyaha. Para ni sa opisina, ug dili angay i-post.
report-game = { $match }, { $game }
    .fil = { $match }, { $game }
    .ceb = { $match }, { $game }
report-changed-since = { $ruling } The result has been changed since.
    .fil = { $ruling } Nabago na ang resulta mula noon.
    .ceb = { $ruling } Nausab na ang resulta sukad niadto.

## Giving the awards

division-reopen = Reopen the division
    .fil = Buksan ulit ang dibisyon
    .ceb = Ablihi pag-usab ang dibisyon
unawarded = Without an award
    .fil = Walang parangal
    .ceb = Walay pasidungog
unawarded-is = They get no medal and no certificate, unless you say so. Someone who is disqualified has no place, and can only get a certificate of participation.
    .fil = Wala silang medalya at sertipiko, maliban kung sabihin mo. Walang puwesto ang diskwalipikado, at sertipiko ng paglahok lang ang puwede sa kanya.
    .ceb = Wala silay medalya ug sertipiko, gawas kung imong isugo. Walay puwesto ang diskwalipikado, ug sertipiko sa pag-apil ra ang iyang madawat.
unawarded-no-game = Played no game
    .fil = Hindi nakapaglaro
    .ceb = Wala makadula
awarded-anyway = Awarded anyway
    .fil = Pinarangalan pa rin
    .ceb = Gipasidunggan gihapon
award-take-back = Take it back
    .fil = Bawiin
    .ceb = Bawia
award-anyway = Award anyway
    .fil = Parangalan pa rin
    .ceb = Pasidunggi gihapon
close-title = Close the division as it stands
    .fil = Isara ang dibisyon sa kasalukuyang lagay
    .ceb = Sirad-i ang dibisyon sa kahimtang karon
close-is = For when play cannot go on.
    .fil = Para kapag hindi na maituloy ang laro.
    .ceb = Para kung dili na mapadayon ang dula.
close-unplayed = Matches that will not be played: { $matches }.
    .fil = Mga labang hindi na malalaro: { $matches }.
    .ceb = Mga match nga dili na madula: { $matches }.
close-knockout = Those still in share first place, and get medals only if they are two.
    .fil = Magkakahati sa unang puwesto ang mga natitira, at may medalya lang kung dalawa sila.
    .ceb = Mag-ambit sa unang puwesto ang mga nahibilin, ug naay medalya kung duha ra sila.
close-league = The standings are final as they are, and any who are level share their place.
    .fil = Pinal na ang standings, at magkahati sa puwesto ang magkakapantay.
    .ceb = Pinal na ang standings, ug mag-ambit sa puwesto ang patas.
close-reopen = You can reopen it.
    .fil = Mabubuksan mo ito ulit.
    .ceb = Maablihan nimo kini pag-usab.
close-no-medals = Nobody would get a medal.
    .fil = Walang makakakuha ng medalya.
    .ceb = Walay makadawat og medalya.
close-medals = The medals would be:
    .fil = Ganito ang magiging mga medalya:
    .ceb = Ingon ani ang mga medalya:
close-do = Close the division
    .fil = Isara ang dibisyon
    .ceb = Sirad-i ang dibisyon

# Model-written translation. See docs/languages.md to correct it.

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
report-provisional = Pansamantala: may larong hindi pa tapos, o may bukas na protesta, larong kailangan ng arbiter, o tabla.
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
tally-leaves-out = Walang delegasyon ang mga may medalyang ito, kaya wala sila sa tally: { $names }.
award-provisional = Pansamantala
medal = Medalya
awards-provisional = Pansamantala: puwede pang mabago ang mga medalya dahil sa protesta, larong kailangan ng arbiter, o tabla.
awards-no-medals = Walang makakakuha ng medalya.
report-private = May buong pangalan ng mga bata ang kopyang ito. Para ito sa opisina, at hindi dapat i-post.
report-game = { $match }, { $game }
report-changed-since = { $ruling } Nabago na ang resulta mula noon.

## Giving the awards

division-reopen = Buksan ulit ang dibisyon
unawarded = Walang parangal
unawarded-is = Wala silang medalya at sertipiko, maliban kung sabihin mo. Walang puwesto ang diskwalipikado, at sertipiko ng paglahok lang ang puwede sa kanya.
unawarded-no-game = Hindi nakapaglaro
awarded-anyway = Pinarangalan pa rin
award-take-back = Bawiin
award-anyway = Parangalan pa rin
close-title = Isara ang dibisyon sa kasalukuyang lagay
close-is = Para kapag hindi na maituloy ang laro.
close-unplayed = Mga labang hindi na malalaro: { $matches }.
close-knockout = Magkakahati sa unang puwesto ang mga natitira, at may medalya lang kung dalawa sila.
close-league = Pinal na ang standings, at magkahati sa puwesto ang magkakapantay.
close-reopen = Mabubuksan mo ito ulit.
close-no-medals = Walang makakakuha ng medalya.
close-medals = Ganito ang magiging mga medalya:
close-do = Isara ang dibisyon

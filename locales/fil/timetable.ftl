## Planning the day

planner = Planuhin ang buong araw
planner-is = Tingnan kung kailan magsisimula ang bawat round at kailan matatapos ang araw, kahit wala pang pairing.
timetable-from-what = Kung saan ito ibinatay
timetable-minutes = Minuto bawat laro
timetable-day = Araw { $number }
timetable-break = Pahinga { $number }
timetable-from = Mula
timetable-to = Hanggang
timetable-another-day = Isa pang araw
timetable-another-break = Isa pang pahinga
timetable-expected = Inaasahang kalahok sa { $name }
timetable-so-far = Rehistrado na: { $count }
timetable-work-out = Kuwentahin
form-time = Hindi oras ang “{ $found }”. Isulat nang 08:30 o 14:00.
timetable-no-hour = Ilagay rin ang oras na ito.
timetable-no-day = Maglagay ng kahit isang araw.
timetable-bad-day = Ilagay nang isang beses ang bawat araw, kasama ang taon.
timetable-ends-early = Dapat itong matapos pagkatapos magsimula.
timetable-no-time = Walang natitirang oras ng laro dahil sa mga pahinga.
timetable-left-out = Hindi bagay ang format ng { $name } sa ganoong dami ng kalahok, kaya hindi ito isinama.
timetable-nothing = Wala nang lalaruin.
timetable-fits = Kasya. Matatapos ang laro nang bandang { $time }.
timetable-late = Hindi kasya. Matatapos ang laro nang bandang { $time }.
timetable-ends = Matatapos ang laro nang bandang { $time }.
timetable-not-before = Walang round na magsisimula bago ang oras nito.
timetable-would-help = Makakatulong ang alinman dito:
remedy-ends = { $remedy }: matatapos nang bandang { $time }.
remedy-not-enough = Hindi iyon sapat nang mag-isa.
remedy-tables = { $count } pang mesa
remedy-single-games = Tig-isang laro hanggang sa semifinals, sa { $names }
remedy-knockout = Simpleng knockout sa { $name }
remedy-shorter = Limitasyon sa oras para umabot lang ng { $minutes } minuto ang laro
timetable-chart = Tsart ng mga round, na nakalista sa ibaba ang mga oras
timetable-adopt = Gamitin ang iskedyul na ito
timetable-adopt-is = Itinatakda nito ang bilang ng mesa, at pinapalitan ang simula ng bawat round na hindi pa nagsisimula.
timetable-adopt-again = Itakda ulit ang mga oras
timetable-is-adopted = Ginagamit ang iskedyul na ito. Itakda ulit ang mga oras kung magbago ang mga kalahok o format.
timetable-not-adopted = Wala pang iskedyul ang event na ito.
timetable-print = I-print, kasama ang mga slip
timetable-drop = Itigil ang paggamit ng iskedyul
timetable-drop-is = Mawawalan ng oras ng simula ang mga round na hindi pa nagsisimula, at tatawagin agad kapag handa na.
timetable-drop-do = Burahin ang mga oras
done-timetable-dropped = Nabura na ang mga oras.
round-for-places = Mga laban para sa puwesto

## On the day

about = bandang { $time }
today-pace = Sa { $minutes } minuto bawat laro, matatapos ang laro nang { $about }.
today-what-helps = Ano ang makakatulong?
slip-arrive = Dumating bago ang { $time }
slip-starts = Magsisimula ang { $division } nang { $time }.
slips-none = Walang slip, dahil walang kalahok na may delegasyon.

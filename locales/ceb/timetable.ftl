## Planning the day

planner = Planoha ang tibuok adlaw
planner-is = Tan-awa kanus-a magsugod ang matag round ug kanus-a mahuman ang adlaw, bisan wala pay pairing.
timetable-from-what = Asa ni gibase
timetable-minutes = Minuto matag dula
timetable-day = Adlaw { $number }
timetable-break = Pahulay { $number }
timetable-from = Gikan
timetable-to = Hangtod
timetable-another-day = Laing adlaw
timetable-another-break = Laing pahulay
timetable-expected = Gilaomang partisipante sa { $name }
timetable-so-far = Rehistrado na: { $count }
timetable-work-out = Kuwentaha
form-time = Ang “{ $found }” dili oras. Isulat nga 08:30 o 14:00.
timetable-no-hour = Ibutang usab kini nga oras.
timetable-no-day = Pagbutang og bisan usa ka adlaw.
timetable-bad-day = Ibutang kausa ang matag adlaw, uban ang tuig.
timetable-ends-early = Kinahanglan ni mahuman human magsugod.
timetable-no-time = Walay nahabiling oras sa dula tungod sa mga pahulay.
timetable-left-out = Dili angay ang format sa { $name } sa ingon niana kadaghang partisipante, busa wala ni iapil.
timetable-nothing = Wala nay dulaon.
timetable-fits = Moigo. Mahuman ang dula sa mga { $time }.
timetable-late = Dili moigo. Mahuman ang dula sa mga { $time }.
timetable-ends = Mahuman ang dula sa mga { $time }.
timetable-not-before = Walay round nga magsugod una sa oras niini.
timetable-would-help = Makatabang ang bisan hain niini:
remedy-ends = { $remedy }: mahuman sa mga { $time }.
remedy-not-enough = Dili kana igo kon kana ra.
remedy-tables = { $count } pa ka lamesa
remedy-single-games = Tagsa ka dula hangtod sa semifinals, sa { $names }
remedy-knockout = Yanong knockout sa { $name }
remedy-shorter = Limitasyon sa oras aron kutob ra sa { $minutes } ka minuto ang dula
timetable-chart = Tsart sa mga round, nga nakalista sa ubos ang mga oras
timetable-adopt = Gamita kining eskedyul
timetable-adopt-is = Itakda niini ang gidaghanon sa lamesa, ug pulihan ang sugod sa matag round nga wala pa magsugod.
timetable-adopt-again = Itakda pag-usab ang mga oras
timetable-is-adopted = Gigamit kining eskedyul. Itakda pag-usab ang mga oras kon mausab ang mga partisipante o format.
timetable-not-adopted = Wala pay eskedyul kining event.
timetable-print = I-print, uban ang mga slip
timetable-drop = Hunonga ang paggamit sa eskedyul
timetable-drop-is = Mawad-an og oras sa pagsugod ang mga round nga wala pa magsugod, ug tawgon dayon kon andam na.
timetable-drop-do = Papasa ang mga oras
done-timetable-dropped = Napapas na ang mga oras.
round-for-places = Mga match para sa puwesto

## On the day

about = mga { $time }
today-pace = Sa { $minutes } ka minuto matag dula, mahuman ang dula sa { $about }.
today-what-helps = Unsay makatabang?
slip-arrive = Pag-abot una sa { $time }
slip-starts = Magsugod ang { $division } sa { $time }.
slips-none = Walay slip, kay walay partisipante nga naay delegasyon.

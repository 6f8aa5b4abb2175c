# Model-written translation. See docs/languages.md to correct it.

nav-parts = Bahagi ng pairing
part-section = Seksiyon { $number }
part-losers = Seksiyon { $number } ng mga natalo
part-closing = Mga huling round
part-page = Pahina { $number }
part-of-group = { $page }: { $group }
follow = Sundan si…
follow-short = Sundan…
follow-here = Ipakita sa pairing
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
upcoming-draw = Naghihintay ng susunod na pairing
upcoming-uncalled = Wala pang mesa
at-the-tables = Sa mga mesa
table-word = Mesa
come-now = Pumunta na

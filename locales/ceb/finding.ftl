# Model-written translation. See docs/languages.md to correct it.

nav-parts = Bahin sa pairing
part-section = Seksiyon { $number }
part-losers = Seksiyon { $number } sa mga napildi
part-closing = Kataposang mga round
part-page = Panid { $number }
part-of-group = { $page }: { $group }
follow = Sunda si…
follow-short = Sunda…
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

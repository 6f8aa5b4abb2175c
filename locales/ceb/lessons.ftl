# Model-written translation. See docs/languages.md to correct it.

learn = Pagkat-on og dula
learn-link = Bag-o sa dula? Tan-awa kini, matag tira.
lesson-title = Unsaon pagdula og { $game }
lesson-board = Mag-atubangay ang duha ka magdudula sa sungkahan. Ang matag usa naay { $pits } ka balay nga tag-{ $shells } ka sigay, ug usa ka ulo sa tumoy. Daog ang mas daghan og sigay sa iyang ulo.
lesson-katra-board = Mag-atubangay ang duha ka magdudula sa upat ka laray nga tagwalo ka lungag. Iya ang duha ka laray sa iyang kilid, ug tagduha ka piyesa ang matag lungag sa sugod. Daog ang makakaon sa tanang piyesa sa kontra.
lesson-press = Pislita ang dakong button aron makita ang unang mga turno, o tagsa-tagsaa kini. Gipasabot diri ang matag tira.
lesson-opening = Niining pananglitan, naay usa nga mauna. Sa naandan, walay mauna:
lesson-writing = Pagsulat sa dula
lesson-pits = South (S) ug North (N) ang mga magdudula. Ang mga balay sa matag usa naay numero 1 hangtod { $pits }, ug tapad sa iyang ulo ang { $pits }.
lesson-katra-holes = South (S) ug North (N) ang mga magdudula. Ang matag usa naay laray sa atubangan (f) ug sa likod (b), nga naay numero 1 hangtod 8 gikan sa iyang wala.
lesson-laps = Isulat lang ang gipili sa magdudula. Mosunod sa mga lagda ang mga libot ug kaon.
lesson-count = Taposa sa ihap, una ang sa South, sama sa { $example }. Mapamatud-an kini sa mga tira.
lesson-record = Ingon ani pagsulat ang mga turno sa ibabaw:
lesson-try = Pagsulat og imoha, ug tan-awa kini

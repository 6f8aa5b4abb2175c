# Model-written translation. See docs/languages.md to correct it.

screen = Malaking screen
screen-welcome = Maligayang pagdating
screen-scan = I-scan para masundan sa phone mo
screen-code = QR code ng pahina ng event
screen-no-phones = Ikonekta muna ang mga phone
screen-back = Nakaraang slide
screen-next = Susunod na slide
screen-fill = Buong screen

# Model-written translation. See docs/languages.md to correct it.

screen = Dakong screen
screen-welcome = Maayong pag-abot
screen-scan = I-scan aron masundan sa imong phone
screen-code = QR code sa panid sa event
screen-no-phones = Ikonektar una ang mga phone
screen-back = Miaging slide
screen-next = Sunod nga slide
screen-fill = Tibuok screen

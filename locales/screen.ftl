### The .fil and .ceb lines are model-written. See docs/languages.md to correct them.

## The big screen

screen = Big screen
    .fil = Malaking screen
    .ceb = Dakong screen
screen-welcome = Welcome
    .fil = Maligayang pagdating
    .ceb = Maayong pag-abot
screen-scan = Scan to follow on your phone
    .fil = I-scan para masundan sa phone mo
    .ceb = I-scan aron masundan sa imong phone
screen-code = A QR code of the event's page
    .fil = QR code ng pahina ng event
    .ceb = QR code sa panid sa event
screen-no-phones = Connect phones first
    .fil = Ikonekta muna ang mga phone
    .ceb = Ikonektar una ang mga phone
screen-back = Previous slide
    .fil = Nakaraang slide
    .ceb = Miaging slide
screen-next = Next slide
    .fil = Susunod na slide
    .ceb = Sunod nga slide
screen-fill = Full screen
    .fil = Buong screen
    .ceb = Tibuok screen

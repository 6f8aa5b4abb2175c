# The big screen.

screen = Big screen
screen-welcome = Welcome
screen-scan = Scan to follow on your phone
screen-code = A QR code of the event's page
screen-no-phones = Connect phones first
screen-back = Previous slide
screen-next = Next slide
screen-fill = Full screen

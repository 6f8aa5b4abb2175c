## Starting from last time

copy-title = Pagsugod sa miagi, o sa file
copy-this = Pagsugod og laing event gikan niini
copy-event = Pagkopya og event
copy-event-is = Draft ang kopya, nga pareho ang mga dibisyon, lagda, lamesa ug hitsura, ug walay pairing o resulta.
copy-from = Kopyaha gikan sa
copy-name = Ang bag-ong ngalan
copy-name-hint = Biyai nga blangko aron magpabilin ang daan.
copy-entrants = Apil ang mga partisipante niini
copy-entrants-hint = Dili iapil ang mga lapas na sa mga limitasyon.
copy-do = Himoa ang event
copy-division = Pagkopya og dibisyon
copy-division-do = Himoa ang kopya
done-copied = Nahimo na ang kopya.
done-copied-but = Nahimo na ang kopya. Wala maapil: { $count }.
settings-file = File sa mga setting
settings-file-give = Ihatag sa ubang eskwelahan ang samang mga dibisyon
settings-file-is = Naa niini ang mga dibisyon ug lagda niining event, ug walay ngalan. Ablihan ni sa eskwelahan sa ubos sa panid sa bag-ong event.
settings-file-use = Gamita ang mga setting sa imong coordinator
settings-file-hint = Ihatag niini ang samang mga dibisyon ug lagda sa ubang eskwelahan.
settings-file-has = Mga dibisyon sa file
settings-file-foreign = Dili ni file sa mga setting gikan sa Sungkahan. Sa season ibutang ang mga resulta sa eskwelahan.
settings-file-bad = Dili magamit ang mga setting niining file. { $reason }
settings-file-gone = Pilia pag-usab ang file.

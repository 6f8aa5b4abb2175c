## Starting from last time

copy-title = Magsimula sa nakaraan, o sa file
copy-this = Magsimula ng ibang event mula rito
copy-event = Kumopya ng event
copy-event-is = Draft ang kopya, na may parehong mga dibisyon, patakaran, mesa at itsura, at walang pairing o resulta.
copy-from = Kopyahin mula sa
copy-name = Ang bagong pangalan
copy-name-hint = Iwanang blangko para manatili ang luma.
copy-entrants = Kasama ang mga kalahok nito
copy-entrants-hint = Hindi isasama ang mga lampas na sa mga limitasyon.
copy-do = Gawin ang event
copy-division = Kumopya ng dibisyon
copy-division-do = Gawin ang kopya
done-copied = Nagawa na ang kopya.
done-copied-but = Nagawa na ang kopya. Hindi naisama: { $count }.
settings-file = File ng mga setting
settings-file-give = Ibigay sa ibang paaralan ang parehong mga dibisyon
settings-file-is = Nasa loob nito ang mga dibisyon at patakaran ng event na ito, at walang pangalan. Bubuksan ito ng paaralan sa ibaba ng pahina ng bagong event.
settings-file-use = Gamitin ang mga setting ng coordinator mo
settings-file-hint = Ibibigay nito ang parehong mga dibisyon at patakaran ng ibang paaralan.
settings-file-has = Mga dibisyon ng file
settings-file-foreign = Hindi ito file ng mga setting mula sa Sungkahan. Sa season inilalagay ang mga resulta ng paaralan.
settings-file-bad = Hindi magagamit ang mga setting ng file na ito. { $reason }
settings-file-gone = Piliin ulit ang file.

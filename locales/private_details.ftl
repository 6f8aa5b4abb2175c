### The .fil and .ceb lines are model-written. See docs/languages.md to correct them.

## Their labels, in forms and spreadsheets

column-birth-date = Birth date
    .fil = Petsa ng kapanganakan
    .ceb = Petsa sa pagkatawo
column-gender = Gender
    .fil = Kasarian
    .ceb = Gender
column-contact = Contact
    .fil = Contact
    .ceb = Kontak

## Every sentence that lists them

sign-up-private = Only the organiser sees a birth date, a gender or a contact.
    .fil = Organizer lang ang makakakita ng petsa ng kapanganakan, kasarian o contact.
    .ceb = Ang organizer ra ang makakita sa petsa sa pagkatawo, gender o kontak.
import-what = Names, delegations and seeds are read. So are birth dates, genders and contacts, which stay private. Other columns are not kept. A column of divisions, or a sheet for each, can fill several at once. For teams, give each member a row with the team's name, or each team a row with its members.
    .fil = Binabasa ang mga pangalan, delegasyon at seed. Pati ang kaarawan, kasarian at contact, na mananatiling pribado. Hindi itinatago ang ibang column. Mapupunan ang ilang dibisyon nang sabay kung may column ng dibisyon o may sheet ang bawat isa. Para sa team, bigyan ng row ang bawat miyembro na may pangalan ng team, o ang bawat team kasama ang mga miyembro.
    .ceb = Basahon ang mga ngalan, delegasyon ug seed. Apil ang adlawng natawhan, gender ug contact, nga magpabiling pribado. Dili tipigan ang ubang column. Mapuno og dungan ang daghang dibisyon kung naay column sa dibisyon o naay sheet ang matag usa. Para sa team, hatagi og row ang matag miyembro nga naay ngalan sa team, o ang matag team uban ang mga miyembro.
export-private = Keep the workbook and the list of entrants private: they hold any birth dates and contacts, and the full names of the young. Matches, standings and records hold only what is public.
    .fil = Panatilihing pribado ang workbook at listahan ng kalahok: naroon ang mga kaarawan, contact at buong pangalan ng mga bata. Pampubliko lang ang laman ng mga laban, standings at record.
    .ceb = Tipigi nga pribado ang workbook ug lista sa partisipante: naa didto ang mga adlawng natawhan, contact ug tibuok ngalan sa mga bata. Pampubliko ra ang sulod sa mga match, standings ug record.
backups-lead = One is made every few minutes while anything changes, and when Sungkahan stops. Each holds every event and account, birth dates and contacts included.
    .fil = Gumagawa ng isa kada ilang minuto habang may nagbabago, at kapag huminto ang Sungkahan. Nasa bawat isa ang lahat ng event at account, pati kaarawan at contact.
    .ceb = Maghimo og usa matag pipila ka minuto samtang naay mausab, ug kung mohunong ang Sungkahan. Naa sa matag usa ang tanang event ug account, apil ang adlawng natawhan ug contact.
erase-title = Erase birth dates and contacts
    .fil = Burahin ang mga kaarawan at contact
    .ceb = Papasa ang mga adlawng natawhan ug contact
erase-is = Do this once the event is over. It erases every birth date, gender and contact in it, and the reasons for exceptions. Names and results stay. It cannot be undone, and it does not reach backups or exports that are already saved.
    .fil = Gawin ito kapag tapos na ang event. Buburahin nito ang lahat ng kaarawan, kasarian at contact dito, at ang mga dahilan ng eksepsyon. Mananatili ang mga pangalan at resulta. Hindi ito mababawi, at hindi nito maaabot ang mga backup o export na naka-save na.
    .ceb = Buhata kini kung human na ang event. Papason niini ang tanang adlawng natawhan, gender ug contact, ug ang mga rason sa eksepsyon. Magpabilin ang mga ngalan ug resulta. Dili kini mabawi, ug dili maabot ang mga backup o export nga na-save na.
done-erased = The birth dates, genders and contacts are erased.
    .fil = Burado na ang mga kaarawan, kasarian at contact.
    .ceb = Napapas na ang mga adlawng natawhan, gender ug contact.
anonymise-is = Their name, birth date and contact are erased from every event, with their sign-ups, even those that wait, and any reason, protest or comment that names them. Their results and delegation stay, under “{ $name }”. This cannot be undone, and it does not reach backups or archives that are already saved.
    .fil = Buburahin sa bawat event ang pangalan, kaarawan at contact niya, pati ang mga sign-up niya, kahit ang naghihintay, at anumang dahilan, protesta o komentong bumabanggit sa kanya. Mananatili ang mga resulta at delegasyon niya bilang “{ $name }”. Hindi ito mababawi, at hindi nito maaabot ang mga backup o archive na naka-save na.
    .ceb = Papason sa matag event ang iyang ngalan, adlawng natawhan ug contact, apil ang iyang mga pagpalista, bisan ang naghulat, ug bisan unsang rason, protesta o komento nga naghisgot niya. Magpabilin ang iyang mga resulta ug delegasyon isip “{ $name }”. Dili kini mabawi, ug dili maabot ang mga backup o archive nga na-save na.

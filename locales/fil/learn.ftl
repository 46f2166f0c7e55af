### Model-translated.

coach-next = Susunod
coach-play = Maglaro
coach-restart = Mula sa simula
coach-done = tapos na
coach-marked = May bilog: { $places }.
coach-progress = { $done } sa { $all } ang tapos na.
coach-link = Link papunta rito
coach-home = Natapos iyon sa ulo mo.
coach-stopped =
    Namatay iyon sa bahay { $own ->
        [true] mo
       *[false] ng kalaban
    }.
coach-captured = Kumain iyon ng { SEEDS($n) }.

lessons-titles-sowing = Paghuhulog
lessons-titles-store = Ang ulo
lessons-titles-relay = Pagtutuloy
lessons-titles-stop = Patay
lessons-titles-capture = Pagkain
lessons-titles-together = Sabay na simula
lessons-titles-rounds = Mga yugto
lessons-sow-ask = Sa iyo ang isang hanay; sa kalaban ang kabila. Piliin ang bahay na may bilog: isa-isang ihuhulog ang sigay, paikot gaya ng orasan.
lessons-sow-right = May isang nahulog sa malaking butas, ang ulo mo. Panalo ang makaipon ng mas maraming sigay.
lessons-home-ask = Kapag sa ulo mo nahulog ang huling sigay, pipili ka ulit. Aling bahay ang may saktong sigay para umabot doon?
lessons-home-right = Pasok sa ulo! Pagkatapos niyan, pipili ka ulit.
lessons-home-tip = Bumilang ng isa sa bawat bahay na madaraanan, at isa para sa ulo.
lessons-twice-ask = Ngayon, pumasok sa ulo nang dalawang sunod. Mahalaga kung alin ang mauuna.
lessons-twice-right = Dalawang beses! Kapag inuna ang mas malapit, hindi nagagalaw ang isa pa.
lessons-twice-tip = Unahin ang bahay na pinakamalapit sa ulo, bago ito madagdagan.
lessons-relay-ask = Kapag sa bahay na may laman nahulog ang huli, damputin lahat at magpatuloy. Piliin ang bahay na may bilog.
lessons-relay-right = Tatlong dakot sa isang pili! Nilaktawan mo ang ulo ng kalaban: hindi ka kailanman naghuhulog doon.
lessons-relay-tip = Para makapagtuloy, dapat mahulog ang huli sa bahay na may laman.
lessons-relayHome-ask = Walang dakot na sakto sa ulo ngayon, pero aabot kung magtutuloy. Saang bahay magsisimula?
lessons-relayHome-right = Tama: dinagdagan ng unang dakot ang ikalawa, at iyon ang pumasok sa ulo.
lessons-relayHome-tip = Hanapin ang bahay na kulang ng isa, at doon ihulog ang huli.
lessons-stop-ask = Kapag sa bahay na walang laman nahulog ang huli, hihinto ka: patay. Pumili ng alinman sa bahay mo.
lessons-stop-right = Patay ka, kaya tumira ang kalaban hanggang mamatay rin. Saka babalik sa iyo ang tira.
lessons-capture-ask = Kapag namatay ka sa sarili mong hanay, makakain mo ang mga sigay sa katapat. Kainin ang mga may bilog.
lessons-capture-right = Kain! Mapupunta sa ulo mo ang mga iyon at ang huli mong sigay, at tapos ang tira mo.
lessons-capture-tip = Dapat mahulog ang huli sa bakante mong bahay, katapat ng puno.
lessons-bigger-ask = Dalawa ang paraan para makakain dito. Hanapin ang mas marami.
lessons-bigger-right = Siyam na sigay! Ingat: kaya rin iyang gawin ng kalaban sa mga puno mong bahay.
lessons-bigger-tip = Hanapin ang pinakapunong bahay ng kalaban, at bumilang pabalik mula sa katapat.
lessons-together-ask = Sa simula ng laro, sabay na naghuhulog ang dalawa. Pumili ng bahay; hindi ito makikita ng kalaban.
lessons-together-right = Nauna kang namatay at hinintay mo ang kalaban. Salitan na mula rito, at ikaw ang mauuna.
lessons-end-ask = Tapos ang yugto kapag ubos ang isang hanay. Itira ang huli mong sigay, at panooring punuin ulit ang mga bahay, tigpito.
lessons-end-right = Panalo ka sa yugto, 58 laban sa 40. Limang bahay lang ang napuno ng kalaban, kaya sunog ang dalawa.
lessons-burnt-ask = Hindi kasali sa yugto ang mga sunog na bahay. Pumili ng bahay, at panooring laktawan ang mga iyon.
lessons-burnt-right = Iyan na ang buong laro! Kung mas marami ang sigay mo matapos ang huling yugto, panalo ka.

puzzles-title = Palaisipan { $n }
puzzles-grades-1 = Pagbilang
puzzles-grades-2 = Madali
puzzles-grades-3 = Katamtaman
puzzles-grades-4 = Mahirap
puzzles-grades-5 = Bihasa
puzzles-home = Pumasok sa ulo sa isang pili.
puzzles-capture = Kainin ang pinakamarami sa isang pili: { SEEDS($n) }.
puzzles-take = Magpasok ng { SEEDS($n) } sa ulo sa tirang ito. Kapag sa ulo natapos, pipili ka ulit.
puzzles-win = Iisang bahay lang ang siguradong panalo sa yugtong ito. Alin?
puzzles-soFar = { $got } na sa { SEEDS($n) }.
puzzles-solved = Nalutas!
puzzles-took = { SEEDS($n) } ang naipasok mo sa ulo.
puzzles-short = Natapos ang tira mo nang { $got } lang sa { SEEDS($n) }.
puzzles-wins = Ituloy nang tama, at hindi ka mapipigilang manalo ng kalaban.
puzzles-loses = Matapos ang piling iyon, mapipigilan ka ng kalaban na manalo.
puzzles-mirrored = Baligtad ang tabla, gaya ng sa salamin.
puzzles-hinted = Gumamit ka ng payo.
puzzles-unrated = Nasubukan mo na ito, kaya hindi magbabago ang rating mo.
puzzles-rating = Rating mo
puzzles-ratingNow = { $n } na ang rating mo.
puzzles-rated = { $n } ang rating ng palaisipang ito.
puzzles-forHer = Isa na ayon sa antas ko
puzzles-inOrder = Sunod-sunod na palaisipan
puzzles-notKept = Wala pa sa device na ito ang palaisipang iyon.
puzzles-aboutRating = Unang subok lang na walang payo ang nagtataas ng rating mo. Ang ? ay tanda na hindi pa ito tiyak.

review-first = Sa simula
review-back = Umatras
review-play = Panoorin
review-forward = Sumulong
review-last = Sa dulo
review-position = Puwesto sa yugto
review-moves = Mga tira
review-more = Iba pa
review-start = Simula ng yugto { $round }.
review-choice = { NAMES($who) }, bahay { $hole }
review-empty = Wala pang tumitira. Sa Iba pa, puwede kang mag-ayos ng posisyon o magbukas ng file.
review-watching = Para sumubok ng ibang bahay, piliin ang Iba pa, saka Maglaro mula rito.
review-judging = Kinukuwenta kung sino ang lamang…
review-proved = Napatunayan: panalo { ANG($who) } kung tama ang laro.
review-provedDraw = Napatunayan: tabla kung tama ang laro.
review-guess = Tantiya: lamang { ANG($who) } nang mga { $n }.
review-guessDraw = Tantiya: patas.
review-threw =
    Nasayang ang tiyak na { $lost ->
        [win] panalo
       *[other] tabla
    }; bahay { $hole } sana.
review-mayHaveThrown = Malamang mali; mukhang mas mainam ang bahay { $hole }.
review-better = Mas mainam
review-lineStarts = Sa halip: { $move }. Sumulong para makita.
review-inLine = Mas mainam:
review-leaveLine = Balik sa laro
review-turning = Kung saan bumaligtad
review-noTurning = Walang nakitang tira na sumayang sa yugtong ito.
review-mistake = sumayang sa yugto
review-lostMatch = sumayang sa laban
review-doubt = malamang mali
review-legend-lines = Mga linya: laman ng ulo.
review-legend-bars = Mga bar: sino ang lamang.
review-legend-proved = napatunayan
review-legend-guess = tantiya
review-analyse = Suriin ang posisyong ito
review-playOn = Maglaro mula rito
review-save = I-save bilang file
review-open = Magbukas ng file
review-emptyFile = Walang laman ang file na iyan.
review-unreadable = Hindi mabasa ang file na iyan.

setUp-title = Mag-ayos ng posisyon
setUp-rest = Sa ulo ng Hilaga ang matitira sa { SEEDS($all) }.
setUp-tooMany = Sobra nang { SEEDS($n) }.
setUp-chooser = Sino ang titira
setUp-both = Pareho
setUp-show = Ayusin

story-title = Bangkang puno ng sigay
story-junk-picture = Isang naglalayag na junk, na may hanay ng butas sa katawan
story-junk-text = Munting barko ang sungkaan: pitong bahay sa bawat gilid, at isang ulo sa bawat dulo. May mga inukit na hugis dragon o ibon. Sa mga Malay, buto ng sampalok ang dating karga nito; ngayon ay madalas holen.
story-name-title = Ang pangalan
story-name-text = Walang nakatitiyak. Sinabi ni Haji Othman, isang guro sa Province Wellesley, kay M. Hellier na ang pangalang Malay na congkak ay mula sa *jong*, isang uri ng barko. Ayon sa ibang tradisyon, mula ito sa *congak*, pagkukuwenta sa isip, na siyang ginagawa ng mahusay na manlalaro.
story-court-title = Laro ng kababaihan sa palasyo
story-court-picture = Dalawang babaeng nakaupo sa banig at naglalaro ng sungka
story-court-text = Ayon kay Haji Othman, laro ito ng kababaihan, na unang nilaro sa mga palasyo ng mga rahang Malay. Ipinadala ni Hellier ang sungkaan sa Raffles Museum sa Singapore, at inilathala ang mga tuntunin noong 1907.
story-words-title = Ang mga salitang Malay
story-words-text = Sa tala ni Hellier, ang sungkaan ay munting daigdig ng mga nayon, tahanan at balon.
story-words-meanings-kampung = Ang nayon: ang hanay ng mga bahay mo.
story-words-meanings-naik_rumah = Pag-akyat sa tahanan: sa ulo mo nahulog ang huling sigay.
story-words-meanings-mati = Patay: sa bahay na walang laman nahulog ang huli, kaya maghihintay ka.
story-words-meanings-mati_bela = Pagkain habang namamatay. Isinalin ito ni Hellier, nang may alinlangan, na sakripisyo.
story-words-meanings-tembak = Pagbaril: ang tawag ngayon sa pagkain.
story-words-meanings-kalah_sa_papan = Talo sa isang yugto: naubos ang hanay mo.
story-words-meanings-telaga_buruk = Sirang balon: bahay na sunog dahil hindi mo mapuno.
story-words-meanings-mati_kena_abu = Lubos na talo: wala ka nang sigay.
story-sisters-title = Mga kapatid na laro
story-sisters-text = Congkak ito sa Malaysia, congklak sa Indonesia at dakon sa Java. Kabilang silang lahat, pati ang sungka, sa pamilyang mancala, na nilalaro sa buong Aprika at Asya.
story-sisters-route = Hindi pa tiyak kung paano ito nakarating sa Timog-silangang Asya; ayon sa tradisyon, dala ito ng mga mangangalakal na dumaan sa Malacca. Madalas sabihing mula ito sa sinaunang Ehipto, ngunit pinagtatalunan iyon ng mga historyador.
story-source = Sanggunian:

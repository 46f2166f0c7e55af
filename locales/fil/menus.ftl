### Model-translated.

newGame-whom = Sino ang kalaro
newGame-company-computer = Kompyuter
newGame-company-beside = Katabi ko
newGame-company-far = Sa malayo
newGame-matches = sumasabay
newGame-beaten = Natalo na:
newGame-kind = Uri ng laro
newGame-kinds-classic = Klasiko
newGame-kinds-race = Unahan
newGame-about-classic = dahan-dahan
newGame-about-race = pabilisan
newGame-about-pair = pantay ang simula
newGame-change = Baguhin
newGame-more = Bawat tuntunin
newGame-ownRules = sariling tuntunin
newGame-size = { $n } bahay
newGame-side =
    { $side ->
        [S] Ikaw
       *[N] Kalaro mo
    }
newGame-opponent = Kalaban
newGame-two = Dalawang manlalaro
newGame-levels-auto = Awto: sumasabay sa iyo
newGame-levels-1 = 1 Banayad
newGame-levels-2 = 2 Madali
newGame-levels-3 = 3 Katamtaman
newGame-levels-4 = 4 Malakas
newGame-levels-5 = 5 Bihasa
newGame-rules = Tuntunin
newGame-presets-congkak = Karaniwang larong Malay. Sabay ang simula; kasama sa kain ang huling sigay.
newGame-presets-jongkak = Ayon sa tala noong 1907. Simula sa bahay 1; naiiwan ang huling sigay.
newGame-presets-malaysia = Pampaligsahan: dumaan muna sa sariling ulo bago makakain.
newGame-presets-sungka = Mula sa Pilipinas. Tuloy ang yugto hanggang maubos ang dalawang hanay.
newGame-presets-congklak = Mula sa Indonesia. Salitan mula simula; dumaan sa ulo bago kumain.
newGame-presets-dakon = Mula sa Java. Salitan at pabaligtad ang ikot hanggang maubos ang dalawang hanay.
newGame-length = Haba
newGame-lengths-one = Isang yugto
newGame-lengths-three = Tatlong yugto
newGame-lengths-best = Dalawa sa tatlo, walang sunog
newGame-lengths-last = Tradisyonal: hanggang sa huling bahay
newGame-long = Maaaring napakatagal nito: daan-daang yugto kung magkasinggaling.
newGame-custom = Laki ng sungkaan at sariling tuntunin
newGame-holes = Bahay bawat hanay
newGame-seeds = Sigay bawat bahay
newGame-name =
    { $side ->
        [S] Pangalan mo
       *[N] Pangalan ng kalaro
    }
newGame-named =
    Opsyonal, hanggang { $most } { $most ->
        [one] titik
       *[other] na titik
    }. Kapag dalawa ang pangalan, itinatala rito ang mga panalo.
newGame-tooLong =
    Hanggang { $most } { $most ->
        [one] titik
       *[other] na titik
    } lang ang pangalan.
newGame-sameName = Magkapareho ang dalawang pangalan. Palitan ang isa.
newGame-from = Panimulang ayos
newGame-starts-full = Punong sungkaan
newGame-starts-position = Dating ayos
newGame-starts-fair = Patas na simula
newGame-starts-pair = Patas, palitan
newGame-fair = Isang maikling yugto, mula sa ayos na napatunayang patas.
newGame-pair = Dalawang yugto mula sa patas na ayos, at magpapalit ng puwesto. Pagsasamahin ang sigay.
newGame-outgrown = Para sa ibang laki ng sungkaan ang ayos ng larong ito, kaya puno ang simula ng bago.
newGame-unfit = Hindi malalaro ang ayos na iyon sa mga tuntuning ito. Baguhin ang mga ito, o pumili ng punong sungkaan.
newGame-even = Tabla ito kung tama ang laro. Pumili ng umiilaw na bahay.
newGame-handicap = Partida
newGame-noHandicap = Wala
newGame-handicapped = Kukuha ang panig na iyon ng { SEEDS($n) } sa kabilang ulo bago ang yugto.
newGame-searching = Naghahanap ng patas na simula sa mga tuntuning ito…
newGame-notFound = Walang nahanap na patas na simula sa mga tuntuning ito. Subukan ulit, o pumili ng ibang laki o ng punong sungkaan.
newGame-back = Bumalik
newGame-rounds =
    { $n } { $n ->
        [one] yugto
       *[other] na yugto
    }
newGame-bestOf =
    Paramihan sa { $n } { $n ->
        [one] yugto
       *[other] na yugto
    }, walang sunog
newGame-changed = Kasama ang mga binago mo:
newGame-reset = Alisin ang mga binago
newGame-mikulTurns = Kapag may mikul, salitan mula sa simula.
newGame-values-opening-together = Sabay
newGame-values-opening-first_hole = Sabay, mula sa bahay 1
newGame-values-opening-alternate = Salitan
newGame-values-lastSeed-banked = Kasama ang huling sigay
newGame-values-lastSeed-with_prey = Kasama kung may nakain
newGame-values-lastSeed-stays = Naiiwan ang huling sigay
newGame-values-lap-no = Kahit kailan
newGame-values-lap-yes = Pagkadaan sa ulo
newGame-values-mikul-no = Wala
newGame-values-mikul-yes = Mayroon
newGame-values-roundEnd-either = Ubos ang isang hanay
newGame-values-roundEnd-both = Ubos ang dalawang hanay
newGame-values-roundEnd-mover = Walang sigay ang titira
newGame-values-starter-fewer = Una ang mas kaunti
newGame-values-starter-more = Una ang mas marami
newGame-values-out-holes = Walang mapunong bahay
newGame-values-out-seeds = Wala nang sigay
newGame-start = Simulan

rules-title = Paano maglaro
rules-names-opening = Ang simula
rules-names-lastSeed = Pagkatapos kumain
rules-names-lap = Pagkain
rules-names-mikul = Mikul
rules-names-roundEnd = Katapusan ng yugto
rules-names-starter = Mga susunod na yugto
rules-names-out = Pagkatalo sa laban
rules-opening-together = Sabay magsisimula ang dalawa.
rules-opening-first_hole = Sabay magsisimula, mula sa bahay 1.
rules-opening-alternate = Mauuna ang malapit na panig, saka magsasalitan.
rules-lastSeed-banked = Mapupunta rin sa ulo mo ang huling sigay.
rules-lastSeed-with_prey = Kasama ang huling sigay kung may nakain ka.
rules-lastSeed-stays = Maiiwan ang huling sigay kung saan nahulog.
rules-lap-no = Puwede kang kumain kahit kailan.
rules-lap-yes = Dapat ka munang dumaan sa sarili mong ulo.
rules-mikul-no = Sa sarili mong hanay ka lang makakakain.
rules-mikul-yes = Kapag tumigil ka sa hanay ng kalaban, sa pagitan ng dalawang bahay na pantay ang laman, iyo ang dalawa (mikul).
rules-roundEnd-either = Tapos ang yugto kapag ubos ang isang hanay.
rules-roundEnd-both = Tapos ang yugto kapag ubos ang dalawang hanay.
rules-roundEnd-mover = Tapos ang yugto kapag walang sigay ang panig na pipili.
rules-starter-fewer = Mauuna ang mas kaunti ang sigay.
rules-starter-more = Mauuna ang mas marami ang sigay.
rules-out-holes = Talo ka kapag wala ka nang mapunong bahay.
rules-out-seeds = Talo ka kapag wala ka nang sigay.
rules-aim =
    Bawat panig ay may ulo at hanay ng { $holes } { $holes ->
        [one] bahay
       *[other] na bahay
    }, na may { SEEDS($n) } bawat isa. Mag-ipon ng mas maraming sigay kaysa sa kalaban.
rules-sow = Damputin ang lahat ng sigay sa isa mong bahay. Ihulog nang isa-isa sa mga bahay at sa sarili mong ulo, hindi sa ulo ng kalaban. Tingnan kung saan nahulog ang huli:
rules-home = Sa ulo mo: pumili ulit.
rules-relay = Sa bahay na may laman: damputin lahat at magpatuloy.
rules-stop = Sa bahay na walang laman: patay ka hanggang mamatay ang kalaban.
rules-capture = Kung sa iyo ang bahay na iyon, makakain mo rin ang mga sigay sa katapat.
rules-total = Sa iyo ang mga sigay na natira sa hanay mo.
rules-burn = Pupunuin ng bawat panig ang hanay mula sa sariling sigay. Sunog sa yugtong iyon ang mga bahay na hindi mapuno, at lalaktawan.
rules-noBurn =
    Puno ang sungkaan sa simula ng bawat yugto. Panalo ang mas maraming maipanalo sa { $rounds } { $rounds ->
        [one] yugto
       *[other] na yugto
    }.
rules-pair = May dalawang yugto, bawat isa mula sa itinakdang ayos. Panalo ang mas malaki ang kabuuan.
rules-limit =
    Pagkatapos ng { $rounds } { $rounds ->
        [one] yugto
       *[other] na yugto
    }, panalo ang mas marami ang sigay.

scores-title = Iskor
scores-roundColumn = Yugto
scores-ranOutColumn = Naubusan
scores-none = Wala pang natatapos na yugto.

settings-title = Mga setting
settings-speed = Bilis
settings-speeds-slow = Mabagal
settings-speeds-normal = Karaniwan
settings-speeds-fast = Mabilis
settings-speeds-fastest = Napakabilis
settings-speeds-instant = Agad-agad
settings-carving = Ukit
settings-carvings-junk = Barko
settings-carvings-naga = Naga
settings-carvings-bird = Ibon
settings-wood = Kahoy
settings-woods-merbau = Ipil
settings-woods-teak = Tekla
settings-woods-mahogany = Mahogani
settings-counters = Pamato
settings-kinds-marbles = Holen
settings-kinds-tamarind = Buto ng sampalok
settings-kinds-saga = Buto ng saga
settings-kinds-cowries = Sigay
settings-counts = Ipakita ang bilang
settings-preview = Ipakita kung saan mauubos ang dakot
settings-sowing = Ako ang maghuhulog, isa-isa
settings-layout = Magkaharap sa mesa
settings-keys = Mga key na titik at numero
settings-translated = Salin ng modelong AI ang mga wika maliban sa Ingles.

keys-title = Mga key
keys-arrows = Lumipat sa sungkaan; Enter para dumampot
keys-south = Malalapit na bahay, o ang sa iyo laban sa kompyuter
keys-north = Malalayong bahay
keys-rows = Basahin ang malapit o malayong hanay
keys-stores = Basahin ang mga ulo
keys-last = Basahin ang huling tira

share-title = Magbahagi o magbukas
share-record = Tala ng larong ito
share-copyLink = Kopyahin ang link
share-copyRecord = Kopyahin ang tala
share-copied = Nakopya na.
share-notCopied = Hindi pumayag ang browser na kumopya. Nakapili na ang teksto: ikaw na ang kumopya.
share-paste = Mag-paste ng tala o link
share-load = Buksan
share-nothing = Walang mabubuksan. Mag-paste muna ng tala.
share-noGame = Walang laro sa link na iyan. Gamitin ang Kopyahin ang link para makakuha nito.

resign-title = Sumuko
resign-question = Kapag sumuko, panalo ang kalaban.
resign-confirm =
    { $who ->
        [you] Oo, susuko ako
       *[other] Susuko { ANG($who) }
    }

menu-lesson = Mga aralin
menu-puzzle = Mga palaisipan
menu-review = Suriin ang laro
menu-story = Ang kuwento
menu-online = Laro sa malayo
menu-drill = Sanay-bilang
menu-analysis = Pagsusuri

teachers = Para sa guro

doors-puzzles = Mga palaisipan
doors-learn = Matuto
doors-games = Mga laro ko
notes-level = ayon sa antas mo
notes-voyage = walong daungan
notes-ports = { $n } sa 8 daungan
notes-learn = tuntunin, aralin, kuwento
notes-games = balikan, ibahagi, suriin
yourTurn = Tira mo sa { $n } laro

daily-title = Palaisipan ngayong araw
daily-hinted = may payo
daily-streak =
    { $days } { $days ->
        [one] araw
       *[other] na araw
    } na sunod-sunod
daily-keepUp =
    { $days } { $days ->
        [one] araw
       *[other] na araw
    } na sunod-sunod: ituloy
privacy = Privacy
accessibility = Aksesibilidad

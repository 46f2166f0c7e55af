### Model-translated.

title = Laro sa malayo
about = Magpadala ng isang link, at ang magbubukas nito ang kalaban mo. Hindi kailangan ng account.
kept =
    Itinatago ng server ang mga tira hanggang { $days } { $days ->
        [one] araw
       *[other] na araw
    } matapos ang huli, kasama ang mga pangalang ibinigay ng mga manlalaro.
tournament = Sumali sa torneo gamit ang code
name = Pangalan mo (opsiyonal)
aboutName = Ang kalaro mo lang ang makakakita nito. Buburahin ito ng server kasama ng laro.
aboutRace = Walang hintayan sa simula: habang pumipili ang isa, tuloy ang paghulog ng kabilang kamay. Kailangang naroon kayong dalawa.
clock = Oras sa bawat pagpili
noClock = Walang orasan
invite = Mag-imbita
games = Mga laro mo

standings-yours = Ikaw ang titira
standings-theirs = Kalaban ang titira
standings-free = Wala pang sumasali
standings-over = Tapos na
standings-won = Nanalo ka
standings-lost = Natalo ka
standings-drawn = Tabla
standings-expired = Wala na sa server
standings-unknown = Hindi pa natitingnan

invitation-title = Imbitasyon
invitation-faceDown = Ilalatag ang simula kapag nakaupo na kayong dalawa.
invitation-about = Ipadala ang link na ito sa isang tao, o ipa-scan sa kaniya ang code.

watching-title = Link para sa manonood
watching-about = Makakapanood ang sinumang may link na ito, pero hindi makakapaglaro.

send = Ipadala
link = Link
qr = Ang link bilang QR code
thisComputer = Sa kompyuter na ito lang gumagana ang address, gaya ng sa ibang window.
invited = Inaanyayahan kang maglaro. Umupo ka na.
join = Umupo
mySeat = Sa upuan ko
seatFree = Hinihintay na mabuksan ang imbitasyon.
waitingFor =
    Hinihintay pumili { $name ->
        [Timog] ang
        [Hilaga] ang
       *[other] si
    } { $name }.
bothChoosing = Pumipili ang dalawang panig.
youChose = Nakapili ka na.
here =
    Narito { $name ->
        [Timog] ang
        [Hilaga] ang
       *[other] si
    } { $name }.
away =
    Hindi nakakonekta { $name ->
        [Timog] ang
        [Hilaga] ang
       *[other] si
    } { $name }.
lost = Walang koneksiyon. Sinusubukan ulit…
hurry = Wala nang sampung segundo!
greet = Bumati

greetings-hello = Kumusta!
greetings-good_luck = Galingan mo!
greetings-well_played = Ang galing!
greetings-oops = Naku!
greetings-back_soon = Babalik ako.
greetings-thanks = Salamat!
greetings-good_game = Magandang laro!

rematch = Isa pa
review = Suriin
asksRematch =
    Gusto { $name ->
        [Timog] ng
        [Hilaga] ng
       *[other] ni
    } { $name } ng isa pang laro.
youAskedRematch = Nagyaya ka ng isa pang laro.
notKept = Hindi maitatago ng browser na ito ang upuan mo, kaya huwag isara o i-reload ang pahina.
ownInvitation = Sarili mong imbitasyon ito. Ipadala ito sa kaibigan mo.
otherSeat = Upuan din ang kabila
withdraw = Bawiin ang imbitasyon
toRematch = Sa susunod na laro
yourTurn = Ikaw na ang titira sa isang laro sa malayo.
toGame = Pumunta sa laro
unsent = Hindi pa nakakarating ang pinili mo. Nakatabi ito at ipapadala.
notCounted = Hindi nabilang ang huli mong pinili: nagbago na ang laro bago ito dumating.
rewound = Nawala sa server ang mga huling tira. Mula rito magpapatuloy ang laro.
forget = Alisin sa listahan

move-title = Ituloy sa ibang device
move-about = Buksan ang link na ito sa iba mong device o browser, at lilipat doon ang upuan mo. Isang beses lang ito gagana.
move-private = Susi ang link na ito, at para sa iyo lang. Makakakilos bilang ikaw ang sinumang mayroon nito.
move-inChatApp = Nasa loob ng chat app? Piliin ang “Buksan sa browser” habang nakabukas ito.
move-offered = Inililipat ng link na ito ang isang upuan sa browser na ito. Tumuloy lang kung sa iyo ang upuan.
move-accept = Ituloy dito
move-how = Kung upuan mo iyon, buksan ang laro kung saan ka huling naglaro, at piliin ang “Ituloy sa ibang device” sa menu.

errors-seat_moved = Lumipat na sa ibang device o browser ang upuang ito. Puwede kang manood.
errors-withdrawn = Binawi na ang imbitasyong ito. Humingi ng bago.
errors-unreachable = Hindi maabot ang server. Tingnan ang koneksiyon.
errors-unavailable = May aberya ang server. Subukan ulit mamaya.
errors-full = Puno na ang server. Subukan ulit sa ibang oras.
errors-too_many = Napakaraming kahilingan mula sa network na ito. Maghintay ng isang minuto.
errors-no_game = Walang ganiyang laro. Maaaring lumipas na ito, o mali ang link.
errors-seat_taken = May iba nang nakaupo roon. Puwede kang manood.
errors-wrong_invite = Hindi para sa larong ito ang imbitasyon. Hingin ulit ang link.
errors-wrong_secret = Wala sa device na ito ang upuang iyon. Puwede kang manood.
errors-bad_name = Mag-type ng pangalang may 1 hanggang 100 karakter.
errors-bad_link = Hindi buo ang link ng laro. Hingin ito ulit.
errors-no_server = Walang server ang kopyang ito ng laro, kaya hindi makakapaglaro sa malayo.
errors-called_off = Kinansela: may isang hindi nagsimula. Hindi ito bibilangin.
errors-outside_classroom = Mga device lang sa network ng klaseng ito ang puwedeng magkalaro rito.
errors-refused = Tinanggihan iyon ng server.

friend-waitingFor = Hinihintay pumili ang kalaro mo.
friend-here = Narito ang kalaro mo.
friend-away = Hindi nakakonekta ang kalaro mo.
friend-asksRematch = Gusto ng kalaro mo ng isa pang laro.

anybody-title = Kahit sino
anybody-about = Patas at palitan, 30 segundo bawat pili, gawa-gawang pangalan.
anybody-orInvite = O mag-imbita ng kaibigan
anybody-looking = Naghahanap ng taong makakalaro…
anybody-long = Wala pang ibang tao. Naghahanap pa rin…
anybody-computer = Kompyuter muna ang kalaro mo.
anybody-meanwhile = Puwede mo munang kalaruin ang kompyuter.
anybody-nobody = Walang dumating. Subukan mamaya, o mag-imbita ng kaibigan.
anybody-found = May nahanap nang tao! Nakatabi ang sarili mong laro.
anybody-youAre = Ikaw si { $name }.
anybody-another = Ibang kalaro
anybody-callOff = Kanselahin ang laro

alias-name = { $colour } { $thing }
alias-colours-golden = Gintong
alias-colours-silver = Pilak na
alias-colours-blue = Bughaw na
alias-colours-emerald = Esmeraldang
alias-things-bamboo = Kawayan
alias-things-boat = Bangka
alias-things-cloud = Ulap
alias-things-drum = Tambol
alias-things-leaf = Dahon
alias-things-lantern = Parol
alias-things-pearl = Perlas
alias-things-star = Bituin

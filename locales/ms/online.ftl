### Model-translated.

title = Main jarak jauh
about = Hantar satu pautan, dan sesiapa yang membukanya menjadi lawan anda. Tiada akaun diperlukan.
kept = Pelayan menyimpan langkah permainan hingga { $days } hari selepas langkah terakhir, bersama nama yang diberikan oleh pemainnya.
tournament = Sertai kejohanan dengan kod
name = Nama anda (pilihan)
aboutName = Hanya pemain yang seorang lagi melihatnya. Pelayan memadamkannya bersama permainan.
aboutRace = Pada permulaan, tiada yang menunggu: semasa seorang memilih, tangan yang lain terus berjalan. Kedua-dua pemain perlu hadir.
clock = Masa bagi setiap pilihan
noClock = Tiada jam
invite = Jemput
games = Permainan anda

standings-yours = Giliran anda
standings-theirs = Giliran lawan
standings-free = Belum ada yang menyertai
standings-over = Tamat
standings-won = Anda menang
standings-lost = Anda kalah
standings-drawn = Seri
standings-expired = Tiada lagi di pelayan
standings-unknown = Belum disemak

invitation-title = Jemputan
invitation-faceDown = Susunan mula dibuka apabila kedua-dua pemain sudah duduk.
invitation-about = Hantar pautan ini kepada seorang, atau biar dia imbas kodnya.

watching-title = Pautan untuk penonton
watching-about = Sesiapa yang ada pautan ini boleh menonton, tetapi tidak boleh bermain.

send = Hantar
link = Pautan
qr = Pautan sebagai kod QR
thisComputer = Alamat ini hanya berfungsi pada komputer ini, misalnya dalam tetingkap lain.
invited = Anda dijemput bermain. Sila ambil tempat.
join = Ambil tempat
mySeat = Ke tempat saya
seatFree = Menunggu jemputan dibuka.
waitingFor = Menunggu { $name } memilih.
bothChoosing = Kedua-dua pihak sedang memilih.
youChose = Anda sudah memilih.
here = { $name } ada di sini.
away = { $name } tidak bersambung.
lost = Tiada sambungan. Mencuba lagi…
hurry = Kurang daripada sepuluh saat lagi!
greet = Sapa

greetings-hello = Helo!
greetings-good_luck = Semoga berjaya!
greetings-well_played = Langkah yang bagus!
greetings-oops = Alamak!
greetings-back_soon = Sekejap, ya.
greetings-thanks = Terima kasih!
greetings-good_game = Seronok bermain!

rematch = Lawan lagi
review = Ulas
asksRematch = { $name } mahu berlawan lagi.
youAskedRematch = Anda sudah mengajak berlawan lagi.
notKept = Pelayar ini tidak dapat menyimpan tempat anda, jadi jangan tutup atau muat semula halaman ini.
ownInvitation = Ini jemputan anda sendiri. Hantarkannya kepada kawan anda.
otherSeat = Ambil tempat lawan juga
withdraw = Tarik balik jemputan
toRematch = Ke perlawanan semula
yourTurn = Giliran anda dalam permainan jarak jauh.
toGame = Ke permainan
unsent = Pilihan anda belum sampai. Ia disimpan, dan akan dihantar.
notCounted = Pilihan terakhir anda tidak dikira: permainan sudah berubah sebelum ia sampai.
rewound = Pelayan kehilangan langkah-langkah terkini. Permainan diteruskan dari sini.
forget = Buang daripada senarai

move-title = Sambung di peranti lain
move-about = Buka pautan ini di peranti atau pelayar anda yang lain, dan tempat anda berpindah ke sana. Ia berfungsi sekali sahaja.
move-private = Pautan ini ialah kunci, untuk anda seorang sahaja. Sesiapa yang memilikinya boleh bertindak sebagai anda.
move-inChatApp = Dalam aplikasi sembang? Pilih “Buka dalam pelayar” semasa ini dipaparkan.
move-offered = Pautan ini memindahkan satu tempat ke pelayar ini. Teruskan hanya jika tempat itu milik anda.
move-accept = Sambung di sini
move-how = Jika itu tempat anda, buka permainan di tempat anda terakhir bermain, dan pilih “Sambung di peranti lain” dalam menunya.

errors-seat_moved = Tempat ini sudah berpindah ke peranti atau pelayar lain. Anda boleh menonton.
errors-withdrawn = Jemputan ini sudah ditarik balik. Minta yang baharu.
errors-unreachable = Pelayan tidak dapat dihubungi. Semak sambungan.
errors-unavailable = Pelayan sedang bermasalah. Cuba sebentar lagi.
errors-full = Pelayan sudah penuh. Cuba kemudian.
errors-too_many = Terlalu banyak permintaan dari rangkaian ini. Tunggu seminit.
errors-no_game = Permainan itu tiada. Mungkin sudah luput, atau pautannya tersalah taip.
errors-seat_taken = Tempat itu sudah diambil orang. Anda boleh menonton.
errors-wrong_invite = Jemputan itu bukan untuk permainan ini. Minta pautannya sekali lagi.
errors-wrong_secret = Peranti ini tidak memegang tempat itu. Anda boleh menonton.
errors-bad_name = Taip nama sepanjang 1 hingga 100 aksara.
errors-bad_link = Pautan permainan itu tidak lengkap. Minta sekali lagi.
errors-no_server = Salinan permainan ini tiada pelayan, jadi tidak boleh main jarak jauh.
errors-called_off = Dibatalkan: salah seorang tidak bermula. Ia tidak dikira.
errors-outside_classroom = Hanya peranti dalam rangkaian kelas ini boleh bertemu di sini.
errors-refused = Pelayan menolaknya.

friend-waitingFor = Menunggu kawan anda memilih.
friend-here = Kawan anda ada di sini.
friend-away = Kawan anda tidak bersambung.
friend-asksRematch = Kawan anda mahu berlawan lagi.

anybody-title = Sesiapa sahaja
anybody-about = Adil dan bertukar, 30 saat setiap pilihan, nama rekaan.
anybody-orInvite = Atau jemput kawan
anybody-looking = Mencari orang untuk dilawan…
anybody-long = Belum ada orang lain. Masih mencari…
anybody-computer = Sementara itu anda melawan komputer.
anybody-meanwhile = Sementara itu anda boleh melawan komputer.
anybody-nobody = Tiada siapa datang. Cuba nanti, atau jemput kawan.
anybody-found = Lawan sudah ditemui! Permainan anda sendiri disimpan.
anybody-youAre = Anda ialah { $name }.
anybody-another = Lawan lain
anybody-callOff = Batalkan permainan

alias-name = { $thing } { $colour }
alias-colours-golden = Emas
alias-colours-silver = Perak
alias-colours-blue = Biru
alias-colours-emerald = Zamrud
alias-things-bamboo = Buluh
alias-things-boat = Perahu
alias-things-cloud = Awan
alias-things-drum = Gendang
alias-things-leaf = Daun
alias-things-lantern = Pelita
alias-things-pearl = Mutiara
alias-things-star = Bintang

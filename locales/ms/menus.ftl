### Model-translated.

newGame-whom = Dengan siapa
newGame-company-computer = Komputer
newGame-company-beside = Di sebelah
newGame-company-far = Jarak jauh
newGame-matches = ikut tahap anda
newGame-beaten = Sudah dikalahkan:
newGame-kind = Jenis permainan
newGame-kinds-classic = Klasik
newGame-kinds-race = Lumba
newGame-about-classic = tak perlu gopoh
newGame-about-race = siapa cepat
newGame-about-pair = mula seimbang
newGame-change = Ubah
newGame-more = Peraturan satu demi satu
newGame-ownRules = peraturan sendiri
newGame-size = { $n } lubang
newGame-side =
    { $side ->
        [S] Anda
       *[N] Kawan anda
    }
newGame-opponent = Lawan
newGame-two = Dua pemain
newGame-levels-auto = Auto: ikut tahap anda
newGame-levels-1 = 1 Santai
newGame-levels-2 = 2 Mudah
newGame-levels-3 = 3 Sederhana
newGame-levels-4 = 4 Kuat
newGame-levels-5 = 5 Jaguh
newGame-rules = Peraturan
newGame-presets-congkak = Cara Melayu yang lazim. Mula serentak; buah penembak turut masuk ke rumah.
newGame-presets-jongkak = Seperti dicatat pada 1907. Mula dari lubang 1; buah penembak tinggal.
newGame-presets-malaysia = Gaya pertandingan: mesti melalui rumah sendiri sebelum boleh menembak.
newGame-presets-sungka = Dari Filipina. Pusingan berterusan hingga kedua-dua kampung kosong.
newGame-presets-congklak = Dari Indonesia. Bergilir dari mula; lalui rumah sebelum menembak.
newGame-presets-dakon = Dari Jawa. Bergilir pada papan berlawanan arah hingga kedua-dua kampung kosong.
newGame-length = Tempoh
newGame-lengths-one = Satu pusingan
newGame-lengths-three = Tiga pusingan
newGame-lengths-best = Terbaik daripada tiga, tanpa bakar
newGame-lengths-last = Tradisional: hingga lubang terakhir
newGame-long = Ini boleh jadi sangat lama: ratusan pusingan jika sama kuat.
newGame-custom = Saiz papan dan peraturan sendiri
newGame-holes = Lubang sekampung
newGame-seeds = Buah selubang
newGame-name =
    { $side ->
        [S] Nama anda
       *[N] Nama kawan
    }
newGame-named = Pilihan, hingga { $most } aksara. Dengan dua nama, kemenangan dikira pada peranti ini.
newGame-tooLong = Nama tidak boleh melebihi { $most } aksara.
newGame-sameName = Kedua-dua nama sama. Tukar salah satu.
newGame-from = Kedudukan mula
newGame-starts-full = Papan penuh
newGame-starts-position = Kedudukan sama
newGame-starts-fair = Mula adil
newGame-starts-pair = Adil, bertukar
newGame-fair = Satu pusingan pendek, dari kedudukan yang terbukti seimbang.
newGame-pair = Dua pusingan dari kedudukan seimbang, dengan bertukar tempat. Buah dijumlahkan.
newGame-outgrown = Kedudukan permainan ini untuk saiz papan lain, jadi yang baharu bermula penuh.
newGame-unfit = Kedudukan itu tidak boleh dimain dengan peraturan ini. Tukar peraturan, atau pilih papan penuh.
newGame-even = Jika dimain dengan tepat, ini seri. Pilih lubang bercahaya.
newGame-handicap = Kelebihan awal
newGame-noHandicap = Tiada
newGame-handicapped = Pihak itu mengambil { SEEDS($n) } dari rumah lawan sebelum pusingan.
newGame-searching = Mencari permulaan yang adil dengan peraturan ini…
newGame-notFound = Tiada permulaan adil ditemui dengan peraturan ini. Cuba lagi, atau pilih saiz lain atau papan penuh.
newGame-back = Kembali
newGame-rounds = { $n } pusingan
newGame-bestOf = Terbaik daripada { $n }, tanpa bakar
newGame-changed = Dengan perubahan anda:
newGame-reset = Buang perubahan ini
newGame-mikulTurns = Dengan mikul, pemain bergilir dari mula.
newGame-values-opening-together = Serentak
newGame-values-opening-first_hole = Serentak, dari lubang 1
newGame-values-opening-alternate = Bergilir
newGame-values-lastSeed-banked = Penembak turut masuk
newGame-values-lastSeed-with_prey = Masuk jika ada hasil
newGame-values-lastSeed-stays = Penembak tinggal
newGame-values-lap-no = Bila-bila masa
newGame-values-lap-yes = Selepas melalui rumah
newGame-values-mikul-no = Tidak
newGame-values-mikul-yes = Ya
newGame-values-roundEnd-either = Satu kampung kosong
newGame-values-roundEnd-both = Dua kampung kosong
newGame-values-roundEnd-mover = Tiada buah pada giliran
newGame-values-starter-fewer = Kurang buah mula
newGame-values-starter-more = Lebih buah mula
newGame-values-out-holes = Tiada lubang terisi
newGame-values-out-seeds = Tiada buah lagi
newGame-start = Mula

rules-title = Cara bermain
rules-names-opening = Permulaan
rules-names-lastSeed = Selepas menembak
rules-names-lap = Menembak
rules-names-mikul = Mikul
rules-names-roundEnd = Akhir pusingan
rules-names-starter = Pusingan seterusnya
rules-names-out = Kalah perlawanan
rules-opening-together = Kedua-dua pihak mula serentak.
rules-opening-first_hole = Mula serentak, dari lubang 1.
rules-opening-alternate = Pihak yang dekat mula, kemudian bergilir.
rules-lastSeed-banked = Buah terakhir anda turut masuk ke rumah.
rules-lastSeed-with_prey = Buah terakhir turut masuk jika tembakan berhasil.
rules-lastSeed-stays = Buah terakhir anda tinggal di tempatnya.
rules-lap-no = Anda boleh menembak bila-bila masa.
rules-lap-yes = Anda mesti melalui rumah sendiri dahulu.
rules-mikul-no = Anda menembak di kampung sendiri sahaja.
rules-mikul-yes = Mati di kampung lawan, di antara dua lubang yang sama banyak, mengambil kedua-duanya (mikul).
rules-roundEnd-either = Pusingan tamat apabila satu kampung kosong.
rules-roundEnd-both = Pusingan tamat apabila kedua-dua kampung kosong.
rules-roundEnd-mover = Pusingan tamat apabila pihak yang perlu memilih kehabisan buah.
rules-starter-fewer = Pihak yang kurang buah mula dahulu.
rules-starter-more = Pihak yang lebih buah mula dahulu.
rules-out-holes = Anda kalah apabila satu lubang pun tidak dapat diisi.
rules-out-seeds = Anda kalah apabila tiada buah lagi.
rules-aim = Setiap pihak ada sebuah rumah dan sebuah kampung dengan { $holes } lubang, setiap satu berisi { SEEDS($n) }. Kumpul lebih banyak buah daripada lawan.
rules-sow = Ambil semua buah dari satu lubang anda. Jatuhkan sebiji demi sebiji di sepanjang kampung dan di rumah sendiri, bukan di rumah lawan. Kemudian lihat di mana buah terakhir jatuh:
rules-home = Di rumah anda: pilih lagi (naik rumah).
rules-relay = Di lubang berisi: ambil semuanya dan terus berjalan.
rules-stop = Di lubang kosong: anda mati, dan menunggu hingga lawan mati.
rules-capture = Jika lubang itu milik anda, anda juga menembak buah di lubang yang bertentangan.
rules-total = Buah yang tinggal di kampung anda dikira untuk anda.
rules-burn = Setiap pihak mengisi semula kampung dengan buahnya sendiri. Lubang yang tidak terisi terbakar untuk pusingan itu, dan dilangkau.
rules-noBurn = Setiap pusingan bermula dengan papan penuh. Yang menang lebih banyak daripada { $rounds } pusingan memenangi perlawanan.
rules-pair = Ada dua pusingan, setiap satu dari kedudukan yang ditetapkan. Jumlah buah yang lebih besar menang.
rules-limit = Selepas { $rounds } pusingan, pihak yang lebih banyak buah menang.

scores-title = Markah
scores-roundColumn = Pusingan
scores-ranOutColumn = Habis buah
scores-none = Belum ada pusingan yang tamat.

settings-title = Tetapan
settings-speed = Kelajuan
settings-speeds-slow = Perlahan
settings-speeds-normal = Biasa
settings-speeds-fast = Laju
settings-speeds-fastest = Sangat laju
settings-speeds-instant = Serta-merta
settings-carving = Ukiran
settings-carvings-junk = Jong
settings-carvings-naga = Naga
settings-carvings-bird = Burung
settings-wood = Kayu
settings-woods-merbau = Merbau
settings-woods-teak = Jati
settings-woods-mahogany = Mahogani
settings-counters = Buah
settings-kinds-marbles = Guli kaca
settings-kinds-tamarind = Biji asam jawa
settings-kinds-saga = Biji saga
settings-kinds-cowries = Kulit siput
settings-counts = Tunjukkan bilangan buah
settings-preview = Tunjukkan di mana genggaman akan habis
settings-sowing = Jatuhkan sendiri, sebiji demi sebiji
settings-layout = Bersemuka, di seberang meja
settings-keys = Kekunci huruf dan nombor
settings-translated = Bahasa selain Inggeris diterjemah oleh model AI.

keys-title = Kekunci
keys-arrows = Bergerak di papan; Enter mengambil buah
keys-south = Lubang yang dekat, atau lubang anda apabila melawan komputer
keys-north = Lubang yang jauh
keys-rows = Baca kampung yang dekat atau yang jauh
keys-stores = Baca isi rumah
keys-last = Baca langkah terakhir

share-title = Kongsi atau muatkan
share-record = Rekod permainan ini
share-copyLink = Salin pautan
share-copyRecord = Salin rekod
share-copied = Disalin.
share-notCopied = Pelayar tidak membenarkan penyalinan. Teks sudah dipilih: salinlah sendiri.
share-paste = Tampal rekod atau pautan
share-load = Muatkan
share-nothing = Tiada apa-apa untuk dimuatkan. Tampal rekod dahulu.
share-noGame = Pautan itu tidak mengandungi permainan. Gunakan Salin pautan untuk mendapatkannya.

resign-title = Mengaku kalah
resign-question = Jika mengaku kalah, lawan memenangi perlawanan.
resign-confirm =
    { $who ->
        [you] Ya, mengaku kalah
       *[other] { NAMES($who) } mengaku kalah
    }

menu-lesson = Pelajaran
menu-puzzle = Teka-teki
menu-review = Ulas permainan
menu-story = Kisah congkak
menu-online = Main jarak jauh
menu-drill = Latihan congak
menu-analysis = Papan analisis

teachers = Untuk guru

doors-puzzles = Teka-teki
doors-learn = Belajar
doors-games = Permainan saya
notes-level = mengikut tahap anda
notes-voyage = lapan pelabuhan
notes-ports = { $n } daripada 8 pelabuhan
notes-learn = peraturan, pelajaran, kisah
notes-games = semak, kongsi, analisis
yourTurn = Giliran anda dalam { $n } permainan

daily-title = Teka-teki hari ini
daily-hinted = dengan petunjuk
daily-streak = { $days } hari berturut-turut
daily-keepUp = { $days } hari berturut-turut: teruskan
privacy = Privasi
accessibility = Kebolehcapaian

### Model-translated.

newGame-whom = Dengan siapa
newGame-company-computer = Komputer
newGame-company-beside = Di sampingku
newGame-company-far = Jarak jauh
newGame-matches = mengikutimu
newGame-beaten = Sudah dikalahkan:
newGame-kind = Jenis permainan
newGame-kinds-classic = Klasik
newGame-kinds-race = Balapan
newGame-about-classic = santai saja
newGame-about-race = siapa cepat
newGame-about-pair = awal seimbang
newGame-change = Ubah
newGame-more = Aturan satu per satu
newGame-ownRules = aturan sendiri
newGame-size = { $n } lubang
newGame-side =
    { $side ->
        [S] Kamu
       *[N] Temanmu
    }
newGame-opponent = Lawan
newGame-two = Dua pemain
newGame-levels-auto = Otomatis: mengikutimu
newGame-levels-1 = 1 Santai
newGame-levels-2 = 2 Mudah
newGame-levels-3 = 3 Sedang
newGame-levels-4 = 4 Kuat
newGame-levels-5 = 5 Jagoan
newGame-rules = Aturan
newGame-presets-congkak = Cara Melayu yang umum. Mulai bersamaan; biji penembak ikut masuk lumbung.
newGame-presets-jongkak = Seperti dicatat pada 1907. Mulai dari lubang 1; biji penembak tetap tinggal.
newGame-presets-malaysia = Gaya turnamen: harus melewati lumbung sendiri sebelum boleh nembak.
newGame-presets-sungka = Dari Filipina. Ronde berlanjut sampai kedua baris kosong.
newGame-presets-congklak = Dari Indonesia. Bergiliran sejak awal; lewati lumbung sebelum nembak.
newGame-presets-dakon = Dari Jawa. Bergiliran di papan berlawanan arah sampai kedua baris kosong.
newGame-length = Lama main
newGame-lengths-one = Satu ronde
newGame-lengths-three = Tiga ronde
newGame-lengths-best = Terbaik dari tiga, tanpa hangus
newGame-lengths-last = Tradisional: sampai lubang terakhir
newGame-long = Ini bisa sangat lama: ratusan ronde jika sama kuat.
newGame-custom = Ukuran papan dan aturan sendiri
newGame-holes = Lubang per baris
newGame-seeds = Biji per lubang
newGame-name =
    { $side ->
        [S] Namamu
       *[N] Nama temanmu
    }
newGame-named = Boleh kosong, hingga { $most } karakter. Dengan dua nama, kemenangan dicatat di perangkat ini.
newGame-tooLong = Nama paling banyak { $most } karakter.
newGame-sameName = Kedua nama sama. Ganti salah satunya.
newGame-from = Posisi awal
newGame-starts-full = Papan penuh
newGame-starts-position = Posisi yang sama
newGame-starts-fair = Awal adil
newGame-starts-pair = Adil, bertukar
newGame-fair = Satu ronde singkat, dari posisi yang terbukti seimbang.
newGame-pair = Dua ronde dari posisi seimbang, dengan bertukar tempat. Bijinya dijumlahkan.
newGame-outgrown = Posisi permainan ini untuk ukuran papan lain, jadi yang baru dimulai penuh.
newGame-unfit = Posisi itu tidak bisa dimainkan dengan aturan ini. Ubah aturannya, atau pilih papan penuh.
newGame-even = Jika dimainkan dengan tepat, ini seri. Pilih lubang menyala.
newGame-handicap = Voor
newGame-noHandicap = Tidak ada
newGame-handicapped = Pihak itu mengambil { SEEDS($n) } dari lumbung lawan sebelum ronde.
newGame-searching = Mencari awal yang adil dengan aturan ini…
newGame-notFound = Awal yang adil tidak ditemukan dengan aturan ini. Coba lagi, atau pilih ukuran lain atau papan penuh.
newGame-back = Kembali
newGame-rounds = { $n } ronde
newGame-bestOf = Terbaik dari { $n }, tanpa hangus
newGame-changed = Dengan perubahanmu:
newGame-reset = Buang perubahan ini
newGame-mikulTurns = Dengan mikul, pemain bergiliran sejak awal.
newGame-values-opening-together = Bersamaan
newGame-values-opening-first_hole = Bersama, dari lubang 1
newGame-values-opening-alternate = Bergiliran
newGame-values-lastSeed-banked = Penembak ikut masuk
newGame-values-lastSeed-with_prey = Masuk jika ada hasil
newGame-values-lastSeed-stays = Penembak tinggal
newGame-values-lap-no = Kapan saja
newGame-values-lap-yes = Setelah lewat lumbung
newGame-values-mikul-no = Tidak
newGame-values-mikul-yes = Ya
newGame-values-roundEnd-either = Satu baris kosong
newGame-values-roundEnd-both = Kedua baris kosong
newGame-values-roundEnd-mover = Tak ada biji saat giliran
newGame-values-starter-fewer = Biji lebih sedikit mulai
newGame-values-starter-more = Biji lebih banyak mulai
newGame-values-out-holes = Tak ada lubang terisi
newGame-values-out-seeds = Tak ada biji lagi
newGame-start = Mulai

rules-title = Cara bermain
rules-names-opening = Awal permainan
rules-names-lastSeed = Setelah nembak
rules-names-lap = Nembak
rules-names-mikul = Mikul
rules-names-roundEnd = Akhir ronde
rules-names-starter = Ronde berikutnya
rules-names-out = Kalah pertandingan
rules-opening-together = Kedua pihak mulai bersamaan.
rules-opening-first_hole = Mulai bersamaan, dari lubang 1.
rules-opening-alternate = Sisi yang dekat mulai, lalu bergiliran.
rules-lastSeed-banked = Biji terakhirmu ikut masuk lumbung.
rules-lastSeed-with_prey = Biji terakhir ikut masuk jika tembakan berhasil.
rules-lastSeed-stays = Biji terakhirmu tetap di tempatnya.
rules-lap-no = Kamu boleh nembak kapan saja.
rules-lap-yes = Kamu harus melewati lumbungmu dulu.
rules-mikul-no = Kamu hanya nembak di barismu sendiri.
rules-mikul-yes = Mati di baris lawan, di antara dua lubang yang sama isinya, mengambil keduanya (mikul).
rules-roundEnd-either = Ronde selesai saat salah satu baris kosong.
rules-roundEnd-both = Ronde selesai saat kedua baris kosong.
rules-roundEnd-mover = Ronde selesai saat pihak yang harus memilih kehabisan biji.
rules-starter-fewer = Yang bijinya lebih sedikit mulai.
rules-starter-more = Yang bijinya lebih banyak mulai.
rules-out-holes = Kamu kalah jika satu lubang pun tak bisa diisi.
rules-out-seeds = Kamu kalah jika bijimu habis.
rules-aim = Tiap pihak punya satu lumbung dan sebaris { $holes } lubang, masing-masing berisi { SEEDS($n) }. Kumpulkan biji lebih banyak daripada lawan.
rules-sow = Ambil semua biji dari salah satu lubangmu. Jatuhkan satu per satu di sepanjang baris dan di lumbungmu, bukan di lumbung lawan. Lalu lihat di mana biji terakhir jatuh:
rules-home = Di lumbungmu: pilih lagi.
rules-relay = Di lubang berisi: ambil semuanya dan terus berjalan.
rules-stop = Di lubang kosong: kamu mati, dan menunggu sampai lawan mati.
rules-capture = Jika lubang itu milikmu, kamu juga nembak biji di seberangnya.
rules-total = Biji yang tersisa di barismu dihitung untukmu.
rules-burn = Tiap pihak mengisi lagi barisnya dengan bijinya sendiri. Lubang yang tak terisi hangus selama ronde itu, dan dilewati.
rules-noBurn = Setiap ronde dimulai dengan papan penuh. Yang lebih sering menang dalam { $rounds } ronde memenangi pertandingan.
rules-pair = Ada dua ronde, masing-masing dari posisi yang ditentukan. Jumlah biji yang lebih besar menang.
rules-limit = Setelah { $rounds } ronde, yang bijinya lebih banyak menang.

scores-title = Skor
scores-roundColumn = Ronde
scores-ranOutColumn = Kehabisan
scores-none = Belum ada ronde yang selesai.

settings-title = Pengaturan
settings-speed = Kecepatan
settings-speeds-slow = Lambat
settings-speeds-normal = Biasa
settings-speeds-fast = Cepat
settings-speeds-fastest = Sangat cepat
settings-speeds-instant = Seketika
settings-carving = Ukiran
settings-carvings-junk = Jung
settings-carvings-naga = Naga
settings-carvings-bird = Burung
settings-wood = Kayu
settings-woods-merbau = Merbau
settings-woods-teak = Jati
settings-woods-mahogany = Mahoni
settings-counters = Biji
settings-kinds-marbles = Kelereng
settings-kinds-tamarind = Biji asam
settings-kinds-saga = Biji saga
settings-kinds-cowries = Kerang kuwuk
settings-counts = Tampilkan jumlah biji
settings-preview = Tampilkan di mana genggaman akan habis
settings-sowing = Jatuhkan sendiri, biji demi biji
settings-layout = Berhadapan, di seberang meja
settings-keys = Tombol huruf dan angka
settings-translated = Bahasa selain Inggris diterjemahkan oleh model AI.

keys-title = Tombol
keys-arrows = Bergerak di papan; Enter mengambil biji
keys-south = Lubang yang dekat, atau lubangmu saat melawan komputer
keys-north = Lubang yang jauh
keys-rows = Bacakan baris yang dekat atau yang jauh
keys-stores = Bacakan isi lumbung
keys-last = Bacakan langkah terakhir

share-title = Bagikan atau muat
share-record = Catatan permainan ini
share-copyLink = Salin tautan
share-copyRecord = Salin catatan
share-copied = Tersalin.
share-notCopied = Peramban tidak mengizinkan penyalinan. Teksnya sudah dipilih: salinlah sendiri.
share-paste = Tempel catatan atau tautan
share-load = Muat
share-nothing = Tidak ada yang bisa dimuat. Tempel catatan dulu.
share-noGame = Tautan itu tidak berisi permainan. Pakai Salin tautan untuk mendapatkannya.

resign-title = Menyerah
resign-question = Jika menyerah, lawan memenangi pertandingan.
resign-confirm =
    { $who ->
        [you] Ya, menyerah
       *[other] { NAMES($who) } menyerah
    }

menu-lesson = Pelajaran
menu-puzzle = Teka-teki
menu-review = Ulas permainan
menu-story = Kisah congklak
menu-online = Main jarak jauh
menu-drill = Latihan mencongak
menu-analysis = Papan analisis

teachers = Untuk guru

doors-puzzles = Teka-teki
doors-learn = Belajar
doors-games = Permainanku
notes-level = sesuai tingkatmu
notes-voyage = delapan pelabuhan
notes-ports = { $n } dari 8 pelabuhan
notes-learn = aturan, pelajaran, kisah
notes-games = tinjau, bagikan, analisis
yourTurn = Giliranmu di { $n } permainan

daily-title = Teka-teki hari ini
daily-hinted = dengan petunjuk
daily-streak = { $days } hari berturut-turut
daily-keepUp = { $days } hari berturut-turut: lanjutkan
privacy = Privasi
accessibility = Aksesibilitas

### Model-translated.

coach-next = Lanjut
coach-play = Main
coach-restart = Mulai lagi
coach-done = selesai
coach-marked = Dilingkari: { $places }.
coach-progress = { $done } dari { $all } selesai.
coach-link = Tautan ke sini
coach-home = Itu berakhir di lumbungmu.
coach-stopped =
    Itu mati di lubang kosong { $own ->
        [true] barismu
       *[false] baris lawan
    }.
coach-captured = Itu nembak { SEEDS($n) }.

lessons-titles-sowing = Berjalan
lessons-titles-store = Lumbung
lessons-titles-relay = Menyambung
lessons-titles-stop = Mati
lessons-titles-capture = Nembak
lessons-titles-together = Mulai bersamaan
lessons-titles-rounds = Ronde
lessons-sow-ask = Satu baris milikmu; satunya milik lawan. Pilih lubang yang dilingkari: bijinya dijatuhkan satu per satu, searah jarum jam.
lessons-sow-right = Satu biji jatuh di lubang besar, yaitu lumbungmu. Yang mengumpulkan biji lebih banyak menang.
lessons-home-ask = Jika biji terakhir jatuh di lumbungmu, kamu pilih lagi. Lubang mana yang bijinya pas untuk sampai ke sana?
lessons-home-right = Masuk lumbung! Setelah itu kamu boleh memilih lagi.
lessons-home-tip = Hitung satu biji untuk tiap lubang yang dilewati, dan satu untuk lumbung.
lessons-twice-ask = Sekarang masuk lumbung dua kali berturut-turut. Urutannya penting.
lessons-twice-right = Dua kali! Jika lubang yang dekat dimainkan dulu, lubang satunya tidak berubah.
lessons-twice-tip = Mulailah dari lubang terdekat dengan lumbung, sebelum bijinya bertambah.
lessons-relay-ask = Jika biji terakhir jatuh di lubang berisi, ambil semuanya dan terus berjalan. Pilih lubang yang dilingkari.
lessons-relay-right = Tiga genggam dari satu pilihan! Tanganmu melewati lumbung lawan: lumbung itu tidak pernah diisi.
lessons-relay-tip = Untuk menyambung, biji terakhir harus jatuh di lubang berisi.
lessons-relayHome-ask = Kini tak ada genggaman yang pas masuk lumbung, tetapi sambungan bisa. Mulai dari lubang mana?
lessons-relayHome-right = Ya: genggaman pertama menambah yang kedua, lalu masuk lumbung.
lessons-relayHome-tip = Cari lubang yang kurang satu biji, dan habiskan genggaman di situ.
lessons-stop-ask = Jika biji terakhir jatuh di lubang kosong, kamu berhenti: mati. Pilih lubangmu yang mana saja.
lessons-stop-right = Kamu mati, jadi lawan berjalan sampai mati juga. Lalu giliranmu lagi.
lessons-capture-ask = Jika mati di barismu sendiri, kamu nembak biji di seberangnya. Tembak biji yang dilingkari.
lessons-capture-right = Nembak! Biji itu dan biji terakhirmu masuk lumbung, dan giliranmu selesai.
lessons-capture-tip = Biji terakhir harus jatuh di lubang kosongmu, di seberang sasaran.
lessons-bigger-ask = Ada dua cara nembak di sini. Cari hasil yang lebih besar.
lessons-bigger-right = Sembilan biji! Awas: lawan juga bisa nembak lubangmu yang penuh.
lessons-bigger-tip = Cari lubang lawan yang paling penuh, lalu hitung mundur dari seberangnya.
lessons-together-ask = Permainan dimulai dengan kedua pihak berjalan bersamaan. Pilih lubang; lawan tidak melihat pilihanmu.
lessons-together-right = Kamu mati lebih dulu dan menunggu lawan mati. Setelah ini bergiliran, mulai dari kamu.
lessons-end-ask = Ronde selesai saat satu baris kosong. Jalankan biji terakhirmu, dan lihat lubang diisi lagi, masing-masing tujuh.
lessons-end-right = Kamu menang di ronde ini, 58 lawan 40. Lawan hanya bisa mengisi lima lubang, jadi dua lainnya hangus.
lessons-burnt-ask = Lubang hangus tidak dipakai selama ronde itu. Pilih lubang, dan lihat tanganmu melewatinya.
lessons-burnt-right = Itulah seluruh permainannya! Jika bijimu lebih banyak setelah ronde terakhir, kamu menang.

puzzles-title = Teka-teki { $n }
puzzles-grades-1 = Berhitung
puzzles-grades-2 = Mudah
puzzles-grades-3 = Sedang
puzzles-grades-4 = Sulit
puzzles-grades-5 = Jagoan
puzzles-home = Masuk lumbung dengan satu pilihan.
puzzles-capture = Tembak sebanyak mungkin dengan satu pilihan: { SEEDS($n) }.
puzzles-take = Masukkan { SEEDS($n) } ke lumbung dalam giliran ini. Jika berakhir di lumbung, kamu pilih lagi.
puzzles-win = Hanya satu lubang yang pasti memenangi ronde ini. Yang mana?
puzzles-soFar = Sejauh ini { $got } dari { SEEDS($n) }.
puzzles-solved = Berhasil!
puzzles-took = { SEEDS($n) } masuk ke lumbungmu.
puzzles-short = Giliranmu selesai dengan { $got } dari { SEEDS($n) }.
puzzles-wins = Lanjutkan dengan tepat, dan lawan tak bisa mencegahmu menang.
puzzles-loses = Setelah pilihan itu, lawan bisa mencegahmu menang.
puzzles-mirrored = Papannya dicerminkan.
puzzles-hinted = Kamu memakai petunjuk.
puzzles-unrated = Kamu pernah mencoba yang ini, jadi ratingmu tetap.
puzzles-rating = Ratingmu
puzzles-ratingNow = Ratingmu sekarang { $n }.
puzzles-rated = Rating teka-teki ini { $n }.
puzzles-forHer = Yang sesuai tingkatku
puzzles-inOrder = Teka-teki berurutan
puzzles-notKept = Teka-teki itu belum ada di perangkat ini.
puzzles-aboutRating = Hanya percobaan pertama tanpa petunjuk yang menaikkan ratingmu. Tanda ? berarti ratingnya belum mantap.

review-first = Ke awal
review-back = Mundur
review-play = Putar
review-forward = Maju
review-last = Ke akhir
review-position = Posisi dalam ronde
review-moves = Langkah
review-more = Lainnya
review-start = Awal ronde { $round }.
review-choice = { NAMES($who) }, lubang { $hole }
review-empty = Belum ada langkah. Di Lainnya kamu bisa menyusun posisi atau membuka berkas.
review-watching = Untuk mencoba lubang lain, pilih Lainnya, lalu Main dari sini.
review-judging = Menghitung siapa yang unggul…
review-proved = Terbukti: { NAMES($who) } bisa memaksakan kemenangan.
review-provedDraw = Terbukti: seri jika dimainkan dengan tepat.
review-guess = Perkiraan: { NAMES($who) } unggul sekitar { $n }.
review-guessDraw = Perkiraan: seimbang.
review-threw =
    Terbukti: peluang { $lost ->
        [win] menang
       *[other] seri
    } terbuang. Seharusnya lubang { $hole }.
review-mayHaveThrown = Mungkin keliru; lubang { $hole } tampak lebih baik.
review-better = Jalan lebih baik
review-lineStarts = Gantinya: { $move }. Maju untuk melihatnya.
review-inLine = Jalan lebih baik:
review-leaveLine = Kembali ke ulasan
review-turning = Titik balik
review-noTurning = Tidak ditemukan pilihan yang membuang ronde ini.
review-mistake = membuang ronde
review-lostMatch = membuang pertandingan
review-doubt = mungkin keliru
review-legend-lines = Garis: isi lumbung.
review-legend-bars = Batang: siapa yang unggul.
review-legend-proved = terbukti
review-legend-guess = perkiraan
review-analyse = Analisis posisi ini
review-playOn = Main dari sini
review-save = Simpan sebagai berkas
review-open = Buka berkas
review-emptyFile = Berkas itu kosong.
review-unreadable = Berkas itu tidak bisa dibaca.

setUp-title = Susun posisi
setUp-rest = Lumbung Utara mendapat sisa dari { SEEDS($all) }.
setUp-tooMany = Kelebihan { SEEDS($n) }.
setUp-chooser = Giliran siapa
setUp-both = Keduanya
setUp-show = Susun

story-title = Perahu bermuatan biji
story-junk-picture = Sebuah jung sedang berlayar, dengan sebaris lubang di lambungnya
story-junk-text = Papan congklak adalah kapal kecil: tujuh lubang di tiap sisi, dan satu lumbung di tiap ujung. Ada yang diukir menjadi naga atau burung. Dulu muatannya biji asam; kini sering kelereng.
story-name-title = Namanya
story-name-text = Tak ada yang tahu pasti. Haji Othman, seorang guru di Seberang Perai, berkata kepada M. Hellier bahwa nama Melayunya, congkak, berasal dari *jong*, kapal jung. Tradisi lain mengaitkannya dengan *congak*, berhitung di luar kepala, seperti yang dilakukan pemain yang mahir.
story-court-title = Permainan putri istana
story-court-picture = Dua perempuan duduk di atas tikar, bermain congklak
story-court-text = Menurut Haji Othman, ini permainan kaum perempuan, yang mula-mula dimainkan di istana raja-raja Melayu. Hellier mengirim papannya ke Museum Raffles di Singapura, dan menerbitkan aturannya pada 1907.
story-words-title = Istilah Melayunya
story-words-text = Dalam catatan Hellier, papan ini sebuah dunia kecil dengan kampung, rumah, dan sumur.
story-words-meanings-kampung = Baris lubang milikmu.
story-words-meanings-naik_rumah = Biji terakhirmu masuk lumbung.
story-words-meanings-mati = Biji terakhir jatuh di lubang kosong, dan kamu menunggu.
story-words-meanings-mati_bela = Mati sambil mengambil biji lawan. Hellier, dengan ragu, mengartikannya pengorbanan.
story-words-meanings-tembak = Nembak: istilah sekarang untuk mengambil biji lawan.
story-words-meanings-kalah_sa_papan = Kalah satu papan: barismu kehabisan biji.
story-words-meanings-telaga_buruk = Sumur rusak: lubang yang tak bisa kamu isi lagi.
story-words-meanings-mati_kena_abu = Kalah habis-habisan: tak sebiji pun tersisa.
story-sisters-title = Permainan serumpun
story-sisters-text = Namanya congkak di Malaysia, dakon di Jawa, dan sungka di Filipina. Semuanya termasuk keluarga mancala, yang dimainkan di seluruh Afrika dan Asia.
story-sisters-route = Bagaimana permainan ini sampai ke Asia Tenggara belum dapat dipastikan; menurut tradisi, pedagang membawanya lewat Malaka. Sering disebut berasal dari Mesir kuno, tetapi para sejarawan meragukannya.
story-source = Sumber:

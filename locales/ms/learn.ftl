### Model-translated.

coach-next = Seterusnya
coach-play = Main
coach-restart = Mula semula
coach-done = selesai
coach-marked = Dibulatkan: { $places }.
coach-progress = { $done } daripada { $all } selesai.
coach-link = Pautan ke sini
coach-home = Itu berakhir di rumah anda.
coach-stopped =
    Itu mati di lubang kosong kampung { $own ->
        [true] anda
       *[false] lawan
    }.
coach-captured = Itu menembak { SEEDS($n) }.

lessons-titles-sowing = Berjalan
lessons-titles-store = Naik rumah
lessons-titles-relay = Bersambung
lessons-titles-stop = Mati
lessons-titles-capture = Tembak
lessons-titles-together = Mula serentak
lessons-titles-rounds = Pusingan
lessons-sow-ask = Satu baris kampung anda; satu lagi milik lawan. Pilih lubang yang dibulatkan: buahnya dijatuhkan satu demi satu, ikut arah jam.
lessons-sow-right = Sebiji jatuh ke lubang besar, iaitu rumah anda. Siapa mengumpul lebih banyak buah, dia menang.
lessons-home-ask = Jika buah terakhir jatuh di rumah anda, anda pilih lagi. Lubang mana yang buahnya cukup-cukup untuk sampai?
lessons-home-right = Naik rumah! Selepas itu anda boleh memilih lagi.
lessons-home-tip = Kira sebiji bagi setiap lubang yang dilalui, dan sebiji untuk rumah.
lessons-twice-ask = Sekarang naik rumah dua kali berturut-turut. Urutannya penting.
lessons-twice-right = Dua kali! Jika lubang yang dekat dimain dahulu, lubang yang satu lagi tidak terusik.
lessons-twice-tip = Mulakan dengan lubang paling dekat rumah, sebelum buahnya bertambah.
lessons-relay-ask = Jika buah terakhir jatuh di lubang berisi, ambil semuanya dan terus berjalan. Pilih lubang yang dibulatkan.
lessons-relay-right = Tiga genggam daripada satu pilihan! Tangan anda melangkau rumah lawan: rumah itu tidak pernah diisi.
lessons-relay-tip = Untuk bersambung, buah terakhir mesti jatuh di lubang berisi.
lessons-relayHome-ask = Kini tiada genggaman yang terus naik rumah, tetapi sambungan boleh. Mula dari lubang mana?
lessons-relayHome-right = Ya: genggaman pertama menambah yang kedua, lalu naik rumah.
lessons-relayHome-tip = Cari lubang yang kurang sebiji, dan habiskan genggaman di situ.
lessons-stop-ask = Jika buah terakhir jatuh di lubang kosong, anda berhenti: mati. Pilih mana-mana lubang anda.
lessons-stop-right = Anda mati, jadi lawan berjalan hingga mati juga. Kemudian giliran anda semula.
lessons-capture-ask = Jika mati di kampung sendiri, anda menembak buah di lubang bertentangan. Tembak buah yang dibulatkan.
lessons-capture-right = Tembak! Buah itu dan buah terakhir anda masuk ke rumah, dan giliran anda tamat.
lessons-capture-tip = Buah terakhir mesti jatuh di lubang kosong anda, bertentangan dengan sasaran.
lessons-bigger-ask = Ada dua cara untuk menembak di sini. Cari hasil yang lebih besar.
lessons-bigger-right = Sembilan buah! Awas: lawan juga boleh menembak lubang anda yang penuh.
lessons-bigger-tip = Cari lubang lawan yang paling penuh, dan kira undur dari lubang di hadapannya.
lessons-together-ask = Permainan bermula dengan kedua-dua pihak berjalan serentak. Pilih lubang; lawan tidak nampak pilihan anda.
lessons-together-right = Anda mati dahulu dan menunggu lawan mati. Selepas ini bergilir-gilir, bermula dengan anda.
lessons-end-ask = Pusingan tamat apabila satu kampung kosong. Jalankan buah terakhir anda, dan lihat lubang diisi semula, tujuh setiap satu.
lessons-end-right = Anda menang pusingan ini, 58 lawan 40. Lawan hanya dapat mengisi lima lubang, jadi dua lagi terbakar.
lessons-burnt-ask = Lubang terbakar tidak digunakan sepanjang pusingan. Pilih lubang, dan lihat tangan anda melangkaunya.
lessons-burnt-right = Itulah seluruh permainannya! Jika buah anda lebih banyak selepas pusingan terakhir, anda menang.

puzzles-title = Teka-teki { $n }
puzzles-grades-1 = Mengira
puzzles-grades-2 = Mudah
puzzles-grades-3 = Sederhana
puzzles-grades-4 = Sukar
puzzles-grades-5 = Jaguh
puzzles-home = Naik rumah dengan satu pilihan.
puzzles-capture = Tembak sebanyak mungkin dengan satu pilihan: { SEEDS($n) }.
puzzles-take = Masukkan { SEEDS($n) } ke rumah dalam giliran ini. Jika naik rumah, anda pilih lagi.
puzzles-win = Hanya satu lubang pasti memenangi pusingan ini. Yang mana?
puzzles-soFar = Setakat ini { $got } daripada { SEEDS($n) }.
puzzles-solved = Berjaya!
puzzles-took = { SEEDS($n) } masuk ke rumah anda.
puzzles-short = Giliran anda tamat dengan { $got } daripada { SEEDS($n) }.
puzzles-wins = Teruskan dengan tepat, dan lawan tidak dapat menghalang anda menang.
puzzles-loses = Selepas pilihan itu, lawan boleh menghalang anda menang.
puzzles-mirrored = Papan ini terbalik seperti dalam cermin.
puzzles-hinted = Anda menggunakan petunjuk.
puzzles-unrated = Anda pernah mencuba yang ini, jadi rating anda kekal.
puzzles-rating = Rating anda
puzzles-ratingNow = Rating anda kini { $n }.
puzzles-rated = Rating teka-teki ini { $n }.
puzzles-forHer = Satu mengikut tahap saya
puzzles-inOrder = Teka-teki mengikut urutan
puzzles-notKept = Teka-teki itu belum ada pada peranti ini.
puzzles-aboutRating = Hanya cubaan pertama tanpa petunjuk menaikkan rating anda. Tanda ? bermakna rating itu belum mantap.

review-first = Ke permulaan
review-back = Undur
review-play = Mainkan
review-forward = Maju
review-last = Ke penghujung
review-position = Kedudukan dalam pusingan
review-moves = Langkah
review-more = Lagi
review-start = Permulaan pusingan { $round }.
review-choice = { NAMES($who) }, lubang { $hole }
review-empty = Belum ada langkah. Di bawah Lagi, anda boleh menyusun kedudukan atau membuka fail.
review-watching = Untuk mencuba lubang lain, pilih Lagi, kemudian Main dari sini.
review-judging = Mengira siapa yang mendahului…
review-proved = Terbukti: { NAMES($who) } boleh memaksa kemenangan.
review-provedDraw = Terbukti: seri jika dimain dengan tepat.
review-guess = Anggaran: { NAMES($who) } mendahului kira-kira { $n }.
review-guessDraw = Anggaran: sama kuat.
review-threw =
    Terbukti: peluang { $lost ->
        [win] menang
       *[other] seri
    } terlepas. Patutnya lubang { $hole }.
review-mayHaveThrown = Mungkin silap; lubang { $hole } nampak lebih baik.
review-better = Jalan lebih baik
review-lineStarts = Sebaliknya: { $move }. Maju untuk melihatnya.
review-inLine = Jalan lebih baik:
review-leaveLine = Kembali ke ulasan
review-turning = Titik perubahan
review-noTurning = Tiada pilihan yang didapati melepaskan pusingan ini.
review-mistake = melepaskan pusingan
review-lostMatch = melepaskan perlawanan
review-doubt = mungkin silap
review-legend-lines = Garis: isi rumah.
review-legend-bars = Palang: siapa mendahului.
review-legend-proved = terbukti
review-legend-guess = anggaran
review-analyse = Analisis kedudukan ini
review-playOn = Main dari sini
review-save = Simpan sebagai fail
review-open = Buka fail
review-emptyFile = Fail itu kosong.
review-unreadable = Fail itu tidak dapat dibaca.

setUp-title = Susun kedudukan
setUp-rest = Rumah Utara mendapat baki daripada { SEEDS($all) }.
setUp-tooMany = Terlebih { SEEDS($n) }.
setUp-chooser = Giliran siapa
setUp-both = Kedua-duanya
setUp-show = Susun

story-title = Perahu bermuatan buah
story-junk-picture = Sebuah jong sedang belayar, dengan sebaris lubang di badannya
story-junk-text = Papan congkak ialah sebuah kapal kecil: tujuh lubang di setiap sisi, dan sebuah rumah di setiap hujung. Ada yang diukir sebagai naga atau burung. Dahulu muatannya biji asam jawa; kini selalunya guli.
story-name-title = Namanya
story-name-text = Tiada siapa yang pasti. Haji Othman, seorang guru di Seberang Perai, memberitahu M. Hellier bahawa namanya datang daripada *jong*, sejenis kapal. Tradisi lain mengaitkannya dengan *congak*, mengira dalam kepala, seperti yang dilakukan pemain yang mahir.
story-court-title = Permainan wanita istana
story-court-picture = Dua wanita duduk di atas tikar, bermain congkak
story-court-text = Menurut Haji Othman, ini permainan kaum wanita, yang mula-mula dimainkan di istana raja-raja Melayu. Hellier menghantar papannya ke Muzium Raffles di Singapura, dan menerbitkan peraturannya pada 1907.
story-words-title = Istilahnya
story-words-text = Dalam catatan Hellier, papan ini sebuah dunia kecil yang ada kampung, rumah dan telaga.
story-words-meanings-kampung = Barisan lubang milik anda.
story-words-meanings-naik_rumah = Buah terakhir anda jatuh di lubang besar anda.
story-words-meanings-mati = Buah terakhir jatuh di lubang kosong, dan anda menunggu.
story-words-meanings-mati_bela = Mati sambil mengambil buah lawan. Hellier, dengan ragu, mengertikannya sebagai korban.
story-words-meanings-tembak = Istilah hari ini untuk mengambil buah lawan.
story-words-meanings-kalah_sa_papan = Kalah satu papan: kampung anda kehabisan buah.
story-words-meanings-telaga_buruk = Lubang yang tidak dapat anda isi semula.
story-words-meanings-mati_kena_abu = Kalah habis-habisan: sebiji pun tidak tinggal.
story-sisters-title = Permainan serumpun
story-sisters-text = Namanya congklak di Indonesia, dakon di Jawa dan sungka di Filipina. Semuanya tergolong dalam keluarga mancala, yang dimainkan di serata Afrika dan Asia.
story-sisters-route = Bagaimana ia sampai ke Asia Tenggara belum dapat dipastikan; menurut tradisi, ia dibawa pedagang melalui Melaka. Ia sering dikatakan berasal dari Mesir purba, tetapi ahli sejarah mempertikaikannya.
story-source = Sumber:

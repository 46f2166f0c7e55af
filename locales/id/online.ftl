### Model-translated.

title = Main jarak jauh
about = Kirim satu tautan, dan siapa pun yang membukanya menjadi lawanmu. Tidak perlu akun.
kept = Server menyimpan langkah permainan sampai { $days } hari setelah langkah terakhir, beserta nama yang diberikan pemainnya.
tournament = Ikut turnamen dengan kode
name = Namamu (boleh kosong)
aboutName = Hanya lawanmu yang melihatnya. Server menghapusnya bersama permainan.
aboutRace = Di awal, tak ada yang menunggu: selagi yang satu memilih, tangan yang lain terus berjalan. Kalian berdua harus hadir.
clock = Waktu untuk tiap pilihan
noClock = Tanpa jam
invite = Undang
games = Permainanmu

standings-yours = Giliranmu
standings-theirs = Giliran lawan
standings-free = Belum ada yang bergabung
standings-over = Selesai
standings-won = Kamu menang
standings-lost = Kamu kalah
standings-drawn = Seri
standings-expired = Sudah tidak ada di server
standings-unknown = Belum diperiksa

invitation-title = Undangan
invitation-faceDown = Susunan awal dibuka setelah kalian berdua duduk.
invitation-about = Kirim tautan ini ke satu orang, atau biarkan dia memindai kodenya.

watching-title = Tautan untuk penonton
watching-about = Siapa pun yang punya tautan ini bisa menonton, tetapi tidak bisa bermain.

send = Kirim
link = Tautan
qr = Tautan sebagai kode QR
thisComputer = Alamat ini hanya berlaku di komputer ini, misalnya di jendela lain.
invited = Kamu diundang bermain. Silakan ambil tempat.
join = Ambil tempat
mySeat = Ke tempatku
seatFree = Menunggu undangan dibuka.
waitingFor = Menunggu { $name } memilih.
bothChoosing = Kedua pihak sedang memilih.
youChose = Kamu sudah memilih.
here = { $name } ada di sini.
away = { $name } tidak terhubung.
lost = Tidak ada koneksi. Mencoba lagi…
hurry = Kurang dari sepuluh detik lagi!
greet = Sapa

greetings-hello = Halo!
greetings-good_luck = Semoga berhasil!
greetings-well_played = Langkah bagus!
greetings-oops = Aduh!
greetings-back_soon = Sebentar, ya.
greetings-thanks = Terima kasih!
greetings-good_game = Permainan yang seru!

rematch = Tanding lagi
review = Ulas
asksRematch = { $name } ingin tanding lagi.
youAskedRematch = Kamu sudah mengajak tanding lagi.
notKept = Peramban ini tidak bisa menyimpan tempatmu, jadi jangan tutup atau muat ulang halaman ini.
ownInvitation = Ini undanganmu sendiri. Kirimkan ke temanmu.
otherSeat = Ambil tempat lawan juga
withdraw = Batalkan undangan
toRematch = Ke tanding ulang
yourTurn = Giliranmu di permainan jarak jauh.
toGame = Ke permainan
unsent = Pilihanmu belum sampai. Pilihan itu disimpan dan akan dikirim.
notCounted = Pilihan terakhirmu tidak dihitung: permainan sudah berubah sebelum pilihan itu sampai.
rewound = Server kehilangan langkah-langkah terakhir. Permainan dilanjutkan dari sini.
forget = Hapus dari daftar

move-title = Lanjutkan di perangkat lain
move-about = Buka tautan ini di perangkat atau perambanmu yang lain, dan tempatmu pindah ke sana. Tautan ini hanya berlaku sekali.
move-private = Tautan ini adalah kunci, hanya untukmu. Siapa pun yang memilikinya bisa bertindak sebagai kamu.
move-inChatApp = Di dalam aplikasi obrolan? Pilih “Buka di browser” selagi ini tampil.
move-offered = Tautan ini memindahkan satu tempat ke peramban ini. Lanjutkan hanya jika tempat itu milikmu.
move-accept = Lanjutkan di sini
move-how = Jika itu tempatmu, buka permainan di tempat kamu terakhir bermain, lalu pilih “Lanjutkan di perangkat lain” di menunya.

errors-seat_moved = Tempat ini sudah pindah ke perangkat atau peramban lain. Kamu bisa menonton.
errors-withdrawn = Undangan ini sudah dibatalkan. Minta yang baru.
errors-unreachable = Server tidak bisa dihubungi. Periksa koneksi.
errors-unavailable = Server sedang bermasalah. Coba sebentar lagi.
errors-full = Server sudah penuh. Coba lagi nanti.
errors-too_many = Terlalu banyak permintaan dari jaringan ini. Tunggu semenit.
errors-no_game = Permainan itu tidak ada. Mungkin sudah kedaluwarsa, atau tautannya salah ketik.
errors-seat_taken = Tempat itu sudah diambil orang lain. Kamu bisa menonton.
errors-wrong_invite = Undangan itu bukan untuk permainan ini. Minta tautannya lagi.
errors-wrong_secret = Perangkat ini tidak memegang tempat itu. Kamu bisa menonton.
errors-bad_name = Ketik nama sepanjang 1 sampai 100 karakter.
errors-bad_link = Tautan permainan itu tidak utuh. Minta lagi.
errors-no_server = Salinan permainan ini tidak punya server, jadi tidak bisa main jarak jauh.
errors-called_off = Dibatalkan: salah satu pemain tidak memulai. Ini tidak dihitung.
errors-outside_classroom = Hanya perangkat di jaringan kelas ini yang bisa bertemu di sini.
errors-refused = Server menolaknya.

friend-waitingFor = Menunggu temanmu memilih.
friend-here = Temanmu ada di sini.
friend-away = Temanmu tidak terhubung.
friend-asksRematch = Temanmu ingin tanding lagi.

anybody-title = Siapa saja
anybody-about = Adil dan bertukar, 30 detik tiap pilihan, nama rekaan.
anybody-orInvite = Atau undang teman
anybody-looking = Mencari orang untuk dilawan…
anybody-long = Belum ada orang lain. Masih mencari…
anybody-computer = Sambil menunggu, kamu melawan komputer.
anybody-meanwhile = Sambil menunggu, kamu bisa melawan komputer.
anybody-nobody = Tidak ada yang datang. Coba nanti, atau undang teman.
anybody-found = Lawan sudah ditemukan! Permainanmu sendiri disimpan.
anybody-youAre = Kamu adalah { $name }.
anybody-another = Lawan lain
anybody-callOff = Batalkan permainan

alias-name = { $thing } { $colour }
alias-colours-golden = Emas
alias-colours-silver = Perak
alias-colours-blue = Biru
alias-colours-emerald = Zamrud
alias-things-bamboo = Bambu
alias-things-boat = Perahu
alias-things-cloud = Awan
alias-things-drum = Gendang
alias-things-leaf = Daun
alias-things-lantern = Lentera
alias-things-pearl = Mutiara
alias-things-star = Bintang

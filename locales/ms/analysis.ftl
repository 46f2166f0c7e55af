### Model-translated.

turn = Giliran { SIDES($side) }.
both = Serentak: pilih satu lubang bagi setiap pihak.
against = Giliran { SIDES($side) }, melawan lubang { $hole }.

wins-exact = Terbukti: { SIDES($side) } menang dengan beza { $n }.
wins-proved = Terbukti: { SIDES($side) } menang, anggaran beza { $n }.
wins-estimate = Anggaran: { SIDES($side) } mendahului kira-kira { $n }.

provedDraw = Terbukti: seri.
estimatedDraw = Anggaran: sama kuat.
best = Lubang terbaik: { $holes }.
winnerProved = pemenang terbukti
searching = Mengira lebih dalam
toStart = Kembali ke tempat anda bermula

legend-about = Nombor pada lubang ialah kelebihan pemiliknya pada akhir pusingan, jika lubang itu dipilih dan kedua-dua pihak kemudian bermain dengan tepat.
legend-exact = Terbukti, tepat hingga sebiji.
legend-proved = Pemenangnya terbukti. Bezanya hanya anggaran.
legend-estimate = Anggaran. Belum ada yang terbukti.
legend-shares = Apabila kedua-dua pihak memilih serentak, lubang menunjukkan berapa kerap ia patut dipilih. Tiada cara yang lebih baik melawan pemain yang tahu rancangan anda.

howOften = kekerapan memilih
share = Pilih { $n }% daripada masa.
againstMix = Melawan campuran terbaik: { $result }
punishedBy = Lubang { $hole } menghukumnya.
punishes = Jawapan { $reply } menghukum { $holes }.

worth-unproved = Belum terbukti.
worth-even = Terbukti: peluang sama.
worth-wins = Terbukti: { SIDES($side) } menang.
worth-ahead = Terbukti: peluang { SIDES($side) } lebih baik, { $n }%.

why-side = { SIDES($side) }: { $reason }
why-unproved = Belum ada pilihan yang terbukti terbaik.
why-lost = Semua lubang kalah jika lawan bermain dengan tepat.
why-only = Lubang { $holes } satu-satunya pilihan.
why-wins = Pilih { $holes }: menang melawan setiap jawapan.
why-dominant = Lubang { $holes } terbaik: ia mengalahkan semua lubang lain.
why-unbeaten = Pilih { $holes }: tiada jawapan yang mengalahkannya.
why-safest = Pilih { $holes }: risikonya paling kecil.
why-mixed = Pilih rawak antara { $holes }: setiap lubang boleh dihukum jika diteka.
why-proved = Terbukti terbaik: { $holes }.
why-cycle = Pilih rawak antara { $holes }, kerana { $beats }.
why-beats = { $one } mengalahkan { $other }

table-open = Mengapa?
table-title = Apa mengalahkan apa
table-caption = Setiap baris ialah lubang { SIDES($side) }, dan setiap lajur ialah jawapan { SIDES($other) }.
table-mix = Lawan campuran terbaik
table-share = Berapa kerap
table-key = ✓ menang, ✗ kalah, = peluang sama, ? belum terbukti. Nombor ialah keputusan purata, dari −1 untuk kalah hingga +1 untuk menang.

edit = Susun
tool = Kesan sentuhan

tools-add = Tambah
tools-take = Ambil
tools-empty = Kosongkan
tools-burn = Bakar

how-add = Sentuh lubang atau rumah untuk menambah sebiji.
how-take = Sentuh lubang atau rumah untuk mengambil sebiji.
how-empty = Sentuh lubang atau rumah untuk mengosongkannya.
how-burn = Sentuh lubang untuk membakar atau membukanya semula.

total = Peraturan ini ada { SEEDS($all) } semuanya. Ambil sebahagian.
storeCannotBurn = Hanya lubang boleh dibakar.
alreadyOver = Dengan kampung yang kosong, pusingan itu sudah tamat. Tambah sebiji padanya.
bothChoose = Serentak…
chooses = Giliran { SIDES($side) }…
emptyBoard = Kosongkan lubang
fullBoard = Penuhkan lubang
type = Taip bilangannya
done = Siap

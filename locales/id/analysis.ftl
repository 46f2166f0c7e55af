### Model-translated.

turn = Giliran { SIDES($side) }.
both = Bersamaan: pilih satu lubang untuk tiap pihak.
against = Giliran { SIDES($side) }, melawan lubang { $hole }.

wins-exact = Terbukti: { SIDES($side) } menang dengan selisih { $n }.
wins-proved = Terbukti: { SIDES($side) } menang, perkiraan selisih { $n }.
wins-estimate = Perkiraan: { SIDES($side) } unggul sekitar { $n }.

provedDraw = Terbukti: seri.
estimatedDraw = Perkiraan: seimbang.
best = Lubang terbaik: { $holes }.
winnerProved = pemenang terbukti
searching = Menghitung lebih dalam
toStart = Kembali ke tempatmu mulai

legend-about = Angka pada lubang adalah keunggulan pemiliknya di akhir ronde, jika lubang itu dipilih dan kedua pihak lalu bermain dengan tepat.
legend-exact = Terbukti, tepat sampai ke bijinya.
legend-proved = Pemenangnya terbukti. Selisihnya hanya perkiraan.
legend-estimate = Perkiraan. Belum ada yang terbukti.
legend-shares = Saat keduanya memilih bersamaan, lubang menunjukkan seberapa sering ia sebaiknya dipilih. Tidak ada cara yang lebih baik melawan pemain yang tahu rencanamu.

howOften = seberapa sering dipilih
share = Pilih dalam { $n }% kesempatan.
againstMix = Melawan campuran terbaik: { $result }
punishedBy = Lubang { $hole } menghukumnya.
punishes = Jawaban { $reply } menghukum { $holes }.

worth-unproved = Belum terbukti.
worth-even = Terbukti: peluang seimbang.
worth-wins = Terbukti: { SIDES($side) } menang.
worth-ahead = Terbukti: peluang { SIDES($side) } lebih besar, { $n }%.

why-side = { SIDES($side) }: { $reason }
why-unproved = Belum ada pilihan yang terbukti terbaik.
why-lost = Semua lubang kalah jika lawan bermain dengan tepat.
why-only = Lubang { $holes } satu-satunya pilihan.
why-wins = Pilih { $holes }: menang melawan setiap jawaban.
why-dominant = Lubang { $holes } terbaik: ia mengalahkan semua lubang lain.
why-unbeaten = Pilih { $holes }: tidak ada jawaban yang mengalahkannya.
why-safest = Pilih { $holes }: risikonya paling kecil.
why-mixed = Acak di antara { $holes }: tiap lubang bisa dihukum jika tertebak.
why-proved = Terbukti terbaik: { $holes }.
why-cycle = Acak di antara { $holes }, karena { $beats }.
why-beats = { $one } mengalahkan { $other }

table-open = Mengapa?
table-title = Apa mengalahkan apa
table-caption = Tiap baris adalah lubang { SIDES($side) }, dan tiap kolom adalah jawaban { SIDES($other) }.
table-mix = Lawan campuran terbaik
table-share = Seberapa sering
table-key = ✓ menang, ✗ kalah, = peluang seimbang, ? belum terbukti. Angka adalah hasil rata-rata, dari −1 untuk kalah sampai +1 untuk menang.

edit = Susun
tool = Akibat sentuhan

tools-add = Tambah
tools-take = Ambil
tools-empty = Kosongkan
tools-burn = Bakar

how-add = Sentuh lubang atau lumbung untuk menambah satu biji.
how-take = Sentuh lubang atau lumbung untuk mengambil satu biji.
how-empty = Sentuh lubang atau lumbung untuk mengosongkannya.
how-burn = Sentuh lubang untuk membakar atau membukanya lagi.

total = Aturan ini memakai { SEEDS($all) }. Ambil sebagian.
storeCannotBurn = Hanya lubang yang bisa dibakar.
alreadyOver = Dengan baris yang kosong, ronde itu sudah selesai. Tambahkan satu biji di sana.
bothChoose = Bersamaan…
chooses = Giliran { SIDES($side) }…
emptyBoard = Kosongkan lubang
fullBoard = Penuhi lubang
type = Ketik jumlahnya
done = Selesai

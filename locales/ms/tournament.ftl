### Model-translated.

systems-swiss = Sistem Swiss
systems-round_robin = Liga
systems-knock_out = Kalah mati

tabs-tables = Meja
tabs-bracket = Carta
tabs-standings = Kedudukan
tabs-players = Pemain

round = Pusingan { $round }
roundOf = Pusingan { $round }/{ $all }
table = Meja { $table }
against = { $south } (Selatan) lawan { $north } (Utara)
won = { $name } menang
draw = Seri
noResult = Belum ada keputusan
unplayed = Permainan tidak dimainkan
absent = { $name } tarik diri
bothAbsent = Kedua-duanya tarik diri
replayed = Seri dan dimainkan semula: { $count }
byes = Tiada lawan pusingan ini (bye):
left = keluar
final = Akhir
winner = Juara
shareFirst = { $count } pemain berkongsi tempat pertama
between = {" "}·{" "}
congratulate = Tempat pertama: { $names }
totals = Buah (tidak wajib)
pairTotals = Buah, jumlah kedua-dua permainan (tidak wajib)
save = Simpan
clear = Padam keputusan
badTotals = Isi kedua-dua jumlah dengan nombor bulat, atau kosongkan kedua-duanya dan pilih pemenang.
totalsDisagree = Jumlah itu memberi keputusan lain. Betulkan, atau kosongkan kedua-duanya.
oddTotals = Jumlahnya { $sum } buah, sedangkan yang dijangka { $expected }. Betulkah?
saveAnyway = Memang betul: simpan
playAgain = Jika seri dalam kalah mati, mereka bertukar pihak dan bermain semula.

start-first = Susun papan seperti ini. Selatan duduk di baris bawah dan bermula dahulu.
start-second = Kemudian bertukar tempat, susun semula dengan cara yang sama dan main sekali lagi. Jumlah buah yang lebih besar menang.
start-replay = Susunan baharu selepas seri: { $tables }

columns-rank = Tempat
columns-player = Pemain
columns-points = Mata
columns-record = Menang–seri–kalah
columns-wins = Menang
columns-draws = Seri
columns-losses = Kalah
columns-byes = Bye
columns-forfeits = Menang percuma
columns-seeds = Buah
columns-round = Pusingan
columns-table = Meja
columns-notes = Catatan

tiebreaks-swiss = Mata lawan
tiebreaks-round_robin = Sesama terikat

timer-title = Pemasa pusingan
timer-length = Tempoh pusingan
timer-minutes = { $minutes } min
timer-start = Mula pemasa
timer-pause = Jeda
timer-resume = Sambung
timer-reset = Set semula
timer-timeUp = Masa tamat!

page = Halaman { $page }/{ $all }
fullScreen = Skrin penuh
back = Kembali

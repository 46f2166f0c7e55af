### Model-translated.

systems-swiss = Sistem Swiss
systems-round_robin = Setengah kompetisi
systems-knock_out = Sistem gugur

tabs-tables = Meja
tabs-bracket = Bagan
tabs-standings = Klasemen
tabs-players = Pemain

round = Babak { $round }
roundOf = Babak { $round } dari { $all }
table = Meja { $table }
against = { $south } (Selatan) melawan { $north } (Utara)
won = { $name } menang
draw = Seri
noResult = Belum ada hasil
unplayed = Permainan tidak dimainkan
absent = { $name } kalah WO
bothAbsent = Keduanya kalah WO
replayed = Seri dan diulang: { $count }
byes = Tanpa lawan di babak ini (bye):
left = keluar
final = Final
winner = Juara
shareFirst = { $count } pemain berbagi peringkat pertama
between = {" "}·{" "}
congratulate = Peringkat pertama: { $names }
totals = Biji (boleh kosong)
pairTotals = Biji, jumlah kedua permainan (boleh kosong)
save = Simpan
clear = Hapus hasil
badTotals = Isi kedua jumlah dengan bilangan bulat, atau kosongkan keduanya dan pilih pemenang.
totalsDisagree = Jumlah itu memberi hasil lain. Perbaiki, atau kosongkan keduanya.
oddTotals = Jumlahnya { $sum } biji, padahal yang diharapkan { $expected }. Sudah benar?
saveAnyway = Sudah benar: simpan
playAgain = Jika seri dalam sistem gugur, mereka bertukar sisi dan bermain lagi.

start-first = Susun papan seperti ini. Selatan duduk di baris bawah dan jalan lebih dulu.
start-second = Lalu bertukar tempat, susun lagi dengan cara yang sama, dan main sekali lagi. Jumlah biji yang lebih besar menang.
start-replay = Susunan baru setelah seri: { $tables }

columns-rank = Peringkat
columns-player = Pemain
columns-points = Poin
columns-record = Menang–seri–kalah
columns-wins = Menang
columns-draws = Seri
columns-losses = Kalah
columns-byes = Bye
columns-forfeits = Menang WO
columns-seeds = Biji
columns-round = Babak
columns-table = Meja
columns-notes = Catatan

tiebreaks-swiss = Poin lawan
tiebreaks-round_robin = Antar yang sama

timer-title = Pewaktu babak
timer-length = Lama babak
timer-minutes = { $minutes } menit
timer-start = Mulai waktu
timer-pause = Jeda
timer-resume = Lanjut
timer-reset = Atur ulang
timer-timeUp = Waktu habis!

page = Halaman { $page } dari { $all }
fullScreen = Layar penuh
back = Kembali

### Model-translated.

cheer = Menang! Hebat
first = Pertama kali kamu mengalahkan { NAMES($who) }.
next = Lawan { NAMES($who) }
share = Bagikan
carried = Biji terbawa terus, jadi hitungan akhir menentukan.
sum = Dua ronde: { $score }.
tally =
    Pertandingan dimenangi: { $score }{ $draws ->
        [0] {""}
       *[other] ; { $draws } seri
    }.
dare-beaten = Kamu melampaui { $score } temanmu!
dare-matched = Kamu menyamai { $score } temanmu.
dare-missed = { $score } temanmu belum terlampaui.
choices-counting = Memeriksa pilihan…
choices-best =
    { $unjudged ->
        [0] Pilihan terbaik: { $best } dari { $judged }.
       *[other] Pilihan terbaik: { $best } dari { $judged } ({ $unjudged } lagi tak dinilai).
    }
choices-none = Tak ada pilihan yang bisa dinilai.
choices-lastRounds = Tiga ronde terakhir:
choices-retry = Coba lagi { $n } kesalahan

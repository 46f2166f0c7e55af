### Model-translated.

cheer = Menang! Syabas
first = Kali pertama anda menewaskan { NAMES($who) }.
next = Lawan { NAMES($who) }
share = Kongsi
carried = Buah dibawa ke depan, jadi kiraan akhir menentukan.
sum = Dua pusingan: { $score }.
tally =
    Perlawanan dimenangi: { $score }{ $draws ->
        [0] {""}
       *[other] ; { $draws } seri
    }.
dare-beaten = Anda mengatasi { $score } rakan anda!
dare-matched = Anda menyamai { $score } rakan anda.
dare-missed = { $score } rakan anda belum diatasi.
choices-counting = Menyemak pilihan…
choices-best =
    { $unjudged ->
        [0] Pilihan terbaik: { $best } daripada { $judged }.
       *[other] Pilihan terbaik: { $best } daripada { $judged } ({ $unjudged } lagi tidak dinilai).
    }
choices-none = Tiada pilihan dapat dinilai.
choices-lastRounds = Tiga pusingan terakhir:
choices-retry = Cuba semula { $n } kesilapan

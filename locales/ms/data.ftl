### Model-translated.

about = Permainan, nama, kemajuan dan tetapan anda disimpan pada peranti ini, bersama kejohanan, tugasan dan pameran yang dibuat di sini.
sent = Pelayan hanya menerima langkah permainan jarak jauh dan nama yang anda berikan di situ, serta nama dan keputusan dalam kejohanan dalam talian atau kerja rumah yang dihantar secara langsung.
fragile = Pelayar ini mungkin memadamnya, Safari selepas seminggu tanpa lawatan. Memasang aplikasi melindunginya.
move = Untuk menyimpan salinan atau berpindah ke peranti lain, eksport sebagai fail. Import menambah pada yang sedia ada.
export = Eksport
keys = Kunci anda memegang tempat anda dalam permainan jarak jauh, dan membuka kejohanan dalam talian serta keputusan langsung anda. Hanya “Eksport dengan kunci” menyertakannya.
exportKeys = Eksport dengan kunci
secretFile = Fail ini mengandungi kunci anda. Sesiapa yang memilikinya boleh bermain dan mengajar sebagai anda, jadi jangan kongsikannya.
noKeys = Kunci anda tiada di dalamnya.
working = Sebentar…
failed = Storan pelayar ini tidak menjawab. Muat semula halaman, kemudian cuba lagi.
import = Import
exported = Dieksport. Cari failnya dalam muat turun anda.
imported = Diimport. Yang sedia ada dikekalkan.
nothingNew = Tiada yang baharu dalam fail itu.

refused-tooLarge = Fail itu melebihi { $megabytes } MB. Tiada eksport sebesar itu.
refused-unreadable = Fail itu tidak dapat dibaca sebagai teks UTF-8. Pilih eksport seperti yang dimuat turun.
refused-foreign = Itu bukan fail yang dieksport oleh Congkak.
refused-newer = Fail itu daripada Congkak yang lebih baharu. Kemas kini yang ini, kemudian cuba lagi.
refused-broken = Eksport itu rosak: ia terpotong atau telah disunting.
refused-damaged = Eksport itu rosak: “{ $name }” tidak dapat dibaca.
refused-noRoom = Pelayar ini tiada ruang untuk fail itu, atau tidak menyimpan apa-apa.

unchanged = Tiada apa-apa yang berubah.
erase = Padam…
question = Padam semuanya pada peranti ini?
lost = Permainan tersimpan, nama dan kiraan menang, rating teka-teki, rentetan, kemajuan, pelajaran, pelayaran dan tetapan anda akan hilang, bersama apa yang dipelajari Auto. Ini tidak boleh dibatalkan.
seats = Begitu juga kerja rumah, kejohanan dan tugasan guru, draf pameran, serta kunci dan tempat anda dalam permainan jarak jauh. Apa yang ada pada pelayan kekal di sana hingga tamat tempoh.
keep = Simpan
confirm = Padam semuanya
erased = Semuanya telah dipadam.

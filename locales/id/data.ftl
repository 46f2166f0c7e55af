### Model-translated.

about = Permainan, nama, kemajuan, dan pengaturanmu disimpan di perangkat ini, bersama turnamen, tugas, dan pameran yang dibuat di sini.
sent = Server hanya menerima langkah permainan jarak jauh dan nama yang kamu berikan di sana, serta nama dan hasil dalam turnamen daring atau PR yang dikumpulkan secara langsung.
fragile = Peramban ini bisa menghapusnya, Safari setelah seminggu tanpa kunjungan. Memasang aplikasi melindunginya.
move = Untuk menyimpan salinan atau pindah ke perangkat lain, ekspor sebagai berkas. Impor menambah yang sudah ada.
export = Ekspor
keys = Kuncimu memegang tempatmu di permainan jarak jauh, dan membuka turnamen daring serta hasil langsungmu. Hanya “Ekspor dengan kunci” yang menyertakannya.
exportKeys = Ekspor dengan kunci
secretFile = Berkas ini berisi kuncimu. Siapa pun yang memilikinya bisa bermain dan mengajar sebagai kamu, jadi jangan dibagikan.
noKeys = Kuncimu tidak ada di dalamnya.
working = Sebentar…
failed = Penyimpanan peramban ini tidak menjawab. Muat ulang halaman, lalu coba lagi.
import = Impor
exported = Sudah diekspor. Cari berkasnya di unduhanmu.
imported = Sudah diimpor. Yang sudah ada tetap tersimpan.
nothingNew = Tidak ada yang baru di berkas itu.

refused-tooLarge = Berkas itu lebih dari { $megabytes } MB. Tidak ada ekspor sebesar itu.
refused-unreadable = Berkas itu tidak terbaca sebagai teks UTF-8. Pilih ekspor seperti saat diunduh.
refused-foreign = Itu bukan berkas yang diekspor Congkak.
refused-newer = Berkas itu dari Congkak yang lebih baru. Perbarui yang ini, lalu coba lagi.
refused-broken = Ekspor itu rusak: terpotong atau sudah disunting.
refused-damaged = Ekspor itu rusak: “{ $name }” tidak terbaca.
refused-noRoom = Peramban ini tidak punya ruang untuk berkas itu, atau tidak menyimpan apa pun.

unchanged = Tidak ada yang berubah.
erase = Hapus…
question = Hapus semuanya di perangkat ini?
lost = Permainan tersimpan, nama dan catatan menang, rating teka-teki, runtunan, kemajuan, pelajaran, pelayaran, dan pengaturanmu akan hilang, beserta yang dipelajari lawan Otomatis. Ini tidak bisa dibatalkan.
seats = Begitu pula PR, turnamen dan tugas guru, draf pameran, serta kunci dan tempatmu di permainan jarak jauh. Yang ada di server tetap di sana sampai kedaluwarsa.
keep = Simpan saja
confirm = Hapus semuanya
erased = Semuanya sudah dihapus.

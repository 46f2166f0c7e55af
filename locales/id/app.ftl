### Model-translated.

saves = Permainan tersimpan
progress = Kemajuanku
voyage = Pelayaran
data = Datamu
unreadable = Ada simpanan yang tidak terbaca. Simpanan itu disisihkan di Permainan tersimpan.
notSaved = Peramban ini tidak menyimpan permainan. Salin tautannya dari menu untuk menyimpannya.
update = Versi baru sudah siap. Permainanmu tetap tersimpan.
reload = Perbarui

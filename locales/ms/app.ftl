### Model-translated.

saves = Permainan tersimpan
progress = Kemajuan saya
voyage = Pelayaran
data = Data anda
unreadable = Ada simpanan yang tidak dapat dibaca. Ia diasingkan dalam Permainan tersimpan.
notSaved = Pelayar ini tidak menyimpan permainan. Salin pautannya dari menu untuk menyimpannya.
update = Versi baharu sudah sedia. Permainan anda disimpan.
reload = Kemas kini

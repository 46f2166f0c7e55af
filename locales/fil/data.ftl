### Model-translated.

about = Nakatabi sa device na ito ang iyong mga laro, pangalan, progreso at setting, pati ang mga torneo, takdang-aralin at eksibit na ginawa rito.
sent = Ang natatanggap lang ng server ay ang mga tira at anumang pangalang ibigay mo sa laro sa malayo, at ang mga pangalan at resulta sa online na torneo o sa takdang-araling ipinapasa nang live.
fragile = Maaaring burahin ng browser na ito ang mga iyon; sa Safari, pagkalipas ng isang linggong walang bisita. Naiiwasan ito kapag naka-install ang app.
move = Para magtabi ng kopya o lumipat ng device, i-export ang mga ito bilang file. Idinadagdag ang ini-import sa narito na.
export = I-export
keys = Hawak ng mga susi mo ang iyong mga puwesto sa malayo, at binubuksan ang iyong mga online na torneo at live na resulta. Sa “I-export kasama ang mga susi” lang kasama ang mga ito.
exportKeys = I-export kasama ang mga susi
secretFile = Nasa file na ito ang mga susi mo. Ang sinumang may hawak nito ay makapaglalaro at makapagtuturo bilang ikaw, kaya huwag itong ibahagi.
noKeys = Wala rito ang mga susi mo.
working = Sandali lang…
failed = Hindi sumagot ang storage ng browser na ito. I-reload ang pahina, saka subukan ulit.
import = I-import
exported = Na-export na. Hanapin ang file sa mga download mo.
imported = Na-import na. Nanatili ang dati nang narito.
nothingNew = Walang bago sa file na iyon.

refused-tooLarge = Lampas sa { $megabytes } MB ang file na iyon. Walang export na ganoon kalaki.
refused-unreadable = Hindi mabasa ang file bilang tekstong UTF-8. Piliin ang export gaya ng pagka-download dito.
refused-foreign = Hindi iyon file na in-export ng Congkak.
refused-newer = Galing sa mas bagong Congkak ang file na iyon. I-update muna ito, saka subukan ulit.
refused-broken = Sira ang export na iyon: naputol o binago ito.
refused-damaged = Sira ang export na iyon: hindi mabasa ang “{ $name }”.
refused-noRoom = Walang lugar ang browser na ito para sa file, o wala itong sine-save.

unchanged = Walang nabago.
erase = Burahin…
question = Burahin ang lahat sa device na ito?
lost = Mawawala ang iyong mga naka-save na laro, pangalan at tala ng panalo, rating sa palaisipan, sunod-sunod na araw, pag-unlad, aralin, paglalayag at setting, pati ang natutuhan ng Awto. Hindi na ito maibabalik.
seats = Gayundin ang mga takdang-aralin, ang mga torneo at gawain ng guro, ang draft ng eksibit, at ang iyong mga susi at puwesto sa laro sa malayo. Mananatili sa server ang naroon hanggang mag-expire.
keep = Huwag burahin
confirm = Burahin lahat
erased = Nabura na ang lahat.

### Model-translated.

turn = Tira ng { SIDES($side) }.
both = Sabay: pumili ng tig-isang bahay.
against = Tira ng { SIDES($side) }, laban sa bahay { $hole }.

wins-exact = Napatunayan: panalo ang { SIDES($side) } nang { $n }.
wins-proved = Napatunayan: panalo ang { SIDES($side) }, nang mga { $n }.
wins-estimate = Tantiya: lamang ang { SIDES($side) } nang mga { $n }.

provedDraw = Napatunayan: tabla.
estimatedDraw = Tantiya: patas.
best = Pinakamainam na bahay: { $holes }.
winnerProved = tiyak ang panalo
searching = Sinusuri pa
toStart = Balik sa pinagsimulan mo

legend-about = Ang numero sa bahay ang lamang ng may-ari nito sa dulo ng yugto, kung ito ang dadamputin at tama ang laro ng dalawa pagkatapos.
legend-exact = Napatunayan, eksakto ang bilang.
legend-proved = Napatunayan kung sino ang panalo. Tantiya lang ang lamang.
legend-estimate = Tantiya. Wala pang napapatunayan.
legend-shares = Kapag sabay pumipili, ipinapakita ng bahay kung gaano kadalas ito dapat damputin. Walang mas mainam laban sa kalarong alam ang plano mo.

howOften = gaano kadalas
share = Damputin sa { $n }% ng pagkakataon.
againstMix = Laban sa pinakamainam na halo: { $result }
punishedBy = Pinaparusahan ito ng bahay { $hole }.
punishes = Pinaparusahan ng sagot na { $reply } ang { $holes }.

worth-unproved = Hindi pa napapatunayan.
worth-even = Napatunayan: patas ang tsansa.
worth-wins = Napatunayan: panalo ang { SIDES($side) }.
worth-ahead = Napatunayan: mas malaki ang tsansa ng { SIDES($side) }, { $n }%.

why-side = { SIDES($side) }: { $reason }
why-unproved = Wala pang napapatunayang pinakamainam.
why-lost = Talo ang bawat bahay kung tama ang laro ng kalaban.
why-only = Bahay { $holes } lang ang mapipili.
why-wins = Damputin ang { $holes }: panalo sa anumang sagot.
why-dominant = Pinakamainam ang bahay { $holes }: tinatalo nito ang lahat ng iba.
why-unbeaten = Damputin ang { $holes }: walang sagot na tatalo rito.
why-safest = Damputin ang { $holes }: pinakamaliit ang panganib.
why-mixed = Pag-iba-ibahin ang { $holes }: may parusa ang bawat bahay kapag nahulaan.
why-proved = Napatunayang pinakamainam: { $holes }.
why-cycle = Pag-iba-ibahin ang { $holes }: { $beats }.
why-beats = tinatalo ng { $one } ang { $other }

table-open = Bakit?
table-title = Alin ang tumatalo sa alin
table-caption = Bawat hilera ay bahay ng { SIDES($side) }, at bawat kolum ay sagot ng { SIDES($other) }.
table-mix = Laban sa halo
table-share = Gaano kadalas
table-key = ✓ panalo, ✗ talo, = patas ang tsansa, ? hindi pa napapatunayan. Ang numero ay karaniwang resulta, mula −1 kung talo hanggang +1 kung panalo.

edit = Ayusin
tool = Ang ginagawa ng pindot

tools-add = Dagdag
tools-take = Bawas
tools-empty = Ubusin
tools-burn = Sunugin

how-add = Pindutin ang bahay o ulo para magdagdag ng isa.
how-take = Pindutin ang bahay o ulo para magbawas ng isa.
how-empty = Pindutin ang bahay o ulo para ubusin ang laman.
how-burn = Pindutin ang bahay para sunugin o buksan ulit.

total = { SEEDS($all) } lahat sa tuntuning ito. Magbawas.
storeCannotBurn = Bahay lang ang puwedeng sunugin.
alreadyOver = Tapos na ang yugto kapag walang laman ang isang hanay. Lagyan ito ng sigay.
bothChoose = Sabay…
chooses = Tira ng { SIDES($side) }…
emptyBoard = Ubusin ang mga bahay
fullBoard = Punuin ang mga bahay
type = I-type ang bilang
done = Tapos

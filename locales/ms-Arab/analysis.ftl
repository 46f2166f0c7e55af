### Model-translated.

turn = ݢيليرن { SIDES($side) }.
both = سرنتق: ڤيليه ساتو لوبڠ باݢي ستياڤ ڤيهق.
against = ݢيليرن { SIDES($side) }، ملاون لوبڠ { $hole }.

wins-exact = تربوقتي: { SIDES($side) } منڠ دڠن بيزا { $n }.
wins-proved = تربوقتي: { SIDES($side) } منڠ، اڠݢرن بيزا { $n }.
wins-estimate = اڠݢرن: { SIDES($side) } مندهولوءي کيرا٢ { $n }.

provedDraw = تربوقتي: سري.
estimatedDraw = اڠݢرن: سام قوات.
best = لوبڠ ترباءيق: { $holes }.
winnerProved = ڤمنڠ تربوقتي
searching = مڠيرا لبيه دالم
toStart = کمبالي کتمڤت اندا برمولا

legend-about = نومبور ڤد لوبڠ اياله کلبيهن ڤميليقڽ ڤد اخير ڤوسيڠن، جک لوبڠ ايت دڤيليه دان کدوا-دوا ڤيهق کمودين برماءين دڠن تڤت.
legend-exact = تربوقتي، تڤت هيڠݢ سبيجي.
legend-proved = ڤمنڠڽ تربوقتي. بيزاڽ هاڽ اڠݢرن.
legend-estimate = اڠݢرن. بلوم اد يڠ تربوقتي.
legend-shares = اڤابيلا کدوا-دوا ڤيهق مميليه سرنتق، لوبڠ منونجوقکن براڤ کرڤ اي ڤاتوت دڤيليه. تياد چارا يڠ لبيه باءيق ملاون ڤماءين يڠ تاهو رنچاڠن اندا.

howOften = ککرڤن مميليه
share = ڤيليه { $n }% درڤد ماس.
againstMix = ملاون چمڤورن ترباءيق: { $result }
punishedBy = لوبڠ { $hole } مڠحکومڽ.
punishes = جواڤن { $reply } مڠحکوم { $holes }.

worth-unproved = بلوم تربوقتي.
worth-even = تربوقتي: ڤلواڠ سام.
worth-wins = تربوقتي: { SIDES($side) } منڠ.
worth-ahead = تربوقتي: ڤلواڠ { SIDES($side) } لبيه باءيق، { $n }%.

why-side = { SIDES($side) }: { $reason }
why-unproved = بلوم اد ڤيليهن يڠ تربوقتي ترباءيق.
why-lost = سموا لوبڠ کاله جک لاون برماءين دڠن تڤت.
why-only = لوبڠ { $holes } ساتو-ساتوڽ ڤيليهن.
why-wins = ڤيليه { $holes }: منڠ ملاون ستياڤ جواڤن.
why-dominant = لوبڠ { $holes } ترباءيق: اي مڠالهکن سموا لوبڠ لاءين.
why-unbeaten = ڤيليه { $holes }: تياد جواڤن يڠ مڠالهکنڽ.
why-safest = ڤيليه { $holes }: ريسيکوڽ ڤاليڠ کچيل.
why-mixed = ڤيليه راوق انتارا { $holes }: ستياڤ لوبڠ بوليه دحکوم جک دتکا.
why-proved = تربوقتي ترباءيق: { $holes }.
why-cycle = ڤيليه راوق انتارا { $holes }، کران { $beats }.
why-beats = { $one } مڠالهکن { $other }

table-open = مڠاڤ؟
table-title = اڤ مڠالهکن اڤ
table-caption = ستياڤ باريس اياله لوبڠ { SIDES($side) }، دان ستياڤ لاجور اياله جواڤن { SIDES($other) }.
table-mix = لاون چمڤورن ترباءيق
table-share = براڤ کرڤ
table-key = ✓ منڠ، ✗ کاله، = ڤلواڠ سام، ? بلوم تربوقتي. نومبور اياله کڤوتوسن ڤورات، دري نيݢاتيف 1 اونتوق کاله هيڠݢ 1 اونتوق منڠ.

edit = سوسون
tool = کسن سنتوهن

tools-add = تمبه
tools-take = امبيل
tools-empty = کوسوڠکن
tools-burn = باکر

how-add = سنتوه لوبڠ اتاو رومه اونتوق منمبه سبيجي.
how-take = سنتوه لوبڠ اتاو رومه اونتوق مڠمبيل سبيجي.
how-empty = سنتوه لوبڠ اتاو رومه اونتوق مڠوسوڠکنڽ.
how-burn = سنتوه لوبڠ اونتوق ممباکر اتاو ممبوکاڽ سمولا.

total = ڤراتورن اين اد { SEEDS($all) } سمواڽ. امبيل سبهاݢين.
storeCannotBurn = هاڽ لوبڠ بوليه دباکر.
alreadyOver = دڠن کامڤوڠ يڠ کوسوڠ، ڤوسيڠن ايت سوده تمت. تمبه سبيجي ڤداڽ.
bothChoose = سرنتق…
chooses = ݢيليرن { SIDES($side) }…
emptyBoard = کوسوڠکن لوبڠ
fullBoard = ڤنوهکن لوبڠ
type = تاءيڤ بيلڠنڽ
done = سياڤ

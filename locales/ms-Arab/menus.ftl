### Model-translated.

newGame-whom = دڠن سياڤ
newGame-company-computer = کومڤوتر
newGame-company-beside = دسبله
newGame-company-far = جارق جاءوه
newGame-matches = ايکوت تاهڤ اندا
newGame-beaten = سوده دکالهکن:
newGame-kind = جنيس ڤرماءينن
newGame-kinds-classic = کلاسيک
newGame-kinds-race = لومبا
newGame-about-classic = تق ڤرلو ݢوڤوه
newGame-about-race = سياڤ چڤت
newGame-about-pair = مولا سايمبڠ
newGame-change = اوبه
newGame-more = ڤراتورن ساتو دمي ساتو
newGame-ownRules = ڤراتورن سنديري
newGame-size = { $n } لوبڠ
newGame-side =
    { $side ->
        [S] اندا
       *[N] کاون اندا
    }
newGame-opponent = لاون
newGame-two = دوا ڤماءين
newGame-levels-auto = اءوتو: ايکوت تاهڤ اندا
newGame-levels-1 = 1 سنتاي
newGame-levels-2 = 2 موده
newGame-levels-3 = 3 سدرهان
newGame-levels-4 = 4 قوات
newGame-levels-5 = 5 جاݢوه
newGame-rules = ڤراتورن
newGame-presets-congkak = چارا ملايو يڠ لازيم. مولا سرنتق؛ بواه ڤنيمبق توروت ماسوق کرومه.
newGame-presets-jongkak = سڤرتي دچاتت ڤد 1907. مولا دري لوبڠ 1؛ بواه ڤنيمبق تيڠݢل.
newGame-presets-malaysia = ݢاي ڤرتنديڠن: مستي ملالوءي رومه سنديري سبلوم بوليه منيمبق.
newGame-presets-sungka = دري فيليڤينا. ڤوسيڠن برتروسن هيڠݢ کدوا-دوا کامڤوڠ کوسوڠ.
newGame-presets-congklak = دري ايندونيسيا. برݢيلير دري مولا؛ لالوءي رومه سبلوم منيمبق.
newGame-presets-dakon = دري جاوا. برݢيلير ڤد ڤاڤن برلاونن اره هيڠݢ کدوا-دوا کامڤوڠ کوسوڠ.
newGame-length = تيمڤوه
newGame-lengths-one = ساتو ڤوسيڠن
newGame-lengths-three = تيݢ ڤوسيڠن
newGame-lengths-best = ترباءيق درڤد تيݢ، تنڤا باکر
newGame-lengths-last = تراديسيونل: هيڠݢ لوبڠ تراخير
newGame-long = اين بوليه جادي ساڠت لام: راتوسن ڤوسيڠن جک سام قوات.
newGame-custom = ساءيز ڤاڤن دان ڤراتورن سنديري
newGame-holes = لوبڠ سکامڤوڠ
newGame-seeds = بواه سلوبڠ
newGame-name =
    { $side ->
        [S] نام اندا
       *[N] نام کاون
    }
newGame-named = ڤيليهن، هيڠݢ { $most } اکسارا. دڠن دوا نام، کمنڠن دکيرا ڤد ڤرانتي اين.
newGame-tooLong = نام تيدق بوليه ملبيهي { $most } اکسارا.
newGame-sameName = کدوا-دوا نام سام. توکر ساله ساتو.
newGame-from = کدودوقن مولا
newGame-starts-full = ڤاڤن ڤنوه
newGame-starts-position = کدودوقن سام
newGame-starts-fair = مولا عاديل
newGame-starts-pair = عاديل، برتوکر
newGame-fair = ساتو ڤوسيڠن ڤينديق، دري کدودوقن يڠ تربوقتي سأيمبڠ.
newGame-pair = دوا ڤوسيڠن دري کدودوقن سأيمبڠ، دڠن برتوکر تمڤت. بواه دجوملهکن.
newGame-outgrown = کدودوقن ڤرماءينن اين اونتوق ساءيز ڤاڤن لاءين، جادي يڠ بهارو برمولا ڤنوه.
newGame-unfit = کدودوقن ايت تيدق بوليه دماءين دڠن ڤراتورن اين. توکر ڤراتورن، اتاو ڤيليه ڤاڤن ڤنوه.
newGame-even = جک دماءين دڠن تڤت، اين سري. ڤيليه لوبڠ برچهاي.
newGame-handicap = کلبيهن اول
newGame-noHandicap = تياد
newGame-handicapped = ڤيهق ايت مڠمبيل { SEEDS($n) } دري رومه لاون سبلوم ڤوسيڠن.
newGame-searching = منچاري ڤرمولاءن يڠ عاديل دڠن ڤراتورن اين…
newGame-notFound = تياد ڤرمولاءن عاديل دتموءي دڠن ڤراتورن اين. چوبا لاݢي، اتاو ڤيليه ساءيز لاءين اتاو ڤاڤن ڤنوه.
newGame-back = کمبالي
newGame-rounds = { $n } ڤوسيڠن
newGame-bestOf = ترباءيق درڤد { $n }، تنڤا باکر
newGame-changed = دڠن ڤراوبهن اندا:
newGame-reset = بواڠ ڤراوبهن اين
newGame-mikulTurns = دڠن ميکول، ڤماءين برݢيلير دري مولا.
newGame-values-opening-together = سرنتق
newGame-values-opening-first_hole = سرنتق، دري لوبڠ 1
newGame-values-opening-alternate = برݢيلير
newGame-values-lastSeed-banked = ڤنيمبق توروت ماسوق
newGame-values-lastSeed-with_prey = ماسوق جک اد حاصيل
newGame-values-lastSeed-stays = ڤنيمبق تيڠݢل
newGame-values-lap-no = بيلا٢ ماس
newGame-values-lap-yes = سلڤس ملالوءي رومه
newGame-values-mikul-no = تيدق
newGame-values-mikul-yes = يا
newGame-values-roundEnd-either = ساتو کامڤوڠ کوسوڠ
newGame-values-roundEnd-both = دوا کامڤوڠ کوسوڠ
newGame-values-roundEnd-mover = تياد بواه ڤد ݢيليرن
newGame-values-starter-fewer = کورڠ بواه مولا
newGame-values-starter-more = لبيه بواه مولا
newGame-values-out-holes = تياد لوبڠ ترايسي
newGame-values-out-seeds = تياد بواه لاݢي
newGame-start = مولا

rules-title = چارا برماءين
rules-names-opening = ڤرمولاءن
rules-names-lastSeed = سلڤس منيمبق
rules-names-lap = منيمبق
rules-names-mikul = ميکول
rules-names-roundEnd = اخير ڤوسيڠن
rules-names-starter = ڤوسيڠن ستروسڽ
rules-names-out = کاله ڤرلاونن
rules-opening-together = کدوا-دوا ڤيهق مولا سرنتق.
rules-opening-first_hole = مولا سرنتق، دري لوبڠ 1.
rules-opening-alternate = ڤيهق يڠ دکت مولا، کمودين برݢيلير.
rules-lastSeed-banked = بواه تراخير اندا توروت ماسوق کرومه.
rules-lastSeed-with_prey = بواه تراخير توروت ماسوق جک تيمبقن برحاصيل.
rules-lastSeed-stays = بواه تراخير اندا تيڠݢل دتمڤتڽ.
rules-lap-no = اندا بوليه منيمبق بيلا٢ ماس.
rules-lap-yes = اندا مستي ملالوءي رومه سنديري دهولو.
rules-mikul-no = اندا منيمبق دکامڤوڠ سنديري سهاج.
rules-mikul-yes = ماتي دکامڤوڠ لاون، دأنتارا دوا لوبڠ يڠ سام باڽق، مڠمبيل کدوا-دواڽ (ميکول).
rules-roundEnd-either = ڤوسيڠن تمت اڤابيلا ساتو کامڤوڠ کوسوڠ.
rules-roundEnd-both = ڤوسيڠن تمت اڤابيلا کدوا-دوا کامڤوڠ کوسوڠ.
rules-roundEnd-mover = ڤوسيڠن تمت اڤابيلا ڤيهق يڠ ڤرلو مميليه کهابيسن بواه.
rules-starter-fewer = ڤيهق يڠ کورڠ بواه مولا دهولو.
rules-starter-more = ڤيهق يڠ لبيه بواه مولا دهولو.
rules-out-holes = اندا کاله اڤابيلا ساتو لوبڠ ڤون تيدق داڤت دأيسي.
rules-out-seeds = اندا کاله اڤابيلا تياد بواه لاݢي.
rules-aim = ستياڤ ڤيهق اد سبواه رومه دان سبواه کامڤوڠ دڠن { $holes } لوبڠ، ستياڤ ساتو برايسي { SEEDS($n) }. کومڤول لبيه باڽق بواه درڤد لاون.
rules-sow = امبيل سموا بواه دري ساتو لوبڠ اندا. جاتوهکن سبيجي دمي سبيجي دسڤنجڠ کامڤوڠ دان درومه سنديري، بوکن درومه لاون. کمودين ليهت دمان بواه تراخير جاتوه:
rules-home = درومه اندا: ڤيليه لاݢي (ناءيق رومه).
rules-relay = دلوبڠ برايسي: امبيل سمواڽ دان تروس برجالن.
rules-stop = دلوبڠ کوسوڠ: اندا ماتي، دان منوڠݢو هيڠݢ لاون ماتي.
rules-capture = جک لوبڠ ايت ميليق اندا، اندا جوݢ منيمبق بواه دلوبڠ يڠ برتنتڠن.
rules-total = بواه يڠ تيڠݢل دکامڤوڠ اندا دکيرا اونتوق اندا.
rules-burn = ستياڤ ڤيهق مڠيسي سمولا کامڤوڠ دڠن بواهڽ سنديري. لوبڠ يڠ تيدق ترايسي ترباکر اونتوق ڤوسيڠن ايت، دان دلڠکاو.
rules-noBurn = ستياڤ ڤوسيڠن برمولا دڠن ڤاڤن ڤنوه. يڠ منڠ لبيه باڽق درڤد { $rounds } ڤوسيڠن ممنڠي ڤرلاونن.
rules-pair = اد دوا ڤوسيڠن، ستياڤ ساتو دري کدودوقن يڠ دتتڤکن. جومله بواه يڠ لبيه بسر منڠ.
rules-limit = سلڤس { $rounds } ڤوسيڠن، ڤيهق يڠ لبيه باڽق بواه منڠ.

scores-title = مارکه
scores-roundColumn = ڤوسيڠن
scores-ranOutColumn = هابيس بواه
scores-none = بلوم اد ڤوسيڠن يڠ تمت.

settings-title = تتڤن
settings-speed = کلاجوان
settings-speeds-slow = ڤرلاهن
settings-speeds-normal = بياسا
settings-speeds-fast = لاجو
settings-speeds-fastest = ساڠت لاجو
settings-speeds-instant = سرتا-مرتا
settings-carving = اوکيرن
settings-carvings-junk = جوڠ
settings-carvings-naga = ناݢ
settings-carvings-bird = بوروڠ
settings-wood = کايو
settings-woods-merbau = مرباو
settings-woods-teak = جاتي
settings-woods-mahogany = ماهوݢاني
settings-counters = بواه
settings-kinds-marbles = ݢولي کاچ
settings-kinds-tamarind = بيجي اسم جاوا
settings-kinds-saga = بيجي ساݢ
settings-kinds-cowries = کوليت سيڤوت
settings-counts = تونجوقکن بيلڠن بواه
settings-preview = تونجوقکن دمان ݢڠݢمن اکن هابيس
settings-sowing = جاتوهکن سنديري، سبيجي دمي سبيجي
settings-layout = برسموک، دسبرڠ ميجا
settings-keys = ککونچي حروف دان نومبور
settings-translated = بهاس سلاءين ايڠݢريس دترجمه اوليه موديل AI.

keys-title = ککونچي
keys-arrows = برݢرق دڤاڤن؛ Enter مڠمبيل بواه
keys-south = لوبڠ يڠ دکت، اتاو لوبڠ اندا اڤابيلا ملاون کومڤوتر
keys-north = لوبڠ يڠ جاءوه
keys-rows = باچ کامڤوڠ يڠ دکت اتاو يڠ جاءوه
keys-stores = باچ ايسي رومه
keys-last = باچ لڠکه تراخير

share-title = کوڠسي اتاو مواتکن
share-record = ريکود ڤرماءينن اين
share-copyLink = سالين ڤاءوتن
share-copyRecord = سالين ريکود
share-copied = دسالين.
share-notCopied = ڤلاير تيدق ممبنرکن ڤڽالينن. تيکس سوده دڤيليه: سالينله سنديري.
share-paste = تمڤل ريکود اتاو ڤاءوتن
share-load = مواتکن
share-nothing = تياد اڤ٢ اونتوق دمواتکن. تمڤل ريکود دهولو.
share-noGame = ڤاءوتن ايت تيدق مڠاندوڠي ڤرماءينن. ݢوناکن سالين ڤاءوتن اونتوق منداڤتکنڽ.

resign-title = مڠاکو کاله
resign-question = جک مڠاکو کاله، لاون ممنڠي ڤرلاونن.
resign-confirm =
    { $who ->
        [you] يا، مڠاکو کاله
       *[other] { NAMES($who) } مڠاکو کاله
    }

menu-lesson = ڤلاجرن
menu-puzzle = تکا-تکي
menu-review = اولس ڤرماءينن
menu-story = قيصه چوڠکق
menu-online = ماءين جارق جاءوه
menu-drill = لاتيهن چوڠق
menu-analysis = ڤاڤن اناليسيس

teachers = اونتوق ݢورو

doors-puzzles = تکا-تکي
doors-learn = بلاجر
doors-games = ڤرماءينن ساي
notes-level = مڠيکوت تاهڤ اندا
notes-voyage = لاڤن ڤلابوهن
notes-ports = { $n } درڤد 8 ڤلابوهن
notes-learn = ڤراتورن، ڤلاجرن، قصه
notes-games = سيمق، کوڠسي، اناليسيس
yourTurn = ݢيليرن اندا دالم { $n } ڤرماءينن

daily-title = تکا-تکي هاري اين
daily-hinted = دڠن ڤتونجوق
daily-streak = { $days } هاري برتوروت-توروت
daily-keepUp = { $days } هاري برتوروت-توروت: تروسکن
privacy = ڤريۏاسي
accessibility = کبوليهچاڤاين

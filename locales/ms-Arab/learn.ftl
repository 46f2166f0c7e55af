### Model-translated.

coach-next = ستروسڽ
coach-play = ماءين
coach-restart = مولا سمولا
coach-done = سلساي
coach-marked = دبولتکن: { $places }.
coach-progress = { $done } درڤد { $all } سلساي.
coach-link = ڤاءوتن کسيني
coach-home = ايت براخير درومه اندا.
coach-stopped =
    ايت ماتي دلوبڠ کوسوڠ کامڤوڠ { $own ->
        [true] اندا
       *[false] لاون
    }.
coach-captured = ايت منيمبق { SEEDS($n) }.

lessons-titles-sowing = برجالن
lessons-titles-store = ناءيق رومه
lessons-titles-relay = برسمبوڠ
lessons-titles-stop = ماتي
lessons-titles-capture = تيمبق
lessons-titles-together = مولا سرنتق
lessons-titles-rounds = ڤوسيڠن
lessons-sow-ask = ساتو باريس کامڤوڠ اندا؛ ساتو لاݢي ميليق لاون. ڤيليه لوبڠ يڠ دبولتکن: بواهڽ دجاتوهکن ساتو دمي ساتو، ايکوت اره جم.
lessons-sow-right = سبيجي جاتوه کلوبڠ بسر، ياءيت رومه اندا. سياڤا مڠومڤول لبيه باڽق بواه، دي منڠ.
lessons-home-ask = جک بواه تراخير جاتوه درومه اندا، اندا ڤيليه لاݢي. لوبڠ مان يڠ بواهڽ چوکوڤ٢ اونتوق سمڤاي؟
lessons-home-right = ناءيق رومه! سلڤس ايت اندا بوليه مميليه لاݢي.
lessons-home-tip = کيرا سبيجي باݢي ستياڤ لوبڠ يڠ دلالوءي، دان سبيجي اونتوق رومه.
lessons-twice-ask = سکارڠ ناءيق رومه دوا کالي برتوروت-توروت. اوروتنڽ ڤنتيڠ.
lessons-twice-right = دوا کالي! جک لوبڠ يڠ دکت دماءين دهولو، لوبڠ يڠ ساتو لاݢي تيدق تراوسيق.
lessons-twice-tip = مولاکن دڠن لوبڠ ڤاليڠ دکت رومه، سبلوم بواهڽ برتمبه.
lessons-relay-ask = جک بواه تراخير جاتوه دلوبڠ برايسي، امبيل سمواڽ دان تروس برجالن. ڤيليه لوبڠ يڠ دبولتکن.
lessons-relay-right = تيݢ ݢڠݢم درڤد ساتو ڤيليهن! تاڠن اندا ملڠکاو رومه لاون: رومه ايت تيدق ڤرنه دأيسي.
lessons-relay-tip = اونتوق برسمبوڠ، بواه تراخير مستي جاتوه دلوبڠ برايسي.
lessons-relayHome-ask = کيني تياد ݢڠݢمن يڠ تروس ناءيق رومه، تتاڤي سمبوڠن بوليه. مولا دري لوبڠ مان؟
lessons-relayHome-right = يا: ݢڠݢمن ڤرتام منمبه يڠ کدوا، لالو ناءيق رومه.
lessons-relayHome-tip = چاري لوبڠ يڠ کورڠ سبيجي، دان هابيسکن ݢڠݢمن دسيتو.
lessons-stop-ask = جک بواه تراخير جاتوه دلوبڠ کوسوڠ، اندا برهنتي: ماتي. ڤيليه مان٢ لوبڠ اندا.
lessons-stop-right = اندا ماتي، جادي لاون برجالن هيڠݢ ماتي جوݢ. کمودين ݢيليرن اندا سمولا.
lessons-capture-ask = جک ماتي دکامڤوڠ سنديري، اندا منيمبق بواه دلوبڠ برتنتڠن. تيمبق بواه يڠ دبولتکن.
lessons-capture-right = تيمبق! بواه ايت دان بواه تراخير اندا ماسوق کرومه، دان ݢيليرن اندا تمت.
lessons-capture-tip = بواه تراخير مستي جاتوه دلوبڠ کوسوڠ اندا، برتنتڠن دڠن ساسرن.
lessons-bigger-ask = اد دوا چارا اونتوق منيمبق دسيني. چاري حاصيل يڠ لبيه بسر.
lessons-bigger-right = سمبيلن بواه! اواس: لاون جوݢ بوليه منيمبق لوبڠ اندا يڠ ڤنوه.
lessons-bigger-tip = چاري لوبڠ لاون يڠ ڤاليڠ ڤنوه، دان کيرا اوندور دري لوبڠ دهادڤنڽ.
lessons-together-ask = ڤرماءينن برمولا دڠن کدوا-دوا ڤيهق برجالن سرنتق. ڤيليه لوبڠ؛ لاون تيدق نمڤق ڤيليهن اندا.
lessons-together-right = اندا ماتي دهولو دان منوڠݢو لاون ماتي. سلڤس اين برݢيلير-ݢيلير، برمولا دڠن اندا.
lessons-end-ask = ڤوسيڠن تمت اڤابيلا ساتو کامڤوڠ کوسوڠ. جالنکن بواه تراخير اندا، دان ليهت لوبڠ دأيسي سمولا، توجوه ستياڤ ساتو.
lessons-end-right = اندا منڠ ڤوسيڠن اين، 58 لاون 40. لاون هاڽ داڤت مڠيسي ليم لوبڠ، جادي دوا لاݢي ترباکر.
lessons-burnt-ask = لوبڠ ترباکر تيدق دݢوناکن سڤنجڠ ڤوسيڠن. ڤيليه لوبڠ، دان ليهت تاڠن اندا ملڠکاوڽ.
lessons-burnt-right = ايتوله سلوروه ڤرماءيننڽ! جک بواه اندا لبيه باڽق سلڤس ڤوسيڠن تراخير، اندا منڠ.

puzzles-title = تکا-تکي { $n }
puzzles-grades-1 = مڠيرا
puzzles-grades-2 = موده
puzzles-grades-3 = سدرهان
puzzles-grades-4 = سوکر
puzzles-grades-5 = جاݢوه
puzzles-home = ناءيق رومه دڠن ساتو ڤيليهن.
puzzles-capture = تيمبق سباڽق موڠکين دڠن ساتو ڤيليهن: { SEEDS($n) }.
puzzles-take = ماسوقکن { SEEDS($n) } کرومه دالم ݢيليرن اين. جک ناءيق رومه، اندا ڤيليه لاݢي.
puzzles-win = هاڽ ساتو لوبڠ ڤستي ممنڠي ڤوسيڠن اين. يڠ مان؟
puzzles-soFar = ستاکت اين { $got } درڤد { SEEDS($n) }.
puzzles-solved = برجاي!
puzzles-took = { SEEDS($n) } ماسوق کرومه اندا.
puzzles-short = ݢيليرن اندا تمت دڠن { $got } درڤد { SEEDS($n) }.
puzzles-wins = تروسکن دڠن تڤت، دان لاون تيدق داڤت مڠهالڠ اندا منڠ.
puzzles-loses = سلڤس ڤيليهن ايت، لاون بوليه مڠهالڠ اندا منڠ.
puzzles-mirrored = ڤاڤن اين ترباليق سڤرتي دالم چرمين.
puzzles-hinted = اندا مڠݢوناکن ڤتونجوق.
puzzles-unrated = اندا ڤرنه منچوبا يڠ اين، جادي ريتيڠ اندا ککل.
puzzles-rating = ريتيڠ اندا
puzzles-ratingNow = ريتيڠ اندا کيني { $n }.
puzzles-rated = ريتيڠ تکا-تکي اين { $n }.
puzzles-forHer = ساتو مڠيکوت تاهڤ ساي
puzzles-inOrder = تکا-تکي مڠيکوت اوروتن
puzzles-notKept = تکا-تکي ايت بلوم اد ڤد ڤرانتي اين.
puzzles-aboutRating = هاڽ چوباءن ڤرتام تنڤا ڤتونجوق مناءيقکن ريتيڠ اندا. تندا ? برمعنى ريتيڠ ايت بلوم منتڤ.

review-first = کڤرمولاءن
review-back = اوندور
review-play = ماءينکن
review-forward = ماجو
review-last = کڤڠهوجوڠ
review-position = کدودوقن دالم ڤوسيڠن
review-moves = لڠکه
review-more = لاݢي
review-start = ڤرمولاءن ڤوسيڠن { $round }.
review-choice = { NAMES($who) }، لوبڠ { $hole }
review-empty = بلوم اد لڠکه. دباواه لاݢي، اندا بوليه مڽوسون کدودوقن اتاو ممبوک فاءيل.
review-watching = اونتوق منچوبا لوبڠ لاءين، ڤيليه لاݢي، کمودين ماءين دري سيني.
review-judging = مڠيرا سياڤا يڠ مندهولوءي…
review-proved = تربوقتي: { NAMES($who) } بوليه ممقسا کمنڠن.
review-provedDraw = تربوقتي: سري جک دماءين دڠن تڤت.
review-guess = اڠݢرن: { NAMES($who) } مندهولوءي کيرا٢ { $n }.
review-guessDraw = اڠݢرن: سام قوات.
review-threw =
    تربوقتي: ڤلواڠ { $lost ->
        [win] منڠ
       *[other] سري
    } ترلڤس. ڤاتوتڽ لوبڠ { $hole }.
review-mayHaveThrown = موڠکين سيلڤ؛ لوبڠ { $hole } نمڤق لبيه باءيق.
review-better = جالن لبيه باءيق
review-lineStarts = سباليقڽ: { $move }. ماجو اونتوق مليهتڽ.
review-inLine = جالن لبيه باءيق:
review-leaveLine = کمبالي کأولسن
review-turning = تيتيق ڤراوبهن
review-noTurning = تياد ڤيليهن يڠ دداڤتي ملڤسکن ڤوسيڠن اين.
review-mistake = ملڤسکن ڤوسيڠن
review-lostMatch = ملڤسکن ڤرلاونن
review-doubt = موڠکين سيلڤ
review-legend-lines = ݢاريس: ايسي رومه.
review-legend-bars = ڤالڠ: سياڤا مندهولوءي.
review-legend-proved = تربوقتي
review-legend-guess = اڠݢرن
review-analyse = اناليسيس کدودوقن اين
review-playOn = ماءين دري سيني
review-save = سيمڤن سباݢاي فاءيل
review-open = بوک فاءيل
review-emptyFile = فاءيل ايت کوسوڠ.
review-unreadable = فاءيل ايت تيدق داڤت دباچ.

setUp-title = سوسون کدودوقن
setUp-rest = رومه اوتارا منداڤت باقي درڤد { SEEDS($all) }.
setUp-tooMany = ترلبيه { SEEDS($n) }.
setUp-chooser = ݢيليرن سياڤا
setUp-both = کدوا-دواڽ
setUp-show = سوسون

story-title = ڤراهو برمواتن بواه
story-junk-picture = سبواه جوڠ سدڠ بلاير، دڠن سباريس لوبڠ دبادنڽ
story-junk-text = ڤاڤن چوڠکق اياله سبواه کاڤل کچيل: توجوه لوبڠ دستياڤ سيسي، دان سبواه رومه دستياڤ هوجوڠ. اد يڠ دأوکير سباݢاي ناݢ اتاو بوروڠ. دهولو مواتنڽ بيجي اسم جاوا؛ کيني سلالوڽ ݢولي.
story-name-title = ناماڽ
story-name-text = تياد سياڤا يڠ ڤستي. حاجي عثمان، سأورڠ ݢورو دسبرڠ ڤراي، ممبريتاهو M. هيليئر بهاوا ناماڽ داتڠ درڤد *جوڠ*، سجنيس کاڤل. تراديسي لاءين مڠاءيتکنڽ دڠن *چوڠق*، مڠيرا دالم کڤالا، سڤرتي يڠ دلاکوکن ڤماءين يڠ ماهير.
story-court-title = ڤرماءينن وانيتا ايستان
story-court-picture = دوا وانيتا دودوق دأتس تيکر، برماءين چوڠکق
story-court-text = منوروت حاجي عثمان، اين ڤرماءينن قوم وانيتا، يڠ مولا٢ دماءينکن دأيستان راج٢ ملايو. هيليئر مڠهنتر ڤاڤنڽ کموزيوم رافلس دسيڠاڤورا، دان منربيتکن ڤراتورنڽ ڤد 1907.
story-words-title = اصطلاحڽ
story-words-text = دالم چاتتن هيليئر، ڤاڤن اين سبواه دنيا کچيل يڠ اد کامڤوڠ، رومه دان تلاݢ.
story-words-meanings-kampung = باريسن لوبڠ ميليق اندا.
story-words-meanings-naik_rumah = بواه تراخير اندا جاتوه دلوبڠ بسر اندا.
story-words-meanings-mati = بواه تراخير جاتوه دلوبڠ کوسوڠ، دان اندا منوڠݢو.
story-words-meanings-mati_bela = ماتي سمبيل مڠمبيل بواه لاون. هيليئر، دڠن راݢو، مڠرتيکنڽ سباݢاي قوربان.
story-words-meanings-tembak = اصطلاح هاري اين اونتوق مڠمبيل بواه لاون.
story-words-meanings-kalah_sa_papan = کاله ساتو ڤاڤن: کامڤوڠ اندا کهابيسن بواه.
story-words-meanings-telaga_buruk = لوبڠ يڠ تيدق داڤت اندا ايسي سمولا.
story-words-meanings-mati_kena_abu = کاله هابيس-هابيسن: سبيجي ڤون تيدق تيڠݢل.
story-sisters-title = ڤرماءينن سرومڤون
story-sisters-text = ناماڽ چوڠکلق دأيندونيسيا، داکون دجاوا دان سوڠکا دفيليڤينا. سمواڽ ترݢولوڠ دالم کلوارݢ منچالا، يڠ دماءينکن دسرات افريک دان اسيا.
story-sisters-route = باݢايمان اي سمڤاي کأسيا تڠݢارا بلوم داڤت دڤستيکن؛ منوروت تراديسي، اي دباوا ڤداݢڠ ملالوءي ملاک. اي سريڠ دکاتاکن براصل دري مصر ڤوربا، تتاڤي اهلي سجاره ممڤرتيکايکنڽ.
story-source = سومبر:

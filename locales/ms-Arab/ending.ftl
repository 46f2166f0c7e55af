### Model-translated.

cheer = منڠ! شابس
first = کالي ڤرتام اندا منيواسکن { NAMES($who) }.
next = لاون { NAMES($who) }
share = کوڠسي
carried = بواه دباوا کدڤن، جادي کيراءن اخير مننتوکن.
sum = دوا ڤوسيڠن: { $score }.
tally =
    ڤرلاونن دمنڠي: { $score }{ $draws ->
        [0] {""}
       *[other] ؛ { $draws } سري
    }.
dare-beaten = اندا مڠاتسي { $score } راکن اندا!
dare-matched = اندا مڽاماءي { $score } راکن اندا.
dare-missed = { $score } راکن اندا بلوم دأتسي.
choices-counting = مڽيمق ڤيليهن…
choices-best =
    { $unjudged ->
        [0] ڤيليهن ترباءيق: { $best } درڤد { $judged }.
       *[other] ڤيليهن ترباءيق: { $best } درڤد { $judged } ({ $unjudged } لاݢي تيدق دنيلاي).
    }
choices-none = تياد ڤيليهن داڤت دنيلاي.
choices-lastRounds = تيݢ ڤوسيڠن تراخير:
choices-retry = چوبا سمولا { $n } کسيلڤن

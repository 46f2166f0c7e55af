### Model-translated.

title = ماءين جارق جاءوه
about = هنتر ساتو ڤاءوتن، دان سسياڤا يڠ ممبوکاڽ منجادي لاون اندا. تياد اکاءون دڤرلوکن.
kept = ڤلاين مڽيمڤن لڠکه ڤرماءينن هيڠݢ { $days } هاري سلڤس لڠکه تراخير، برسام نام يڠ دبريکن اوليه ڤماءينڽ.
tournament = سرتاءي کجوهنن دڠن کود
name = نام اندا (ڤيليهن)
aboutName = هاڽ ڤماءين يڠ سأورڠ لاݢي مليهتڽ. ڤلاين ممادمکنڽ برسام ڤرماءينن.
aboutRace = ڤد ڤرمولاءن، تياد يڠ منوڠݢو: سماس سأورڠ مميليه، تاڠن يڠ لاءين تروس برجالن. کدوا-دوا ڤماءين ڤرلو حاضر.
clock = ماس باݢي ستياڤ ڤيليهن
noClock = تياد جم
invite = جمڤوت
games = ڤرماءينن اندا

standings-yours = ݢيليرن اندا
standings-theirs = ݢيليرن لاون
standings-free = بلوم اد يڠ مڽرتاءي
standings-over = تمت
standings-won = اندا منڠ
standings-lost = اندا کاله
standings-drawn = سري
standings-expired = تياد لاݢي دڤلاين
standings-unknown = بلوم دسيمق

invitation-title = جمڤوتن
invitation-faceDown = سوسونن مولا دبوک اڤابيلا کدوا-دوا ڤماءين سوده دودوق.
invitation-about = هنتر ڤاءوتن اين کڤد سأورڠ، اتاو بيار دي ايمبس کودڽ.

watching-title = ڤاءوتن اونتوق ڤنونتون
watching-about = سسياڤا يڠ اد ڤاءوتن اين بوليه منونتون، تتاڤي تيدق بوليه برماءين.

send = هنتر
link = ڤاءوتن
qr = ڤاءوتن سباݢاي کود QR
thisComputer = علامت اين هاڽ برفوڠسي ڤد کومڤوتر اين، مثالڽ دالم تتيڠکڤ لاءين.
invited = اندا دجمڤوت برماءين. سيلا امبيل تمڤت.
join = امبيل تمڤت
mySeat = کتمڤت ساي
seatFree = منوڠݢو جمڤوتن دبوک.
waitingFor = منوڠݢو { $name } مميليه.
bothChoosing = کدوا-دوا ڤيهق سدڠ مميليه.
youChose = اندا سوده مميليه.
here = { $name } اد دسيني.
away = { $name } تيدق برسمبوڠ.
lost = تياد سمبوڠن. منچوبا لاݢي…
hurry = کورڠ درڤد سڤولوه ساعت لاݢي!
greet = ساڤ

greetings-hello = هيلو!
greetings-good_luck = سموݢ برجاي!
greetings-well_played = لڠکه يڠ باݢوس!
greetings-oops = الامق!
greetings-back_soon = سکجڤ، يا.
greetings-thanks = تريما کاسيه!
greetings-good_game = سرونوق برماءين!

rematch = لاون لاݢي
review = اولس
asksRematch = { $name } ماهو برلاون لاݢي.
youAskedRematch = اندا سوده مڠاجق برلاون لاݢي.
notKept = ڤلاير اين تيدق داڤت مڽيمڤن تمڤت اندا، جادي جاڠن توتوڤ اتاو موات سمولا هلامن اين.
ownInvitation = اين جمڤوتن اندا سنديري. هنترکنڽ کڤد کاون اندا.
otherSeat = امبيل تمڤت لاون جوݢ
withdraw = تاريق باليق جمڤوتن
toRematch = کڤرلاونن سمولا
yourTurn = ݢيليرن اندا دالم ڤرماءينن جارق جاءوه.
toGame = کڤرماءينن
unsent = ڤيليهن اندا بلوم سمڤاي. اي دسيمڤن، دان اکن دهنتر.
notCounted = ڤيليهن تراخير اندا تيدق دکيرا: ڤرماءينن سوده براوبه سبلوم اي سمڤاي.
rewound = ڤلاين کهيلڠن لڠکه-لڠکه ترکيني. ڤرماءينن دتروسکن دري سيني.
forget = بواڠ درڤد سناراي

move-title = سمبوڠ دڤرانتي لاءين
move-about = بوک ڤاءوتن اين دڤرانتي اتاو ڤلاير اندا يڠ لاءين، دان تمڤت اندا برڤينده کسان. اي برفوڠسي سکالي سهاج.
move-private = ڤاءوتن اين اياله کونچي، اونتوق اندا سأورڠ سهاج. سسياڤا يڠ مميليقيڽ بوليه برتيندق سباݢاي اندا.
move-inChatApp = دالم اڤليکاسي سيمبڠ؟ ڤيليه “بوک دالم ڤلاير” سماس اين دڤاڤرکن.
move-offered = ڤاءوتن اين ممندهکن ساتو تمڤت کڤلاير اين. تروسکن هاڽ جک تمڤت ايت ميليق اندا.
move-accept = سمبوڠ دسيني
move-how = جک ايت تمڤت اندا، بوک ڤرماءينن دتمڤت اندا تراخير برماءين، دان ڤيليه “سمبوڠ دڤرانتي لاءين” دالم مينوڽ.

errors-seat_moved = تمڤت اين سوده برڤينده کڤرانتي اتاو ڤلاير لاءين. اندا بوليه منونتون.
errors-withdrawn = جمڤوتن اين سوده دتاريق باليق. مينتا يڠ بهارو.
errors-unreachable = ڤلاين تيدق داڤت دهوبوڠي. سيمق سمبوڠن.
errors-unavailable = ڤلاين سدڠ برمسئله. چوبا سبنتر لاݢي.
errors-full = ڤلاين سوده ڤنوه. چوبا کمودين.
errors-too_many = ترلالو باڽق ڤرمينتاءن دري رڠکاين اين. توڠݢو سمينيت.
errors-no_game = ڤرماءينن ايت تياد. موڠکين سوده لوڤوت، اتاو ڤاءوتنڽ ترساله تاءيڤ.
errors-seat_taken = تمڤت ايت سوده دأمبيل اورڠ. اندا بوليه منونتون.
errors-wrong_invite = جمڤوتن ايت بوکن اونتوق ڤرماءينن اين. مينتا ڤاءوتنڽ سکالي لاݢي.
errors-wrong_secret = ڤرانتي اين تيدق ممݢڠ تمڤت ايت. اندا بوليه منونتون.
errors-bad_name = تاءيڤ نام سڤنجڠ 1 هيڠݢ 100 اکسارا.
errors-bad_link = ڤاءوتن ڤرماءينن ايت تيدق لڠکڤ. مينتا سکالي لاݢي.
errors-no_server = سالينن ڤرماءينن اين تياد ڤلاين، جادي تيدق بوليه ماءين جارق جاءوه.
errors-called_off = دباطلکن: ساله سأورڠ تيدق برمولا. اي تيدق دکيرا.
errors-outside_classroom = هاڽ ڤرانتي دالم رڠکاين کلس اين بوليه برتمو دسيني.
errors-refused = ڤلاين منولقڽ.

friend-waitingFor = منوڠݢو کاون اندا مميليه.
friend-here = کاون اندا اد دسيني.
friend-away = کاون اندا تيدق برسمبوڠ.
friend-asksRematch = کاون اندا ماهو برلاون لاݢي.

anybody-title = سسياڤ سهاج
anybody-about = عاديل دان برتوکر، 30 ساعت ستياڤ ڤيليهن، نام ريکاءن.
anybody-orInvite = اتاو جمڤوت کاون
anybody-looking = منچاري اورڠ اونتوق دلاون…
anybody-long = بلوم اد اورڠ لاءين. ماسيه منچاري…
anybody-computer = سمنتارا ايت اندا ملاون کومڤوتر.
anybody-meanwhile = سمنتارا ايت اندا بوليه ملاون کومڤوتر.
anybody-nobody = تياد سياڤ داتڠ. چوبا ننتي، اتاو جمڤوت کاون.
anybody-found = لاون سوده دتموءي! ڤرماءينن اندا سنديري دسيمڤن.
anybody-youAre = اندا اياله { $name }.
anybody-another = لاون لاءين
anybody-callOff = باطلکن ڤرماءينن

alias-name = { $thing } { $colour }
alias-colours-golden = امس
alias-colours-silver = ڤيرق
alias-colours-blue = بيرو
alias-colours-emerald = زمرود
alias-things-bamboo = بولوه
alias-things-boat = ڤراهو
alias-things-cloud = اون
alias-things-drum = ݢندڠ
alias-things-leaf = داءون
alias-things-lantern = ڤليتا
alias-things-pearl = موتيارا
alias-things-star = بينتڠ

### Model-translated.

systems-swiss = سيستم سويس
systems-round_robin = ليݢا
systems-knock_out = کاله ماتي

tabs-tables = ميجا
tabs-bracket = چرتا
tabs-standings = کدودوقن
tabs-players = ڤماءين

round = ڤوسيڠن { $round }
roundOf = ڤوسيڠن { $round }/{ $all }
table = ميجا { $table }
against = { $south } (سلاتن) لاون { $north } (اوتارا)
won = { $name } منڠ
draw = سري
noResult = بلوم اد کڤوتوسن
unplayed = ڤرماءينن تيدق دماءينکن
absent = { $name } تاريق ديري
bothAbsent = کدوا-دواڽ تاريق ديري
replayed = سري دان دماءينکن سمولا: { $count }
byes = تياد لاون ڤوسيڠن اين (باي):
left = کلوار
final = اخير
winner = جوارا
shareFirst = { $count } ڤماءين برکوڠسي تمڤت ڤرتام
between = {" "}·{" "}
congratulate = تمڤت ڤرتام: { $names }
totals = بواه (تيدق واجب)
pairTotals = بواه، جومله کدوا-دوا ڤرماءينن (تيدق واجب)
save = سيمڤن
clear = ڤادم کڤوتوسن
badTotals = ايسي کدوا-دوا جومله دڠن نومبور بولت، اتاو کوسوڠکن کدوا-دواڽ دان ڤيليه ڤمنڠ.
totalsDisagree = جومله ايت ممبري کڤوتوسن لاءين. بتولکن، اتاو کوسوڠکن کدوا-دواڽ.
oddTotals = جوملهڽ { $sum } بواه، سدڠکن يڠ دجڠک { $expected }. بتولکه؟
saveAnyway = ميمڠ بتول: سيمڤن
playAgain = جک سري دالم کاله ماتي، مريک برتوکر ڤيهق دان برماءين سمولا.

start-first = سوسون ڤاڤن سڤرتي اين. سلاتن دودوق دباريس باواه دان برمولا دهولو.
start-second = کمودين برتوکر تمڤت، سوسون سمولا دڠن چارا يڠ سام دان ماءين سکالي لاݢي. جومله بواه يڠ لبيه بسر منڠ.
start-replay = سوسونن بهارو سلڤس سري: { $tables }

columns-rank = تمڤت
columns-player = ڤماءين
columns-points = مات
columns-record = منڠ–سري–کاله
columns-wins = منڠ
columns-draws = سري
columns-losses = کاله
columns-byes = باي
columns-forfeits = منڠ ڤرچوما
columns-seeds = بواه
columns-round = ڤوسيڠن
columns-table = ميجا
columns-notes = چاتتن

tiebreaks-swiss = مات لاون
tiebreaks-round_robin = سسام ترايکت

timer-title = ڤماس ڤوسيڠن
timer-length = تيمڤوه ڤوسيڠن
timer-minutes = { $minutes } مينيت
timer-start = مولا ڤماس
timer-pause = جيدا
timer-resume = سمبوڠ
timer-reset = سيت سمولا
timer-timeUp = ماس تمت!

page = هلامن { $page }/{ $all }
fullScreen = سکرين ڤنوه
back = کمبالي

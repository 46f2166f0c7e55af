### Model-translated.

systems-swiss = சுவிஸ் முறை
systems-round_robin = சுழல் முறை
systems-knock_out = நாக்-அவுட்

tabs-tables = மேசை
tabs-bracket = அட்டவணை
tabs-standings = தரவரிசை
tabs-players = ஆடுவோர்

round = சுற்று { $round }
roundOf = சுற்று { $round }/{ $all }
table = மேசை { $table }
against = { $south } (தெற்கு) எதிர் { $north } (வடக்கு)
won = { $name } வெற்றி
draw = சமம்
noResult = முடிவு வரவில்லை
unplayed = ஆட்டம் நடக்கவில்லை
absent = { $name } விட்டுக்கொடுத்தார்
bothAbsent = இருவரும் விட்டுக்கொடுத்தனர்
replayed = சமமாகி மீண்டும் ஆடியவை: { $count }
byes = இந்தச் சுற்றில் ஓய்வு:
left = விலகினார்
final = இறுதி
winner = வென்றவர்
shareFirst = { $count } பேருக்கு முதலிடம்
between = {" "}·{" "}
congratulate = முதலிடம்: { $names }
totals = காய்கள் (விரும்பினால்)
pairTotals = காய்கள், இரு ஆட்டங்களின் கூட்டுத்தொகை (விரும்பினால்)
save = சேமி
clear = முடிவை அழி
badTotals = இரு மொத்தங்களையும் முழு எண்ணாகத் தாருங்கள், அல்லது இரண்டையும் காலியாக விட்டு வென்றவரை அழுத்துங்கள்.
totalsDisagree = மொத்தங்கள் வேறு முடிவைக் காட்டுகின்றன. திருத்துங்கள், அல்லது இரண்டையும் காலியாக விடுங்கள்.
oddTotals = மொத்தம் { $sum } காய்கள்; எதிர்பார்த்தது { $expected }. சரியா?
saveAnyway = சரிதான்: சேமி
playAgain = வெளியேற்று முறையில் சமமானால், பக்கம் மாறி மீண்டும் ஆடுவர்.

start-first = பலகையை இப்படி அமையுங்கள். தெற்கு கீழ் வரிசையில் அமர்ந்து முதலில் ஆடுவார்.
start-second = பிறகு இடம் மாறி, இதேபோல் அமைத்து மீண்டும் ஆடுங்கள். காய்களின் கூட்டுத்தொகை அதிகம் உள்ளவருக்கே வெற்றி.
start-replay = சமநிலைக்குப் பின் புதிய தொடக்கம்: { $tables }

columns-rank = இடம்
columns-player = பெயர்
columns-points = புள்ளி
columns-record = வெற்றி–சமம்–தோல்வி
columns-wins = வெற்றி
columns-draws = சமம்
columns-losses = தோல்வி
columns-byes = ஓய்வு
columns-forfeits = ஆடாமல் வென்றவை
columns-seeds = காய்
columns-round = சுற்று
columns-table = மேசை
columns-notes = குறிப்புகள்

tiebreaks-swiss = எதிராளி புள்ளி
tiebreaks-round_robin = நேருக்கு நேர்

timer-title = சுற்றுக் கடிகாரம்
timer-length = சுற்றின் நேரம்
timer-minutes = { $minutes } நிமி.
timer-start = நேரம் தொடங்கு
timer-pause = நிறுத்து
timer-resume = தொடர்
timer-reset = மீட்டமை
timer-timeUp = முடிந்தது!

page = பக்கம் { $page }/{ $all }
fullScreen = முழுத் திரை
back = திரும்பு

### Model-translated.

turn = { SIDES($side) } முறை.
both = ஆளுக்கு ஒரு குழி.
against = { SIDES($side) } முறை; எதிரே குழி { $hole }.

wins-exact = உறுதி: { SIDES($side) } வெற்றி, வேறுபாடு { $n }.
wins-proved = உறுதி: { SIDES($side) } வெற்றி, வேறுபாடு சுமார் { $n }.
wins-estimate = கணிப்பு: { SIDES($side) } சுமார் { $n } முன்னிலை.

provedDraw = உறுதி: சமம்.
estimatedDraw = கணிப்பு: சமம்.
best = சிறந்த குழி: { $holes }.
winnerProved = வெல்பவர் உறுதி
searching = மேலும் தேடுகிறது
toStart = தொடங்கிய இடத்துக்கு

legend-about = ஒரு குழியை எடுத்த பின் இருவரும் சிறப்பாக ஆடினால், எடுத்தவர் சுற்றின் முடிவில் பெறும் முன்னிலையே அதன் எண்.
legend-exact = காய் எண்ணிக்கை வரை உறுதி.
legend-proved = வெல்பவர் உறுதி. வேறுபாடு ஒரு கணிப்பு.
legend-estimate = கணிப்பு. இன்னும் எதுவும் உறுதி இல்லை.
legend-shares = இருவரும் சேர்ந்தே எடுக்கும்போது, ஒரு குழியை எவ்வளவு அடிக்கடி எடுக்க வேண்டும் என்பதை அது காட்டும். உங்கள் திட்டம் தெரிந்தவரை எதிர்த்து இதைவிடச் சிறந்த வழி இல்லை.

howOften = எடுக்கும் விகிதம்
share = { $n }% முறை எடுங்கள்.
againstMix = சிறந்த கலவைக்கு எதிராக: { $result }
punishedBy = குழி { $hole } இதைத் தண்டிக்கும்.
punishes = பதில் { $reply } தண்டிப்பவை: { $holes }.

worth-unproved = உறுதி இல்லை.
worth-even = உறுதி: சம வாய்ப்பு.
worth-wins = உறுதி: { SIDES($side) } வெற்றி.
worth-ahead = உறுதி: { SIDES($side) } வாய்ப்பு அதிகம், { $n }%.

why-side = { SIDES($side) }: { $reason }
why-unproved = சிறந்த குழி இன்னும் உறுதியாகவில்லை.
why-lost = எதிராளி சரியாக ஆடினால் எல்லாக் குழியும் தோற்கும்.
why-only = குழி { $holes } மட்டுமே உள்ளது.
why-wins = { $holes } எடுங்கள்: எந்தப் பதிலையும் வெல்லும்.
why-dominant = குழி { $holes } சிறந்தது: மற்ற எல்லாவற்றையும் வெல்லும்.
why-unbeaten = { $holes } எடுங்கள்: எந்தப் பதிலிடமும் தோற்காது.
why-safest = { $holes } எடுங்கள்: இடர் குறைவு.
why-mixed = { $holes } மாற்றி எடுங்கள்: ஊகித்தால் எதையும் தண்டிக்கலாம்.
why-proved = உறுதியாகச் சிறந்தவை: { $holes }.
why-cycle = { $holes } மாற்றி எடுங்கள்: { $beats }.
why-beats = { $other }ஐ { $one } வெல்லும்

table-open = ஏன்?
table-title = எது எதை வெல்லும்
table-caption = வரிசை: { SIDES($side) } குழி. நெடுவரிசை: { SIDES($other) } பதில்.
table-mix = கலவை எதிரே
table-share = விகிதம்
table-key = ✓ வெற்றி, ✗ தோல்வி, = சம வாய்ப்பு, ? உறுதி இல்லை. எண் என்பது சராசரி முடிவு: தோல்வி −1, வெற்றி +1.

edit = அமை
tool = தொட்டால் நடப்பது

tools-add = சேர்
tools-take = எடு
tools-empty = காலி
tools-burn = எரி

how-add = காய் சேர்க்க, குழி அல்லது வீட்டைத் தொடுங்கள்.
how-take = காய் எடுக்க, குழி அல்லது வீட்டைத் தொடுங்கள்.
how-empty = காலியாக்க, குழி அல்லது வீட்டைத் தொடுங்கள்.
how-burn = எரிக்க அல்லது திறக்க, குழியைத் தொடுங்கள்.

total = மொத்தம் { SEEDS($all) } மட்டுமே. சிலவற்றை எடுங்கள்.
storeCannotBurn = குழியை மட்டுமே எரிக்கலாம்.
alreadyOver = வரிசை காலி என்றால் சுற்று முடிந்தது. ஒரு காய் சேருங்கள்.
bothChoose = இருவர் முறை…
chooses = { SIDES($side) } முறை…
emptyBoard = குழிகளைக் காலியாக்கு
fullBoard = குழிகளை நிரப்பு
type = எண்களை உள்ளிடு
done = சரி

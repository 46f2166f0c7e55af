### Model-translated.

newGame-whom = யாருடன்
newGame-company-computer = கணினி
newGame-company-beside = அருகில்
newGame-company-far = தூரத்தில்
newGame-matches = உங்கள் நிகர்
newGame-beaten = வென்றுவிட்டீர்கள்:
newGame-kind = ஆட்ட வகை
newGame-kinds-classic = மரபு
newGame-kinds-race = பந்தயம்
newGame-about-classic = நிதானமாக
newGame-about-race = விரைவாக
newGame-about-pair = சமநிலை
newGame-change = மாற்று
newGame-more = ஒவ்வொரு விதியாக
newGame-ownRules = சொந்த விதிகள்
newGame-size = { $n } குழிகள்
newGame-side =
    { $side ->
        [S] நீங்கள்
       *[N] நண்பர்
    }
newGame-opponent = எதிராளி
newGame-two = இருவர்
newGame-levels-auto = தானியங்கி: உங்களுக்கு ஏற்ப
newGame-levels-1 = 1 மென்மை
newGame-levels-2 = 2 எளிது
newGame-levels-3 = 3 நிதானம்
newGame-levels-4 = 4 வலிமை
newGame-levels-5 = 5 மேதை
newGame-rules = விதிகள்
newGame-presets-congkak = வழக்கமான மலாய் ஆட்டம். சேர்ந்தே தொடக்கம்; வெட்டினால் கடைசிக் காயும் வீடு சேரும்.
newGame-presets-jongkak = 1907-இல் எழுதியபடி. இருவரும் குழி 1-இல் தொடங்குவர்; கடைசிக் காய் அங்கேயே இருக்கும்.
newGame-presets-malaysia = போட்டி முறை: உங்கள் வீட்டைக் கடந்த பின்பே வெட்டலாம்.
newGame-presets-sungka = பிலிப்பீன்ஸ் முறை. இரு வரிசையும் காலியாகும் வரை சுற்று தொடரும்.
newGame-presets-congklak = இந்தோனேசிய முறை. மாறி மாறி ஆடுவர்; வீட்டைக் கடந்த பின்பே வெட்டலாம்.
newGame-presets-dakon = ஜாவா முறை. இரு வரிசையும் காலியாகும் வரை, எதிர்த் திசையில் மாறி மாறி ஆடுவர்.
newGame-length = நீளம்
newGame-lengths-one = ஒரு சுற்று
newGame-lengths-three = மூன்று சுற்றுகள்
newGame-lengths-best = மூன்றில் இரண்டு, எரியாது
newGame-lengths-last = மரபு: கடைசிக் குழி வரை
newGame-long = இது மிக நீளலாம்: சம திறன் என்றால் பல நூறு சுற்றுகள்.
newGame-custom = பலகை அளவும் சொந்த விதிகளும்
newGame-holes = வரிசையில் குழிகள்
newGame-seeds = குழியில் காய்கள்
newGame-name =
    { $side ->
        [S] உங்கள் பெயர்
       *[N] நண்பரின் பெயர்
    }
newGame-named = விரும்பினால், { $most } எழுத்துகள் வரை. இரு பெயரும் தந்தால் இந்தச் சாதனம் வெற்றிகளை எண்ணும்.
newGame-tooLong = பெயரில் { $most } எழுத்துகள் வரை இருக்கலாம்.
newGame-sameName = இரு பெயரும் ஒன்றே. ஒன்றை மாற்றுங்கள்.
newGame-from = தொடக்க நிலை
newGame-starts-full = முழுப் பலகை
newGame-starts-position = அதே நிலை
newGame-starts-fair = சமத் தொடக்கம்
newGame-starts-pair = சம ஜோடி
newGame-fair = சமம் என்று உறுதியான நிலையில் இருந்து ஒரு சிறு சுற்று.
newGame-pair = சமமான நிலையில் இருந்து, இடம் மாறி இரண்டு சுற்றுகள். காய்கள் கூட்டப்படும்.
newGame-outgrown = இந்த ஆட்டநிலை வேறு அளவுப் பலகைக்கு உரியது. புது ஆட்டம் முழுப் பலகையில் தொடங்கும்.
newGame-unfit = இந்த விதிகளில் அந்த நிலையை ஆட முடியாது. விதிகளை மாற்றுங்கள், அல்லது முழுப் பலகையில் ஆடுங்கள்.
newGame-even = சரியாக ஆடினால் இது சமம். ஒளிரும் குழியை எடுங்கள்.
newGame-handicap = சலுகை
newGame-noHandicap = இல்லை
newGame-handicapped = சுற்றுக்கு முன், அவருக்கு எதிர் வீட்டில் இருந்து { SEEDS($n) } கிடைக்கும்.
newGame-searching = இந்த விதிகளில் சமத் தொடக்கம் தேடுகிறது…
newGame-notFound = இந்த விதிகளில் சமத் தொடக்கம் கிடைக்கவில்லை. மீண்டும் முயலுங்கள், அல்லது வேறு அளவிலோ முழுப் பலகையிலோ ஆடுங்கள்.
newGame-back = திரும்பு
newGame-rounds =
    { $n } { $n ->
        [one] சுற்று
       *[other] சுற்றுகள்
    }
newGame-bestOf = { $n } சுற்றில் அதிக வெற்றி, எரியாது
newGame-changed = உங்கள் மாற்றங்கள்:
newGame-reset = மாற்றங்களை நீக்கு
newGame-mikulTurns = Mikul விதியில் தொடக்கம் முதலே மாறி மாறி ஆட வேண்டும்.
newGame-values-opening-together = இருவரும் சேர்ந்தே
newGame-values-opening-first_hole = இருவரும் குழி 1-இல்
newGame-values-opening-alternate = மாறி மாறி
newGame-values-lastSeed-banked = கடைசிக் காயும் சேரும்
newGame-values-lastSeed-with_prey = காய் கிடைத்தால் சேரும்
newGame-values-lastSeed-stays = கடைசிக் காய் சேராது
newGame-values-lap-no = எப்போதும்
newGame-values-lap-yes = வீட்டைக் கடந்த பின்
newGame-values-mikul-no = இல்லை
newGame-values-mikul-yes = உண்டு
newGame-values-roundEnd-either = ஒரு வரிசை காலி
newGame-values-roundEnd-both = இரு வரிசையும் காலி
newGame-values-roundEnd-mover = ஆடுபவரின் வரிசை காலி
newGame-values-starter-fewer = காய் குறைந்தவர் முதலில்
newGame-values-starter-more = காய் கூடியவர் முதலில்
newGame-values-out-holes = ஒரு குழியும் நிரம்பாது
newGame-values-out-seeds = ஒரு காயும் இல்லை
newGame-start = தொடங்கு

rules-title = ஆடும் முறை
rules-names-opening = தொடக்கம்
rules-names-lastSeed = வெட்டிய பின்
rules-names-lap = வெட்டு
rules-names-mikul = Mikul
rules-names-roundEnd = சுற்றின் முடிவு
rules-names-starter = அடுத்த சுற்றுகள்
rules-names-out = வெளியேறுவது
rules-opening-together = இருவரும் சேர்ந்தே தொடங்குவர்.
rules-opening-first_hole = இருவரும் சேர்ந்தே குழி 1-இல் தொடங்குவர்.
rules-opening-alternate = அருகிலுள்ள பக்கம் தொடங்கும்; பின் மாறி மாறி ஆடுவர்.
rules-lastSeed-banked = உங்கள் கடைசிக் காயும் வீடு சேரும்.
rules-lastSeed-with_prey = வெட்டில் காய் கிடைத்தால், கடைசிக் காயும் வீடு சேரும்.
rules-lastSeed-stays = கடைசிக் காய் விழுந்த இடத்திலேயே இருக்கும்.
rules-lap-no = எப்போதும் வெட்டலாம்.
rules-lap-yes = முதலில் உங்கள் வீட்டைக் கடக்க வேண்டும்.
rules-mikul-no = உங்கள் பக்கம் நின்றால் மட்டுமே வெட்டலாம்.
rules-mikul-yes = எதிர்ப் பக்கம், சம அளவுக் காய் உள்ள இரு குழிகளுக்கு நடுவே நின்றால் இரண்டும் உங்களுக்கு (mikul).
rules-roundEnd-either = ஏதாவது ஒரு வரிசை காலியானால் சுற்று முடியும்.
rules-roundEnd-both = இரு வரிசையும் காலியானால் சுற்று முடியும்.
rules-roundEnd-mover = ஆட வேண்டியவரிடம் காய் இல்லை என்றால் சுற்று முடியும்.
rules-starter-fewer = குறைவான காய் உள்ளவர் தொடங்குவார்.
rules-starter-more = அதிகக் காய் உள்ளவர் தொடங்குவார்.
rules-out-holes = ஒரு குழியையும் நிரப்ப முடியாவிட்டால் தோல்வி.
rules-out-seeds = ஒரு காயும் இல்லாவிட்டால் தோல்வி.
rules-aim = ஆளுக்கு ஒரு வீடும், { $holes } குழிகள் உள்ள ஒரு வரிசையும் உண்டு. குழிக்கு { SEEDS($n) }. எதிராளியை விட அதிகக் காய் சேருங்கள்.
rules-sow = உங்கள் குழி ஒன்றின் எல்லாக் காய்களையும் எடுங்கள். வரிசைகளிலும் உங்கள் வீட்டிலும் ஒவ்வொன்றாகப் போடுங்கள்; எதிர் வீட்டில் போடக் கூடாது. கடைசிக் காய் விழுந்த இடத்தைப் பாருங்கள்:
rules-home = உங்கள் வீட்டில்: மீண்டும் ஆடுங்கள் (naik rumah).
rules-relay = காய் உள்ள குழியில்: எல்லாவற்றையும் அள்ளித் தொடருங்கள்.
rules-stop = காலிக் குழியில்: எதிராளி நிற்கும் வரை நில்லுங்கள் (mati).
rules-capture = அது உங்கள் குழி என்றால், எதிரே உள்ள காய்களையும் வெட்டலாம் (tembak).
rules-total = உங்கள் வரிசையில் மீதமுள்ள காய்கள் உங்களுக்கே.
rules-burn = அவரவர் காய்களால் வரிசையை மீண்டும் நிரப்புவர். நிரம்பாத குழிகள் அந்தச் சுற்றில் எரிந்தவை; அவற்றைத் தாண்ட வேண்டும்.
rules-noBurn =
    ஒவ்வொரு சுற்றும் முழுப் பலகையில் தொடங்கும். { $rounds } { $rounds ->
        [one] சுற்றில்
       *[other] சுற்றுகளில்
    } அதிகம் வெல்பவருக்கே வெற்றி.
rules-pair = குறித்த நிலைகளில் இருந்து இரண்டு சுற்றுகள். இரண்டின் கூட்டுத்தொகை அதிகம் உள்ளவருக்கே வெற்றி.
rules-limit =
    { $rounds } { $rounds ->
        [one] சுற்றின்
       *[other] சுற்றுகளின்
    } முடிவில் அதிகக் காய் உள்ளவருக்கே வெற்றி.

scores-title = புள்ளிகள்
scores-roundColumn = சுற்று
scores-ranOutColumn = காலி
scores-none = இன்னும் எந்தச் சுற்றும் முடியவில்லை.

settings-title = அமைப்பு
settings-speed = வேகம்
settings-speeds-slow = மெதுவாக
settings-speeds-normal = இயல்பு
settings-speeds-fast = வேகம்
settings-speeds-fastest = அதிவேகம்
settings-speeds-instant = உடனே
settings-carving = செதுக்கல்
settings-carvings-junk = கப்பல்
settings-carvings-naga = நாகம்
settings-carvings-bird = பறவை
settings-wood = மரம்
settings-woods-merbau = மெர்பாவ்
settings-woods-teak = தேக்கு
settings-woods-mahogany = மகோகனி
settings-counters = காய்கள்
settings-kinds-marbles = கோலி
settings-kinds-tamarind = புளியங்கொட்டை
settings-kinds-saga = மஞ்சாடி
settings-kinds-cowries = சோழி
settings-counts = எண்ணிக்கையைக் காட்டு
settings-preview = ஒரு பிடி முடியும் இடத்தைக் காட்டு
settings-sowing = கையால் ஒவ்வொன்றாக விதை
settings-layout = நேருக்கு நேர் அமர்ந்து
settings-keys = எழுத்து, எண் விசைகள்
settings-translated = ஆங்கிலம் தவிர மற்ற மொழிகள் AI மாதிரியின் மொழிபெயர்ப்பு.

keys-title = விசைகள்
keys-arrows = பலகையில் நகர; குழியை எடுக்க Enter
keys-south = அருகிலுள்ள குழிகளை எடுக்க; கணினியுடன் ஆடினால் உங்கள் குழிகளை
keys-north = எதிர்ப்பக்கக் குழிகளை எடுக்க
keys-rows = அருகிலுள்ள அல்லது எதிர் வரிசையைப் படிக்க
keys-stores = வீடுகளைப் படிக்க
keys-last = கடைசி நகர்வைப் படிக்க

share-title = பகிர் அல்லது ஏற்று
share-record = இந்த ஆட்டத்தின் பதிவு
share-copyLink = சுட்டியை நகலெடு
share-copyRecord = பதிவை நகலெடு
share-copied = நகலானது.
share-notCopied = உலாவி நகலெடுக்க விடவில்லை. தேர்வாகியுள்ள உரையை நீங்களே நகலெடுங்கள்.
share-paste = பதிவு அல்லது சுட்டியை ஒட்டுங்கள்
share-load = ஏற்று
share-nothing = ஏற்ற எதுவும் இல்லை. முதலில் ஒரு பதிவை ஒட்டுங்கள்.
share-noGame = அந்தச் சுட்டியில் ஆட்டம் இல்லை. “சுட்டியை நகலெடு” மூலம் பெறுங்கள்.

resign-title = விலகு
resign-question = விலகினால் வெற்றி எதிராளிக்கு.
resign-confirm =
    { $who ->
        [you] விலகுகிறேன்
       *[other] { NAMES($who) } விலகல்
    }

menu-lesson = பாடங்கள்
menu-puzzle = புதிர்கள்
menu-review = மீள்பார்வை
menu-story = கதை
menu-online = தொலைவு ஆட்டம்
menu-drill = மனக்கணக்கு
menu-analysis = ஆய்வுப் பலகை

teachers = ஆசிரியர் பக்கம்

doors-puzzles = புதிர்கள்
doors-learn = பழகு
doors-games = என் ஆட்டங்கள்
notes-level = உங்கள் நிலைக்கு ஏற்ப
notes-voyage = எட்டுத் துறைகள்
notes-ports = 8 துறைகளில் { $n }
notes-learn = விதி, பாடம், கதை
notes-games = மீள்பார், பகிர், ஆய்
yourTurn =
    { $n ->
        [one] { $n } ஆட்டத்தில் உங்கள் முறை
       *[other] { $n } ஆட்டங்களில் உங்கள் முறை
    }

daily-title = இன்றைய புதிர்
daily-hinted = உதவியுடன்
daily-streak =
    தொடர்ந்து { $days } { $days ->
        [one] நாள்
       *[other] நாள்கள்
    }
daily-keepUp =
    தொடர்ந்து { $days } { $days ->
        [one] நாள்
       *[other] நாள்கள்
    }: விடாதீர்கள்
privacy = தனியுரிமை
accessibility = அணுகல்தன்மை

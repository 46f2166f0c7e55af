newGame-whom = With whom
newGame-company-computer = Computer
newGame-company-beside = Beside me
newGame-company-far = Far away
newGame-matches = matches you
newGame-beaten = Beaten:
newGame-kind = Kind of game
newGame-kinds-classic = Classic
newGame-kinds-race = Race
newGame-about-classic = take your time
newGame-about-race = be quick
newGame-about-pair = an even start
newGame-change = Change
newGame-more = Rules one by one
newGame-ownRules = your own rules
# $n (Number)
newGame-size = { $n } holes
# $side (Side)
newGame-side =
    { $side ->
        [S] You
       *[N] Your friend
    }
newGame-opponent = Opponent
newGame-two = Two players
newGame-levels-auto = Auto: adapts to you
newGame-levels-1 = 1 Gentle
newGame-levels-2 = 2 Easy
newGame-levels-3 = 3 Steady
newGame-levels-4 = 4 Strong
newGame-levels-5 = 5 Master
newGame-rules = Rules
newGame-presets-congkak = The usual Malay game. Both start at once; a capture banks your last seed too.
newGame-presets-jongkak = As written down in 1907. Both start from hole 1; your last seed stays.
newGame-presets-malaysia = Tournament style: you must pass your store before you may capture.
newGame-presets-sungka = From the Philippines. A round goes on until both rows are empty.
newGame-presets-congklak = From Indonesia. Take turns from the start; pass your store before capturing.
newGame-presets-dakon = From Java. Take turns on a mirrored board until both rows are empty.
newGame-length = Length
newGame-lengths-one = One round
newGame-lengths-three = Three rounds
newGame-lengths-best = Best of three, no burning
newGame-lengths-last = Traditional: to the last hole
newGame-long = This can be very long: between equals, hundreds of rounds.
newGame-custom = Board size and custom rules
newGame-holes = Holes in a row
newGame-seeds = Seeds in a hole
# $side (Side)
newGame-name =
    { $side ->
        [S] Your name
       *[N] Friend's name
    }
# $most (Number)
newGame-named = Optional, up to { $most } characters. Two names get a tally, on this device.
# $most (Number)
newGame-tooLong = A name can have at most { $most } characters.
# $most (Number)
newGame-sameName = The two names are the same. Change one of them.
newGame-from = Starting position
newGame-starts-full = Full board
newGame-starts-position = Same position
newGame-starts-fair = Fair start
newGame-starts-pair = Fair pair
newGame-fair = One short round, from a position that is proved to be even.
newGame-pair = Two rounds from an even position, with the seats swapped. The seeds are added up.
newGame-outgrown = This game's position is for another size of board, so the new one starts full.
newGame-unfit = That position cannot be played under these rules. Change them, or choose a full board.
newGame-even = With best play, this start is a draw. Choose a glowing hole.
newGame-handicap = Head start
newGame-noHandicap = None
# $n (Number)
newGame-handicapped = That side takes { SEEDS($n) } from the other store before a round.
newGame-searching = Looking for a fair start under these rules…
newGame-notFound = No fair start was found under these rules. Try again, or choose another size or a full board.
newGame-back = Go back
# $n (Number)
newGame-rounds =
    { $n } { $n ->
        [one] round
       *[other] rounds
    }
# $n (Number)
newGame-bestOf = Best of { $n }, no burning
newGame-changed = With your changes:
newGame-reset = Drop these changes
newGame-mikulTurns = With mikul, you take turns from the start.
newGame-values-opening-together = Both at once
newGame-values-opening-first_hole = Both from hole 1
newGame-values-opening-alternate = Take turns
newGame-values-lastSeed-banked = Last seed goes too
newGame-values-lastSeed-with_prey = It goes if you took any
newGame-values-lastSeed-stays = Last seed stays
newGame-values-lap-no = At any time
newGame-values-lap-yes = After passing your store
newGame-values-mikul-no = Off
newGame-values-mikul-yes = On
newGame-values-roundEnd-either = Either row is empty
newGame-values-roundEnd-both = Both rows are empty
newGame-values-roundEnd-mover = The mover has no seeds
newGame-values-starter-fewer = Fewer seeds starts
newGame-values-starter-more = More seeds starts
newGame-values-out-holes = No hole can be filled
newGame-values-out-seeds = No seed is left
newGame-start = Start

rules-title = How to play
rules-names-opening = The start
rules-names-lastSeed = After a capture
rules-names-lap = Capturing
rules-names-mikul = Mikul
rules-names-roundEnd = The end of a round
rules-names-starter = Later rounds
rules-names-out = Out of the match
rules-opening-together = Both sides start at once.
rules-opening-first_hole = Both start at once, from hole 1.
rules-opening-alternate = The near side starts, and you take turns.
rules-lastSeed-banked = Your last seed goes to your store too.
rules-lastSeed-with_prey = Your last seed goes too, if you took any.
rules-lastSeed-stays = Your last seed stays where it fell.
rules-lap-no = You may capture at any time.
rules-lap-yes = You must first pass your own store.
rules-mikul-no = You capture only on your own side.
rules-mikul-yes = Stopping on the other side, between two equal holes, takes both (mikul).
rules-roundEnd-either = A round ends when either row is empty.
rules-roundEnd-both = A round ends when both rows are empty.
rules-roundEnd-mover = A round ends when the side to choose has no seeds.
rules-starter-fewer = The side with fewer seeds starts.
rules-starter-more = The side with more seeds starts.
rules-out-holes = You are out when you cannot fill a hole.
rules-out-seeds = You are out when you have no seed.
# $holes (Number), $n (Number)
rules-aim = Each side has a store and a row of { $holes } holes, with { SEEDS($n) } in each. Gather more seeds than the other side.
rules-sow = Lift all the seeds from one of your holes. Drop them one by one along the rows and in your own store, never the other store. Then look where the last seed fell:
rules-home = In your store: choose again (naik rumah).
rules-relay = In a hole with seeds: lift them all and sow on.
rules-stop = In an empty hole: you stop (mati) until the other side stops.
rules-capture = If that hole is yours, you also capture the seeds facing it (tembak).
rules-total = Seeds left in your row count for you.
rules-burn = Each side refills its row from its own seeds. Holes that it cannot fill are burnt for that round, and are skipped.
# $rounds (Number)
rules-noBurn =
    Every round starts from a full board. Whoever wins more of { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } wins the match.
rules-pair = There are two rounds, each from a set position. The greater sum of the two totals wins the match.
# $rounds (Number)
rules-limit =
    After { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }, the side with more seeds wins the match.

scores-title = Scores
scores-roundColumn = Round
scores-ranOutColumn = Ran out
scores-none = No round has ended yet.

settings-title = Settings
settings-speed = Speed
settings-speeds-slow = Slow
settings-speeds-normal = Normal
settings-speeds-fast = Fast
settings-speeds-fastest = Very fast
settings-speeds-instant = Instant
settings-carving = Carving
settings-carvings-junk = Junk
settings-carvings-naga = Naga
settings-carvings-bird = Bird
settings-wood = Wood
settings-woods-merbau = Merbau
settings-woods-teak = Teak
settings-woods-mahogany = Mahogany
settings-counters = Counters
settings-kinds-marbles = Glass marbles
settings-kinds-tamarind = Tamarind seeds
settings-kinds-saga = Saga seeds
settings-kinds-cowries = Cowries
settings-counts = Show the counts
settings-preview = Show where a handful will end
settings-sowing = Sow by hand, seed by seed
settings-layout = Face to face, across a table
settings-keys = Letter and number keys
settings-translated = Languages other than English are model-translated.

keys-title = Keys
keys-arrows = Move about the board; Enter lifts a hole
keys-south = Lift the near holes, or your own against the computer
keys-north = Lift the far holes
keys-rows = Read the near or the far row
keys-stores = Read the stores
keys-last = Read the last move

share-title = Share or load a game
share-record = This game's record
share-copyLink = Copy link
share-copyRecord = Copy record
share-copied = Copied.
share-notCopied = The browser did not allow copying. The text is selected: copy it yourself.
share-paste = Paste a record or a link
share-load = Load
share-nothing = There is nothing to load. Paste a record first.
share-noGame = That link has no game in it. Use Copy link to get one that has.

resign-title = Resign
resign-question = Resigning gives the match to the other side.
# $who (Player)
resign-confirm =
    { $who ->
        [you] Resign the match
       *[other] { NAMES($who) } resigns
    }

menu-lesson = Lessons
menu-puzzle = Puzzles
menu-review = Review this game
menu-story = The story
menu-online = Play far away
menu-drill = Congak drills
menu-analysis = Analysis board

teachers = For teachers

doors-puzzles = Puzzles
doors-learn = Learn
doors-games = My games
notes-level = at your level
notes-voyage = sail to eight ports
# $n (Number)
notes-ports = { $n } of 8 ports
notes-learn = rules, lessons, story
notes-games = review, share, analyse
# $n (Number)
yourTurn =
    { $n ->
        [one] Your turn in { $n } game
       *[other] Your turn in { $n } games
    }

daily-title = Today's puzzle
daily-hinted = with a hint
# $days (Number)
daily-streak =
    { $days } { $days ->
        [one] day
       *[other] days
    } in a row
# $days (Number)
daily-keepUp =
    { $days } { $days ->
        [one] day
       *[other] days
    } in a row: keep it going
privacy = Privacy
accessibility = Accessibility

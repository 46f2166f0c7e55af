coach-next = Next
coach-play = Play
coach-restart = Start again
coach-done = done
# $places (String)
coach-marked = Ringed: { $places }.
# $done (Number), $all (Number)
coach-progress = { $done } of { $all } done.
coach-link = Link to this one
coach-home = That ended in your store.
# $own (Boolean)
coach-stopped =
    That ended in an empty hole of { $own ->
        [true] your
       *[false] the other
    } row.
# $n (Number)
coach-captured = That captured { SEEDS($n) }.

lessons-titles-sowing = Sowing
lessons-titles-store = The store
lessons-titles-relay = Relays
lessons-titles-stop = Stopping
lessons-titles-capture = Capture
lessons-titles-together = Starting together
lessons-titles-rounds = Rounds
lessons-sow-ask = One row is yours. Choose the ringed hole: you lift its seeds and drop them one by one, clockwise.
lessons-sow-right = One seed fell in the big hole, your store. Whoever gathers more seeds wins.
lessons-home-ask = If your last seed falls in your store, you choose again. Which hole has just enough seeds to get there?
lessons-home-right = Naik rumah: you are home! You would now choose again.
lessons-home-tip = Count one seed for each hole on the way, and one for the store.
lessons-twice-ask = Now end in your store twice running. The order matters.
lessons-twice-right = Twice! Playing the nearer hole first leaves the other as it was.
lessons-twice-tip = Start with the hole nearest your store, before another seed falls in it.
lessons-relay-ask = If your last seed falls among other seeds, you lift them all and sow on. Choose the ringed hole and watch.
lessons-relay-right = Three handfuls from one choice! Your hand passed over the other store: you never drop a seed there.
lessons-relay-tip = To sow on, the last seed must fall in a hole that has seeds.
lessons-relayHome-ask = No handful ends in your store now, but a relay can. Which hole starts it?
lessons-relayHome-right = Yes: the first handful fed a second, and that one came home.
lessons-relayHome-tip = Look for a hole that is one seed short, and land on it.
lessons-stop-ask = If your last seed falls in an empty hole, you stop: mati. Choose either of your holes.
lessons-stop-right = You stopped, so the other side played until it stopped too. Then the turn comes back to you.
lessons-capture-ask = Stop in an empty hole of your own row, and you capture the seeds facing it. Capture the ringed seeds.
lessons-capture-right = Tembak! Those seeds and your last one go to your store, and your turn ends.
lessons-capture-tip = Your last seed must fall in your own empty hole, facing the full one.
lessons-bigger-ask = You have two ways to capture here. Find the bigger catch.
lessons-bigger-right = Nine seeds! Beware: the other side can do the same to your full holes.
lessons-bigger-tip = Find the other side's fullest hole, and count back from the hole that faces it.
lessons-together-ask = A game starts with both sides sowing at once. Choose a hole; the other side chooses without seeing yours.
lessons-together-right = You stopped first and waited for the other side to stop. From here you take turns, and you go first.
lessons-end-ask = A round ends when a row is empty. Sow your last seed, and watch both sides refill their holes, seven to each.
lessons-end-right = You won the round, 58 to 40. The other side could fill only five holes, so the other two are burnt.
lessons-burnt-ask = Burnt holes are out of play for the round. Choose a hole, and watch your hand skip them.
lessons-burnt-right = That is the whole game! Have more seeds after the last round, and the match is yours.

# $n (Number)
puzzles-title = Puzzle { $n }
puzzles-grades-1 = Counting
puzzles-grades-2 = Easy
puzzles-grades-3 = Medium
puzzles-grades-4 = Hard
puzzles-grades-5 = Master
puzzles-home = End in your store, with one choice.
# $n (Number)
puzzles-capture = Capture the most with one choice: { SEEDS($n) }.
# $n (Number)
puzzles-take = Put { SEEDS($n) } in your store this turn. Ending in the store lets you choose again.
puzzles-win = Only one hole wins this round against best play. Which?
# $got (Number), $n (Number)
puzzles-soFar = { $got } of { SEEDS($n) } so far.
puzzles-solved = Solved!
# $n (Number)
puzzles-took = You put { SEEDS($n) } in your store.
# $got (Number), $n (Number)
puzzles-short = Your turn ended with { $got } of the { SEEDS($n) }.
puzzles-wins = Play on correctly, and the other side cannot stop you winning.
puzzles-loses = After that choice, the other side can stop you winning.
puzzles-mirrored = The board is mirrored.
puzzles-hinted = You had a hint.
puzzles-unrated = You have had this one, so your rating stays.
puzzles-rating = Your rating
# $n (String)
puzzles-ratingNow = Your rating is now { $n }.
# $n (String)
puzzles-rated = This puzzle is rated { $n }.
puzzles-forHer = One at my level
puzzles-inOrder = Puzzles in order
puzzles-notKept = That puzzle is not on this device yet.
puzzles-aboutRating = Only a first try with no hint raises your rating. A ? means that it is still settling.

review-first = To the start
review-back = Back
review-play = Play
review-forward = Forward
review-last = To the end
review-position = Place in the round
review-moves = Moves
review-more = More
# $round (Number)
review-start = Start of round { $round }.
# $who (Player), $hole (Number)
review-choice = { NAMES($who) }, hole { $hole }
review-empty = Nothing has been played yet. Under More you can set up a position or open a file.
review-watching = To try another hole, choose More, then Play on from here.
review-judging = Working out who is winning…
# $who (Player)
review-proved =
    Proved: { $who ->
        [you] you
        [computer] the computer
       *[other] { NAMES($who) }
    } can force a win.
review-provedDraw = Proved: best play draws.
# $who (Player), $n (Number)
review-guess = Estimate: { NAMES($who) } ahead by about { $n }.
review-guessDraw = Estimate: level.
# $lost (String), $hole (Number)
review-threw = That threw away a proved { $lost }; hole { $hole } keeps it.
# $hole (Number)
review-mayHaveThrown = Probably a mistake; hole { $hole } looks better.
review-better = Better line
# $move (String)
review-lineStarts = Instead: { $move }. Step forward to play it out.
review-inLine = Better line:
review-leaveLine = Back to the game
review-turning = Turning points
review-noTurning = No choice was found to have thrown this round away.
review-mistake = threw the round away
review-lostMatch = threw the match away
review-doubt = probably a mistake
review-legend-lines = Lines: the stores.
review-legend-bars = Bars: who was winning.
review-legend-proved = proved
review-legend-guess = estimate
review-analyse = Analyse this position
review-playOn = Play on from here
review-save = Save as a file
review-open = Open a file
review-emptyFile = That file is empty.
review-unreadable = That file could not be read.

setUp-title = Set up a position
# $all (Number)
setUp-rest = North's store gets the rest of the { SEEDS($all) }.
# $n (Number)
setUp-tooMany = That is { SEEDS($n) } too many.
setUp-chooser = Who chooses
setUp-both = Both
setUp-show = Set it up

story-title = A boat full of seeds
story-junk-picture = A junk under sail, with a row of holes along its hull
story-junk-text = A congkak board is a little ship: seven holes along each side, and a store at each end. Some are carved as dragons or birds. Its cargo was once tamarind seeds; today it is often marbles.
story-name-title = The name
story-name-text = Nobody knows for certain. Haji Othman, a teacher in Province Wellesley, told M. Hellier that it comes from *jong*, a junk. Another tradition takes it from *congak*, mental arithmetic, which is what a good player does.
story-court-title = The court ladies' game
story-court-picture = Two women sitting on a mat, sowing seeds on a board between them
story-court-text = Haji Othman described it as a women's game, first played by the ladies at the courts of the Malay rajas. Hellier sent his board to the Raffles Museum in Singapore, and published the rules in 1907.
story-words-title = The words
story-words-text = In Hellier's account, the board is a small world of villages, houses and wells.
story-words-meanings-kampung = The village: your row of holes.
story-words-meanings-naik_rumah = Going up into the house: your last seed falls in your store.
story-words-meanings-mati = Dead: your last seed falls in an empty hole, and you wait.
story-words-meanings-mati_bela = A capture as you die. Hellier, unsure, translates it as a sacrifice.
story-words-meanings-tembak = To shoot: today's word for a capture.
story-words-meanings-kalah_sa_papan = Beaten for one board: your row has run out.
story-words-meanings-telaga_buruk = A ruined well: a hole that you cannot refill.
story-words-meanings-mati_kena_abu = Utterly destroyed: you have no seed left.
story-sisters-title = Sister games
story-sisters-text = It is congklak in Indonesia, dakon in Java and sungka in the Philippines. All belong to the mancala family of sowing games, played across Africa and Asia.
story-sisters-route = How it reached Southeast Asia is unsettled; tradition credits merchants passing through Malacca. It is often said to come from ancient Egypt, but historians dispute that.
story-source = Source:

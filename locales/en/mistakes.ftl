title = Try the mistakes again
# $round (Number), $move (Number)
place = Round { $round }, move { $move }
# $who (Player), $hole (Number)
chose = { NAMES($who) } chose hole { $hole }.
find-win = Another hole can force a win. Find it.
find-draw = Another hole can force a draw. Find it.
# $n (Number)
find-seeds = Another hole gains at least { SEEDS($n) } by the round's end. Find it.
find-together = Both chose at once, and another hole has better chances. Find it.
show = Show me
# $hole (Number)
tried-right = Yes! Hole { $hole } is better.
# $hole (Number)
tried-shown = Hole { $hole } is the better one.
# $hole (Number)
tried-closer = Hole { $hole } is an improvement, but another is better still.
# $hole (Number)
tried-unproved = Hole { $hole } may be good, but that could not be proved. Another is sure.
# $hole (Number)
tried-same = Hole { $hole } was the mistake. Look for another.
# $hole (Number)
tried-wrong = Hole { $hole } is not the one.
# $found (Number), $all (Number)
done = That is all. You put { $found } of { $all } right yourself.
none = No choice is proved to be a mistake.

# $side (Side)
turn = { SIDES($side) } to choose.
both = Both choose: pick a hole for each.
# $side (Side), $hole (Number)
against = { SIDES($side) } to choose, against hole { $hole }.

# $side (Side), $n (Number)
wins-exact = Proved: { SIDES($side) } wins by { $n }.
# $side (Side), $n (Number)
wins-proved = Proved: { SIDES($side) } wins, by an estimated { $n }.
# $side (Side), $n (Number)
wins-estimate = Estimate: { SIDES($side) } ahead by about { $n }.

provedDraw = Proved: a draw.
estimatedDraw = Estimate: level.
# $holes (String)
best = Best hole: { $holes }.
winnerProved = winner proved
searching = Looking deeper
toStart = Back to where you began

legend-about = A hole's number is how far ahead its owner ends the round, if she lifts it and both then play their best.
legend-exact = Proved, to the seed.
legend-proved = Who wins is proved. By how much is an estimate.
legend-estimate = An estimate. Nothing is proved yet.
legend-shares = When both choose at once, a hole shows how often to lift it. No way of playing does better against a player who knows your plan.

howOften = how often to lift it
# $n (Number)
share = Lift it { $n }% of the time.
# $result (String)
againstMix = Against the best mix: { $result }
# $hole (Number)
punishedBy = Hole { $hole } punishes it.
# $reply (Number), $holes (String)
punishes = Reply { $reply } punishes { $holes }.

worth-unproved = Not proved.
worth-even = Proved: even chances.
# $side (Side)
worth-wins = Proved: { SIDES($side) } wins.
# $side (Side), $n (Number)
worth-ahead = Proved: { SIDES($side) } has the better chances, { $n }%.

# $side (Side), $reason (String)
why-side = { SIDES($side) }: { $reason }
why-unproved = No best choice is proved so far.
why-lost = Every hole loses against best play.
# $holes (String)
why-only = Hole { $holes } is the only choice.
# $holes (String)
why-wins = Lift { $holes }: it wins against every reply.
# $holes (String)
why-dominant = Hole { $holes } is best: it beats every other hole.
# $holes (String)
why-unbeaten = Lift { $holes }: no reply beats it.
# $holes (String)
why-safest = Lift { $holes }: it risks least.
# $holes (String)
why-mixed = Vary among holes { $holes }: any hole can be punished if it is foreseen.
# $holes (String)
why-proved = Proved best: { $holes }.
# $holes (String), $beats (String)
why-cycle = Vary among holes { $holes }, because { $beats }.
# $one (Number), $other (Number)
why-beats = { $one } beats { $other }

table-open = Why?
table-title = What beats what
# $side (Side), $other (Side)
table-caption = Rows: { SIDES($side) }'s holes. Columns: { SIDES($other) }'s replies.
table-mix = Against best mix
table-share = How often
table-key = ✓ wins, ✗ loses, = even chances, ? not proved. A number is the average result, from −1 for a loss to +1 for a win.

edit = Set up
tool = What a touch does

tools-add = Add
tools-take = Take
tools-empty = Empty
tools-burn = Burn

how-add = Touch a hole or store to add a seed.
how-take = Touch a hole or store to take a seed away.
how-empty = Touch a hole or store to empty it.
how-burn = Touch a hole to burn it, or to open it again.

# $all (Number)
total = These rules have { SEEDS($all) } in all. Take some away.
storeCannotBurn = Only a hole can be burnt.
alreadyOver = With an empty row, that round is already over. Add a seed to it.
bothChoose = Both choose…
# $side (Side)
chooses = { SIDES($side) } chooses…
emptyBoard = Empty the holes
fullBoard = Fill the holes
type = Type the counts
done = Done

### The words of a tournament's tables, standings, bracket and big screen.

systems-swiss = Swiss
systems-round_robin = Round robin
systems-knock_out = Knock-out

tabs-tables = Tables
tabs-bracket = Bracket
tabs-standings = Standings
tabs-players = Players

# $round (Number)
round = Round { $round }
# $round (Number), $all (Number)
roundOf = Round { $round } of { $all }
# $table (Number)
table = Table { $table }
# $south (String), $north (String)
against = { $south } (South) against { $north } (North)
# $name (String)
won = { $name } won
draw = Draw
noResult = No result yet
unplayed = The game was not played
# $name (String)
absent = { $name } forfeits
bothAbsent = Both forfeit
# $count (Number)
replayed = Drawn and played again: { $count }
byes = No game this round (bye):
left = left
final = Final
winner = Winner
# $count (Number)
shareFirst = { $count } players share first place
# Stands between two winners' names.
between = {" "}·{" "}
# $names (String)
congratulate = First place: { $names }
totals = Seeds (optional)
pairTotals = Seeds, both games added up (optional)
save = Save
clear = Clear the result
badTotals = Give both totals as whole numbers, or leave both empty and choose the winner.
totalsDisagree = The totals give another result. Correct them, or leave both empty.
# $sum (Number), $expected (Number)
oddTotals = These add up to { $sum } seeds, where { $expected } were expected. Are they right?
saveAnyway = They are right: save them
playAgain = After a draw in a knock-out, they swap sides and play again.

start-first = Set out the board like this. South sits at the lower row, and begins.
start-second = Then swap seats, set it out the same way and play it again. The greater sum of seeds wins.
# $tables (String)
start-replay = New start after a draw: { $tables }

columns-rank = Place
columns-player = Player
columns-points = Points
columns-record = Won–drawn–lost
columns-wins = Won
columns-draws = Drawn
columns-losses = Lost
columns-byes = Bye
columns-forfeits = Won by forfeit
columns-seeds = Seeds
columns-round = Round
columns-table = Table
columns-notes = Notes

tiebreaks-swiss = Opponents' points
tiebreaks-round_robin = Among the tied

timer-title = Round timer
timer-length = Length of the round
# $minutes (Number)
timer-minutes = { $minutes } min
timer-start = Start timer
timer-pause = Pause
timer-resume = Resume
timer-reset = Reset
timer-timeUp = Time!

# $page (Number), $all (Number)
page = Page { $page } of { $all }
fullScreen = Full screen
back = Back

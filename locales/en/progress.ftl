measuredBy = Measured by
# $from (String), $first (String), $to (String), $last (String), $most (String)
course = From { $first } ({ $from }) to { $last } ({ $to }). The highest was { $most }.
games-name = Games
games-measure = Your choices that were best
# $n (Number)
games-about = Games counted: { $n }. Each point covers the last five, and only the choices that could be judged.
games-empty = Finish a game against the computer or somebody far away, and your line begins here.
puzzles-name = Puzzles
# $n (Number)
puzzles-about = Puzzles counted: { $n }. The rating rises as you solve harder ones, and jumps about at first.
puzzles-empty = Try a puzzle, and your line begins here.

measuredBy = Measured by
# $from (String), $first (String), $to (String), $last (String), $most (String)
course = From { $first } ({ $from }) to { $last } ({ $to }). The highest was { $most }.
games-name = Games
games-measure = Your choices that were best
# $n (Number)
games-about = Games counted: { $n }. Each point covers about 100 judged choices. A game with a hint or Undo is left out.
games-empty = Finish a game against the computer or somebody far away, with no hint or Undo, and your line begins here.
trend-early = Too early to tell. Play a few more games.
trend-up = You are improving: your later games are clearly better.
trend-level = No clear change yet.
trend-down = Your earlier games were better. Trying your mistakes again helps.
puzzles-name = Puzzles
# $n (Number)
puzzles-about = Puzzles counted: { $n }. The rating rises as you solve harder ones, and jumps about at first.
puzzles-empty = Try a puzzle, and your line begins here.

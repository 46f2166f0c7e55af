cheer = Menang! You win
# $who (Player)
first = Your first win against { NAMES($who) }.
# $who (Player)
next = Play { NAMES($who) }
share = Share
carried = Seeds carry over, so the last count decides.
# $score (String)
sum = Both rounds: { $score }.
# $score (String), $draws (Number)
tally =
    Matches won: { $score }{ $draws ->
        [0] {""}
       *[other] ; { $draws } drawn
    }.
# $score (String)
dare-beaten = You beat your friend's { $score }!
# $score (String)
dare-matched = You matched your friend's { $score }.
# $score (String)
dare-missed = Your friend's { $score } still stands.
choices-counting = Checking the choices…
# $best (Number), $judged (Number), $unjudged (Number)
choices-best =
    { $unjudged ->
        [0] Best choices: { $best } of { $judged }.
       *[other] Best choices: { $best } of { $judged } ({ $unjudged } more not judged).
    }
choices-none = No choice could be judged.
choices-lastRounds = In the last three rounds:
# $n (Number)
choices-retry =
    { $n ->
        [one] Try the mistake again
       *[other] Try the { $n } mistakes again
    }

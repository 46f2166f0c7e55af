### Model-translated.

cheer = Menang! Panalo ka
first = Una mong panalo laban kay { NAMES($who) }.
next = Labanan si { NAMES($who) }
share = Ibahagi
carried = Naiipon ang sigay, kaya huling bilang ang batayan.
sum = Dalawang yugto: { $score }.
tally =
    Mga panalo: { $score }{ $draws ->
        [0] {""}
       *[other] ; { $draws } tabla
    }.
dare-beaten = Nahigitan mo ang { $score } ng kaibigan mo!
dare-matched = Napantayan mo ang { $score } ng kaibigan mo.
dare-missed = Lamang pa rin ang { $score } ng kaibigan mo.
choices-counting = Sinusuri ang mga tira…
choices-best =
    { $unjudged ->
        [0] Pinakamahusay: { $best } sa { $judged } tira.
       *[other] Pinakamahusay: { $best } sa { $judged } tira ({ $unjudged } pa ang di nasuri).
    }
choices-none = Walang tirang nasuri.
choices-lastRounds = Sa huling tatlong yugto:
choices-retry = Subukan ulit ang { $n } mali

### Model-translated.

# A count of seeds.
# $n (Number)
SEEDS =
    { $n } { $n ->
        [one] காய்
       *[other] காய்கள்
    }

# A side's name.
# $side (Side)
SIDES =
    { $side ->
        [S] தெற்கு
       *[N] வடக்கு
    }

# What a player is called. The last is the name that she has given.
# $who (Player)
NAMES =
    { $who ->
        [you] நீங்கள்
        [computer] கணினி
        [tiung] மைனா
        [siput] நத்தை
        [monyet] குரங்கு
        [buaya] முதலை
        [harimau] புலி
        [kancil] சருகுமான்
        [friend] நண்பர்
        [rival] எதிரணி
        [one] வீரர் அ
        [two] வீரர் ஆ
        [S] { SIDES($who) }
        [N] { SIDES($who) }
       *[other] { $who }
    }

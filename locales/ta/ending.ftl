### Model-translated.

cheer = வென்றீர்கள்!
first = { NAMES($who) } மீது முதல் வெற்றி.
next = அடுத்து { NAMES($who) }
share = பகிர்
carried = காய்கள் அடுத்த சுற்றுக்கும் வரும்; கடைசி எண்ணிக்கையே முடிவு.
sum = இரு சுற்றும்: { $score }.
tally =
    { $draws ->
        [0] வெற்றிகள்: { $score }.
       *[other] வெற்றிகள்: { $score }; சமம் { $draws }.
    }
dare-beaten = நண்பரின் { $score } ஐ மிஞ்சிவிட்டீர்கள்!
dare-matched = நண்பரின் { $score } ஐச் சமன் செய்தீர்கள்.
dare-missed = நண்பரின் { $score } இன்னும் முன்னிலையில்.
choices-counting = நகர்வுகளைச் சரிபார்க்கிறது…
choices-best =
    { $unjudged ->
        [0] சிறந்த நகர்வுகள்: { $best }/{ $judged }.
       *[other] சிறந்த நகர்வுகள்: { $best }/{ $judged } (மேலும் { $unjudged } மதிப்பிடவில்லை).
    }
choices-none = எதையும் மதிப்பிட முடியவில்லை.
choices-lastRounds = கடைசி மூன்று சுற்றுகளில்:
choices-retry = { $n } தவறை மீண்டும் முயல்க

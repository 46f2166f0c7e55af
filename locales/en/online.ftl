title = Play far away
about = Send one link, and whoever opens it sits across the board. Nobody needs an account.
# $days (Number)
kept =
    The server keeps a game's moves until { $days } { $days ->
        [one] day
       *[other] days
    } after the last, with any names that its players gave.
tournament = Join a tournament by its code
name = Your name (optional)
aboutName = Only the other player sees it. The server deletes it with the game.
aboutRace = At the start nobody waits: while one of you is choosing, the other hand keeps sowing. Both of you need to be there.
clock = Time for each choice
noClock = No clock
invite = Invite
games = Your games

standings-yours = Your turn
standings-theirs = Their turn
standings-free = Nobody has joined yet
standings-over = Finished
standings-won = You won
standings-lost = You lost
standings-drawn = Drawn
standings-expired = No longer on the server
standings-unknown = Not checked yet

invitation-title = Invitation
invitation-faceDown = The start is dealt when you are both seated.
invitation-about = Send this link to one person, or let her scan the code.

watching-title = Link for spectators
watching-about = Anybody with this link can watch, but cannot play.

send = Send
link = Link
qr = The link as a QR code
thisComputer = This address works only on this computer, such as in another window.
invited = You are invited to play. Take your seat.
join = Take your seat
mySeat = Back to my seat
seatFree = Waiting for the invitation to be opened.
# $name (String)
waitingFor = Waiting for { $name } to choose.
bothChoosing = Both sides are choosing.
youChose = You have chosen.
# $name (String)
here = { $name } is here.
# $name (String)
away = { $name } is not connected.
lost = No connection. Trying again…
hurry = Less than ten seconds left!
greet = Greet

greetings-hello = Hello!
greetings-good_luck = Good luck!
greetings-well_played = Well played!
greetings-oops = Oops!
greetings-back_soon = Back soon.
greetings-thanks = Thank you!
greetings-good_game = Good game!

rematch = Rematch
review = Review
# $name (String)
asksRematch = { $name } would like a rematch.
youAskedRematch = You have asked for a rematch.
notKept = This browser cannot keep your seat, so do not close or reload this page.
ownInvitation = This is your own invitation. Send it to your friend.
otherSeat = Take the other seat too
withdraw = Withdraw the invitation
toRematch = Go to the rematch
yourTurn = It is your turn in a game far away.
toGame = Go to the game
unsent = Your choice has not arrived yet. It is kept, and will be sent.
notCounted = Your last choice did not count: the game had moved on before it arrived.
rewound = The server has lost the latest moves. The game goes on from here.
forget = Remove from the list

move-title = Continue on another device
move-about = Open this link on your other device, or in your other browser, and your seat moves there. It works once.
move-private = This link is a key, and is for you alone. Whoever has it can act as you.
move-inChatApp = Inside a chat app? Choose its “Open in browser” while this is showing.
move-offered = This link moves a seat to this browser. Go on only if the seat is yours.
move-accept = Continue here
move-how = If it is your seat, open the game where you last played, and choose “Continue on another device” in its menu.

errors-seat_moved = This seat has moved to another device or browser. You can watch.
errors-withdrawn = This invitation has been withdrawn. Ask for a new one.
errors-unreachable = The server cannot be reached. Check the connection.
errors-unavailable = The server is having trouble. Try again soon.
errors-full = The server is full. Try again later.
errors-too_many = Too many requests have come from this network. Wait a minute.
errors-no_game = There is no such game. It may have expired, or its link may be mistyped.
errors-seat_taken = Somebody else has that seat. You can watch.
errors-wrong_invite = That invitation is not for this game. Ask for the link again.
errors-wrong_secret = This device does not have that seat. You can watch.
errors-bad_name = Type a name of 1 to 100 characters.
errors-bad_link = That link to a game is not whole. Ask for it again.
errors-no_server = This copy of the game has no server, so it cannot play far away.
errors-called_off = Called off: one of you did not start. It does not count.
errors-outside_classroom = Only devices on this classroom's own network can meet here.
errors-refused = The server refused that.

# For a friend who has given no name.
friend-waitingFor = Waiting for your friend to choose.
friend-here = Your friend is here.
friend-away = Your friend is not connected.
friend-asksRematch = Your friend would like a rematch.

anybody-title = Anybody
anybody-about = A fair pair, 30 seconds for each choice, made-up names.
anybody-orInvite = Or invite a friend
anybody-looking = Looking for a person…
anybody-long = Nobody else is here yet. Still looking…
anybody-computer = Until then you are playing the computer.
anybody-meanwhile = You can play the computer meanwhile.
anybody-nobody = Nobody came. Try later, or invite a friend.
anybody-found = A person has been found! Your own game is kept.
# $name (String)
anybody-youAre = You are { $name }.
anybody-another = Another opponent
anybody-callOff = Call off the game

# A stranger's made-up name. Any colour must go with any thing, and none may be an insult.
# $colour (String), $thing (String)
alias-name = { $colour } { $thing }
alias-colours-golden = Golden
alias-colours-silver = Silver
alias-colours-blue = Blue
alias-colours-emerald = Emerald
alias-things-bamboo = Bamboo
alias-things-boat = Boat
alias-things-cloud = Cloud
alias-things-drum = Drum
alias-things-leaf = Leaf
alias-things-lantern = Lantern
alias-things-pearl = Pearl
alias-things-star = Star

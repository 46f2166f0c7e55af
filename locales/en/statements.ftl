### privacy.html and accessibility.html. Each sentence is a claim: change it when the code or the tests change.

privacy-summary = There are no accounts, advertisements, analytics or cookies here.
privacy-device = On your device
privacy-stored = Your browser keeps your games, settings and progress, and any names that you type. It also keeps a teacher's class lists and results, a curator's exhibit, and a kiosk's daily counts. They stay until you erase them under “Your data”. The site's own files are kept too, for use offline.
privacy-sent = What leaves your device
privacy-noServer = This copy has no game server, so it sends no name, move or result by itself.
# $host (String)
privacy-server = Only when you play far away, join an online tournament or do homework with live results, the game server at { $host } keeps:
privacy-game = A game's rules, moves and ready-made greetings, with their times. Anybody who has its link can watch. A name that a player gives is kept too, and only the two players see it.
privacy-seek = When you play anybody: that you are waiting, until two minutes after you stop. The other player sees only a made-up name and your ready-made greetings.
privacy-tournament = A tournament's title, pupils' names, pairings and results. The teacher sees them all, and a pupil sees her opponent's name.
privacy-homework = Each pupil's name and latest homework result, with times, for the teacher alone.
# $days (Number), $unread (Number)
privacy-kept =
    Each is deleted { $days } { $days ->
        [one] day
       *[other] days
    } after its last change. Homework with a result that the teacher has not read is kept for { $unread } { $unread ->
        [one] day
       *[other] days
    }.
privacy-keptUnknown = Each is deleted after a set number of days. Open this page when the server can be reached to see how many.
privacy-deleting = A teacher can delete her tournament or homework at once. The game server holds your IP address only in memory, to limit abuse, and does not log it.
privacy-shared = Whoever you give a link, a file or a result code can read what is in it. A link that names another server or exhibit contacts that address. In a learning platform's package, your progress and score go to that platform.
privacy-host = As on any website, the host sees your IP address and the addresses that you open, and may keep its own logs and backups.
access-summary = The game aims to meet WCAG 2.2 level AA. It has had only automatic tests, so it does not claim to conform.
access-playing = Tab and the arrow keys reach the holes, and Enter lifts one. “Keys”, in the menu under “Settings”, lists the shortcuts. At the speed “Instant”, you need not wait for the seeds.
access-tested = Tested automatically, in Chromium
access-axe = The game's screens and the teachers' and curator's pages, in English, with axe-core's rules for WCAG 2.2 A and AA.
access-keys = A whole match by keyboard alone, and the names and announcements that a screen reader is given.
access-layout = The game's screens in every language, from 320 pixels wide, for text that is cut off or covered.
access-sight = A match and the learning screens with 200% text and forced colours, and the board with reduced motion.
access-untested = Not tested
access-people = No real screen reader, switch or voice control has been tried, and no disabled person or auditor has tested the game.
access-judgement = Criteria that need a person's judgement, and the contrast of the carved board, which is a picture.
access-others = Accessibility in Firefox and Safari, the wording of the translations, and any text or picture that this site's owner has added.
contact = Questions and problems
noContact = Ask the school, museum or person who gave you this site's address.

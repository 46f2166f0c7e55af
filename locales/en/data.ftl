about = Your games, names, progress and settings are kept on this device, with any tournaments, assignments and exhibit made here.
sent = A server gets only the moves of games far away and any name that you give there, and the names and results in an online tournament or in homework that is handed in live.
fragile = This browser may clear them, Safari after a week without a visit. Installing the app guards against that.
move = To keep a copy, or to move to another device, export them as a file. Importing one adds to what is here.
export = Export
keys = Your keys hold your seats far away, and open your online tournaments and live results. Only “Export with keys” includes them.
exportKeys = Export with keys
secretFile = This file has your keys. Whoever has it can play and teach as you, so do not share it.
noKeys = Your keys are not in it.
working = One moment…
failed = This browser's storage did not answer. Reload the page, then try again.
import = Import
exported = Exported. Look for the file among your downloads.
imported = Imported. What was here is kept.
nothingNew = There is nothing new in that file.

# $megabytes (String)
refused-tooLarge = That file is larger than { $megabytes } MB, which no export is.
# $name (String)
refused-unreadable = That file could not be read as UTF-8 text. Choose the export as it was downloaded.
# $name (String)
refused-foreign = That is not a file that Congkak exported.
# $name (String)
refused-newer = That file is from a newer Congkak. Update this one, then try again.
# $name (String)
refused-broken = That export is damaged: it has been cut short or edited.
# $name (String)
refused-damaged = That export is damaged: “{ $name }” cannot be read.
# $name (String)
refused-noRoom = This browser has no room for that file, or is not saving anything.

unchanged = Nothing has changed.
erase = Erase…
question = Erase everything on this device?
lost = Your saved games, names and tallies, puzzle rating and streak, progress, lessons, voyage and settings will go, with what Auto has learnt. This cannot be undone.
seats = So will homework, teachers' tournaments and assignments, the exhibit's draft, and your keys and seats in games far away. What a server holds stays there until it expires.
keep = Keep it
confirm = Erase everything
erased = Everything has been erased.

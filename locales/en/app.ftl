saves = Saved games
progress = My progress
voyage = Voyage
data = Your data
unreadable = Something saved could not be read. It is kept aside, under Saved games.
notSaved = This browser is not saving the game. Copy its link from the menu to keep it.
update = A new version is ready. Your game is kept.
reload = Update

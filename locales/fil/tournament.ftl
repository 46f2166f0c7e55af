### Model-translated.

systems-swiss = Swiss
systems-round_robin = Round robin
systems-knock_out = Matira ang matibay

tabs-tables = Mesa
tabs-bracket = Bracket
tabs-standings = Ranggo
tabs-players = Manlalaro

round = Yugto { $round }
roundOf = Yugto { $round } sa { $all }
table = Mesa { $table }
against = { $south } (Timog) laban kay { $north } (Hilaga)
won = Panalo si { $name }
draw = Tabla
noResult = Wala pang resulta
unplayed = Hindi natuloy ang laro
absent = Na-default si { $name }
bothAbsent = Parehong na-default
replayed = Tabla at inulit: { $count }
byes = Walang kalaban sa yugtong ito (bye):
left = umalis
final = Final
winner = Kampeon
shareFirst = { $count } manlalaro ang tabla sa unang puwesto
between = {" "}·{" "}
congratulate = Unang puwesto: { $names }
totals = Sigay (opsyonal)
pairTotals = Sigay, kabuuan ng dalawang laro (opsyonal)
save = I-save
clear = Burahin ang resulta
badTotals = Ilagay ang dalawang kabuuan bilang buong numero, o iwanang blangko ang dalawa at piliin ang panalo.
totalsDisagree = Iba ang resulta ayon sa mga kabuuan. Itama ang mga ito, o iwanang blangko ang dalawa.
oddTotals = { $sum } sigay ang kabuuan, pero { $expected } ang inaasahan. Tama ba?
saveAnyway = Tama ang mga ito: i-save
playAgain = Kapag tabla sa knock-out, magpapalit sila ng panig at maglalaro ulit.

start-first = Ayusin ang sungkaan nang ganito. Ang Timog ang uupo sa hanay sa ibaba at siya ang mauuna.
start-second = Pagkatapos, magpalit ng puwesto, ayusin ulit nang ganito at maglaro muli. Panalo ang mas malaki ang kabuuang sigay.
start-replay = Bagong ayos matapos ang tabla: { $tables }

columns-rank = Puwesto
columns-player = Manlalaro
columns-points = Puntos
columns-record = Panalo–tabla–talo
columns-wins = Panalo
columns-draws = Tabla
columns-losses = Talo
columns-byes = Bye
columns-forfeits = Panalo sa default
columns-seeds = Sigay
columns-round = Yugto
columns-table = Mesa
columns-notes = Tala

tiebreaks-swiss = Puntos ng kalaban
tiebreaks-round_robin = Sa mga tabla

timer-title = Orasan ng yugto
timer-length = Haba ng yugto
timer-minutes = { $minutes } min
timer-start = Simulan ang oras
timer-pause = Ihinto
timer-resume = Ituloy
timer-reset = I-reset
timer-timeUp = Oras na!

page = Pahina { $page } sa { $all }
fullScreen = Buong screen
back = Bumalik

### Model-translated.

systems-swiss = ระบบสวิส
systems-round_robin = พบกันหมด
systems-knock_out = แพ้คัดออก

tabs-tables = โต๊ะ
tabs-bracket = สายแข่ง
tabs-standings = อันดับ
tabs-players = ผู้เล่น

round = รอบที่ { $round }
roundOf = รอบที่ { $round } จาก { $all }
table = โต๊ะ { $table }
against = { $south } (ฝ่ายใต้) พบ { $north } (ฝ่ายเหนือ)
won = { $name } ชนะ
draw = เสมอ
noResult = ยังไม่มีผล
unplayed = ไม่ได้แข่งเกมนี้
absent = { $name } ถูกปรับแพ้
bothAbsent = ถูกปรับแพ้ทั้งคู่
replayed = เสมอแล้วแข่งใหม่: { $count } ครั้ง
byes = รอบนี้ไม่มีเกม (ได้บาย):
left = ถอนตัว
final = รอบชิง
winner = ผู้ชนะ
shareFirst = ได้ที่หนึ่งร่วมกัน { $count } คน
between = {" "}·{" "}
congratulate = ที่หนึ่ง: { $names }
totals = จำนวนหมาก (ไม่ใส่ก็ได้)
pairTotals = จำนวนหมากรวมสองยก (ไม่ใส่ก็ได้)
save = บันทึก
clear = ล้างผล
badTotals = ใส่จำนวนหมากทั้งสองฝ่ายเป็นจำนวนเต็ม หรือเว้นว่างทั้งคู่แล้วเลือกผู้ชนะ
totalsDisagree = จำนวนหมากไม่ตรงกับผลที่เลือก แก้ตัวเลข หรือเว้นว่างทั้งคู่
oddTotals = รวมได้ { $sum } เม็ด แต่ควรจะเป็น { $expected } เม็ด ถูกต้องไหม
saveAnyway = ถูกแล้ว บันทึกเลย
playAgain = ถ้าเสมอในแบบแพ้คัดออก ให้สลับฝั่งแล้วแข่งใหม่

start-first = วางหมากตามรูปนี้ ฝ่ายใต้นั่งด้านแถวล่างและเริ่มก่อน
start-second = จากนั้นสลับที่นั่ง วางหมากแบบเดิม แล้วเล่นอีกครั้ง ฝ่ายที่รวมหมากได้มากกว่าเป็นผู้ชนะ
start-replay = รูปหมากใหม่หลังเสมอ: { $tables }

columns-rank = อันดับ
columns-player = ผู้เล่น
columns-points = คะแนน
columns-record = ชนะ–เสมอ–แพ้
columns-wins = ชนะ
columns-draws = เสมอ
columns-losses = แพ้
columns-byes = บาย
columns-forfeits = ชนะเพราะคู่แข่งไม่มา
columns-seeds = หมาก
columns-round = รอบ
columns-table = โต๊ะ
columns-notes = หมายเหตุ

tiebreaks-swiss = คะแนนคู่แข่ง
tiebreaks-round_robin = ผลที่พบกันเอง

timer-title = นาฬิกาจับเวลา
timer-length = เวลาของรอบ
timer-minutes = { $minutes } นาที
timer-start = เริ่มจับเวลา
timer-pause = พัก
timer-resume = จับเวลาต่อ
timer-reset = ตั้งใหม่
timer-timeUp = หมดเวลา!

page = หน้า { $page } จาก { $all }
fullScreen = เต็มจอ
back = กลับ

### Model-translated.

title = เล่นทางไกล
about = ส่งลิงก์เดียว ใครเปิดก็ได้นั่งเล่นกับคุณ ไม่ต้องสมัครบัญชี
kept = เซิร์ฟเวอร์เก็บตาเดินไว้ { $days } วันหลังตาล่าสุด พร้อมชื่อที่ผู้เล่นให้ไว้
tournament = เข้าร่วมการแข่งขันด้วยรหัส
name = ชื่อของคุณ (ไม่ใส่ก็ได้)
aboutName = มีเพียงผู้เล่นอีกฝ่ายที่เห็นชื่อนี้ เซิร์ฟเวอร์จะลบชื่อไปพร้อมกับเกม
aboutRace = ตอนเริ่มไม่ต้องรอกัน ขณะที่คนหนึ่งกำลังเลือก มืออีกฝ่ายจะเดินต่อไป ทั้งสองคนต้องอยู่พร้อมกัน
clock = เวลาเลือกแต่ละครั้ง
noClock = ไม่จับเวลา
invite = ชวนเล่น
games = เกมของคุณ

standings-yours = ตาคุณ
standings-theirs = ตาอีกฝ่าย
standings-free = ยังไม่มีใครเข้าร่วม
standings-over = จบแล้ว
standings-won = คุณชนะ
standings-lost = คุณแพ้
standings-drawn = เสมอ
standings-expired = ไม่มีบนเซิร์ฟเวอร์แล้ว
standings-unknown = ยังไม่ได้ตรวจสอบ

invitation-title = คำชวน
invitation-faceDown = ตำแหน่งเริ่มต้นจะเปิดเมื่อทั้งสองคนนั่งแล้ว
invitation-about = ส่งลิงก์นี้ให้คนเดียว หรือให้เขาสแกนคิวอาร์โค้ด

watching-title = ลิงก์สำหรับผู้ชม
watching-about = ใครมีลิงก์นี้ก็ดูได้ แต่เล่นไม่ได้

send = ส่ง
link = ลิงก์
qr = คิวอาร์โค้ดของลิงก์
thisComputer = ที่อยู่นี้ใช้ได้เฉพาะในคอมพิวเตอร์เครื่องนี้ เช่น ในอีกหน้าต่างหนึ่ง
invited = มีคนชวนคุณเล่น เชิญนั่งได้เลย
join = เข้าเล่น
mySeat = กลับไปที่นั่งของฉัน
seatFree = กำลังรอให้อีกฝ่ายเปิดคำชวน
waitingFor = กำลังรอ { $name } เลือก
bothChoosing = ทั้งสองฝ่ายกำลังเลือก
youChose = คุณเลือกแล้ว
here = { $name } มาแล้ว
away = { $name } ไม่ได้เชื่อมต่ออยู่
lost = ขาดการเชื่อมต่อ กำลังลองใหม่…
hurry = เหลือไม่ถึงสิบวินาที!
greet = ทักทาย

greetings-hello = สวัสดี!
greetings-good_luck = โชคดีนะ!
greetings-well_played = เดินได้สวย!
greetings-oops = อุ๊ย!
greetings-back_soon = เดี๋ยวมานะ
greetings-thanks = ขอบคุณ!
greetings-good_game = สนุกมาก!

rematch = แข่งอีกเกม
review = ทบทวน
asksRematch = { $name } ขอแข่งอีกเกม
youAskedRematch = คุณขอแข่งอีกเกมแล้ว
notKept = เบราว์เซอร์นี้จำที่นั่งของคุณไม่ได้ อย่าปิดหรือโหลดหน้านี้ใหม่
ownInvitation = นี่คือคำชวนของคุณเอง ส่งให้เพื่อนได้เลย
otherSeat = นั่งอีกฝั่งด้วย
withdraw = ยกเลิกคำชวน
toRematch = ไปที่เกมใหม่
yourTurn = ถึงตาคุณในเกมทางไกลแล้ว
toGame = ไปที่เกม
unsent = ตาที่คุณเลือกยังส่งไม่ถึง เก็บไว้แล้วและจะส่งให้
notCounted = ตาล่าสุดของคุณไม่นับ เพราะเกมเปลี่ยนไปก่อนที่จะส่งถึง
rewound = เซิร์ฟเวอร์ทำตาเดินล่าสุดหาย เกมจะเล่นต่อจากตรงนี้
forget = ลบออกจากรายการ

move-title = เล่นต่อบนอุปกรณ์อื่น
move-about = เปิดลิงก์นี้บนอุปกรณ์หรือเบราว์เซอร์อื่นของคุณ แล้วที่นั่งจะย้ายไปที่นั่น ลิงก์ใช้ได้ครั้งเดียว
move-private = ลิงก์นี้เป็นกุญแจสำหรับคุณคนเดียว ใครมีลิงก์ก็ทำแทนคุณได้
move-inChatApp = ถ้าอยู่ในแอปแชต ให้เลือก “เปิดในเบราว์เซอร์” ขณะที่หน้านี้ยังแสดงอยู่
move-offered = ลิงก์นี้จะย้ายที่นั่งมายังเบราว์เซอร์นี้ ทำต่อเฉพาะเมื่อเป็นที่นั่งของคุณ
move-accept = เล่นต่อที่นี่
move-how = ถ้าเป็นที่นั่งของคุณ ให้เปิดเกมในที่ที่เล่นล่าสุด แล้วเลือก “เล่นต่อบนอุปกรณ์อื่น” ในเมนู

errors-seat_moved = ที่นั่งนี้ย้ายไปอุปกรณ์หรือเบราว์เซอร์อื่นแล้ว แต่คุณดูได้
errors-withdrawn = คำชวนนี้ถูกยกเลิกแล้ว ขอคำชวนใหม่
errors-unreachable = ติดต่อเซิร์ฟเวอร์ไม่ได้ โปรดตรวจดูอินเทอร์เน็ต
errors-unavailable = เซิร์ฟเวอร์ขัดข้อง อีกสักครู่ลองใหม่
errors-full = เซิร์ฟเวอร์เต็ม ลองใหม่ภายหลัง
errors-too_many = มีคำขอจากเครือข่ายนี้มากเกินไป รอสักหนึ่งนาที
errors-no_game = ไม่พบเกมนี้ เกมอาจหมดอายุ หรือพิมพ์ลิงก์ผิด
errors-seat_taken = ที่นั่งนี้มีคนแล้ว แต่คุณดูได้
errors-wrong_invite = คำชวนนี้ไม่ใช่ของเกมนี้ ขอลิงก์อีกครั้ง
errors-wrong_secret = ที่นั่งนี้ไม่ใช่ของเครื่องนี้ แต่คุณดูได้
errors-bad_name = พิมพ์ชื่อยาว 1 ถึง 100 ตัวอักษร
errors-bad_link = ลิงก์ของเกมไม่ครบ ขอลิงก์อีกครั้ง
errors-no_server = เกมชุดนี้ไม่มีเซิร์ฟเวอร์ จึงเล่นทางไกลไม่ได้
errors-called_off = ยกเลิกแล้ว เพราะมีฝ่ายที่ไม่ได้เริ่มเล่น เกมนี้ไม่นับผล
errors-outside_classroom = เฉพาะอุปกรณ์ในเครือข่ายของห้องเรียนนี้เท่านั้นที่จับคู่กันได้
errors-refused = เซิร์ฟเวอร์ปฏิเสธคำขอนี้

friend-waitingFor = รอเพื่อนเลือก
friend-here = เพื่อนมาแล้ว
friend-away = เพื่อนไม่ได้เชื่อมต่ออยู่
friend-asksRematch = เพื่อนขอแข่งอีกเกม

anybody-title = ใครก็ได้
anybody-about = สูสีสลับฝั่ง ตาละ 30 วินาที ใช้ชื่อสมมติ
anybody-orInvite = หรือชวนเพื่อน
anybody-looking = กำลังหาคนมาเล่นด้วย…
anybody-long = ยังไม่มีคนอื่น กำลังหาต่อ…
anybody-computer = ระหว่างนี้คุณเล่นกับคอมพิวเตอร์
anybody-meanwhile = ระหว่างนี้เล่นกับคอมพิวเตอร์ได้
anybody-nobody = ไม่มีใครมา ลองใหม่ภายหลัง หรือชวนเพื่อน
anybody-found = เจอคนเล่นด้วยแล้ว! เกมเดิมของคุณเก็บไว้ให้
anybody-youAre = คุณคือ { $name }
anybody-another = หาคู่แข่งใหม่
anybody-callOff = ยกเลิกเกม

alias-name = { $thing }{ $colour }
alias-colours-golden = ทอง
alias-colours-silver = เงิน
alias-colours-blue = สีฟ้า
alias-colours-emerald = มรกต
alias-things-bamboo = ไผ่
alias-things-boat = เรือ
alias-things-cloud = เมฆ
alias-things-drum = กลอง
alias-things-leaf = ใบไม้
alias-things-lantern = โคม
alias-things-pearl = ไข่มุก
alias-things-star = ดาว

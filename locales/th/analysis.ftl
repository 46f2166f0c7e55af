### Model-translated.

turn = ตา{ SIDES($side) }
both = เลือกพร้อมกัน: เลือกให้ฝ่ายละหนึ่งหลุม
against = ตา{ SIDES($side) } อีกฝ่ายเลือกหลุม { $hole }

wins-exact = พิสูจน์แล้ว: { SIDES($side) }ชนะ { $n } ลูก
wins-proved = พิสูจน์แล้ว: { SIDES($side) }ชนะ คาดว่าราว { $n } ลูก
wins-estimate = คาดว่า: { SIDES($side) }นำราว { $n } ลูก

provedDraw = พิสูจน์แล้ว: เสมอ
estimatedDraw = คาดว่า: สูสี
best = หลุมที่ดีที่สุด: { $holes }
winnerProved = พิสูจน์ผู้ชนะแล้ว
searching = กำลังคิดให้ลึกขึ้น
toStart = กลับไปจุดเริ่มต้น

legend-about = ตัวเลขบนหลุมบอกว่าเจ้าของหลุมจะนำกี่ลูกเมื่อจบยก ถ้าเลือกหลุมนั้น แล้วทั้งสองฝ่ายเดินดีที่สุด
legend-exact = พิสูจน์แล้ว ตรงทุกลูก
legend-proved = พิสูจน์แล้วว่าใครชนะ แต่ชนะกี่ลูกเป็นการคาดคะเน
legend-estimate = เป็นการคาดคะเน ยังไม่ได้พิสูจน์
legend-shares = เมื่อเลือกพร้อมกัน หลุมจะบอกว่าควรเลือกบ่อยแค่ไหน ไม่มีวิธีใดดีกว่านี้เมื่อเจอคู่แข่งที่รู้แผนของคุณ

howOften = ควรเลือกบ่อยแค่ไหน
share = ควรเลือก { $n }% ของครั้งที่เล่น
againstMix = เมื่อเจอสัดส่วนที่ดีที่สุด: { $result }
punishedBy = แพ้ทางหลุม { $hole }
punishes = หลุม { $reply } ของอีกฝ่ายแก้ทางหลุม { $holes }

worth-unproved = ยังไม่ได้พิสูจน์
worth-even = พิสูจน์แล้ว: โอกาสเท่ากัน
worth-wins = พิสูจน์แล้ว: { SIDES($side) }ชนะ
worth-ahead = พิสูจน์แล้ว: { SIDES($side) }มีโอกาสมากกว่า { $n }%

why-side = { SIDES($side) }: { $reason }
why-unproved = ยังพิสูจน์ไม่ได้ว่าหลุมใดดีที่สุด
why-lost = แพ้ทุกหลุมถ้าอีกฝ่ายเดินดีที่สุด
why-only = เลือกได้แค่หลุม { $holes }
why-wins = เลือก { $holes }: ชนะไม่ว่าอีกฝ่ายเลือกอะไร
why-dominant = หลุม { $holes } ดีที่สุด: ชนะหลุมอื่นทุกหลุม
why-unbeaten = เลือก { $holes }: ไม่แพ้หลุมใดเลย
why-safest = เลือก { $holes }: เสี่ยงน้อยที่สุด
why-mixed = สุ่มเลือกจาก { $holes }: ทุกหลุมแก้ทางได้ถ้าถูกเดาออก
why-proved = พิสูจน์แล้วว่าดีที่สุด: { $holes }
why-cycle = สุ่มเลือกจาก { $holes } เพราะ { $beats }
why-beats = หลุม { $one } ชนะ { $other }

table-open = ทำไม?
table-title = หลุมใดชนะหลุมใด
table-caption = แถวคือหลุมของ{ SIDES($side) } คอลัมน์คือหลุมของ{ SIDES($other) }
table-mix = เจอสัดส่วนที่ดีที่สุด
table-share = บ่อยแค่ไหน
table-key = ✓ ชนะ ✗ แพ้ = โอกาสเท่ากัน ? ยังไม่ได้พิสูจน์ ตัวเลขคือผลเฉลี่ย ตั้งแต่ −1 คือแพ้ ถึง +1 คือชนะ

edit = ตั้งหมาก
tool = แตะแล้วให้ทำอะไร

tools-add = เพิ่ม
tools-take = ลด
tools-empty = ล้าง
tools-burn = หม้าย

how-add = แตะหลุมหรือหัวเมืองเพื่อเพิ่มหมากหนึ่งลูก
how-take = แตะหลุมหรือหัวเมืองเพื่อเอาหมากออกหนึ่งลูก
how-empty = แตะหลุมหรือหัวเมืองเพื่อเอาหมากออกให้หมด
how-burn = แตะหลุมเพื่อให้เป็นหม้าย หรือให้กลับมาใช้ได้

total = กติกานี้มี{ SEEDS($all) }เท่านั้น เอาออกบ้างก่อน
storeCannotBurn = หัวเมืองเป็นหม้ายไม่ได้
alreadyOver = ถ้ามีแถวว่าง ยกนั้นก็จบแล้ว เพิ่มหมากในแถวนั้นก่อน
bothChoose = เลือกพร้อมกัน…
chooses = ตา{ SIDES($side) }…
emptyBoard = ล้างทุกหลุม
fullBoard = เติมทุกหลุม
type = พิมพ์จำนวนหมาก
done = เสร็จ

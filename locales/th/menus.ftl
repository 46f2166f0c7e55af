### Model-translated.

newGame-whom = เล่นกับใคร
newGame-company-computer = คอมพิวเตอร์
newGame-company-beside = คนข้าง ๆ
newGame-company-far = ทางไกล
newGame-matches = ปรับตามฝีมือ
newGame-beaten = ชนะแล้ว:
newGame-kind = รูปแบบเกม
newGame-kinds-classic = คลาสสิก
newGame-kinds-race = แข่งเร็ว
newGame-about-classic = ค่อย ๆ คิด
newGame-about-race = ใครไวใครได้
newGame-about-pair = เริ่มเท่ากัน
newGame-change = เปลี่ยน
newGame-more = ปรับกติกาทีละข้อ
newGame-ownRules = ปรับกติกาเอง
newGame-size = { $n } หลุม
newGame-side =
    { $side ->
        [S] คุณ
       *[N] เพื่อน
    }
newGame-opponent = คู่แข่ง
newGame-two = เล่นสองคน
newGame-levels-auto = อัตโนมัติ: ปรับตามฝีมือ
newGame-levels-1 = 1 ออมมือ
newGame-levels-2 = 2 ง่าย
newGame-levels-3 = 3 ปานกลาง
newGame-levels-4 = 4 เก่ง
newGame-levels-5 = 5 เซียน
newGame-rules = กติกา
newGame-presets-congkak = แบบมลายูทั่วไป เริ่มพร้อมกัน เมื่อกินจะได้ลูกสุดท้ายของคุณด้วย
newGame-presets-jongkak = ตามบันทึก ค.ศ. 1907 ทั้งคู่เริ่มจากหลุม 1 ลูกสุดท้ายอยู่ที่เดิม
newGame-presets-malaysia = แบบแข่งขัน ต้องผ่านหัวเมืองของตัวเองก่อนจึงกินได้
newGame-presets-sungka = จากฟิลิปปินส์ แต่ละยกเล่นจนหมดหมากทั้งสองแถว
newGame-presets-congklak = จากอินโดนีเซีย ผลัดกันเดินแต่แรก ต้องผ่านหัวเมืองก่อนจึงกินได้
newGame-presets-dakon = จากชวา ผลัดกันเดินบนรางกลับด้าน จนหมดหมากทั้งสองแถว
newGame-length = ความยาว
newGame-lengths-one = หนึ่งยก
newGame-lengths-three = สามยก
newGame-lengths-best = ชนะสองในสาม ไม่มีหม้าย
newGame-lengths-last = แบบดั้งเดิม: จนหลุมสุดท้าย
newGame-long = อาจนานมาก ถ้าฝีมือพอกัน อาจถึงหลายร้อยยก
newGame-custom = ขนาดรางและปรับกติกา
newGame-holes = หลุมต่อแถว
newGame-seeds = หมากต่อหลุม
newGame-name =
    { $side ->
        [S] ชื่อของคุณ
       *[N] ชื่อเพื่อน
    }
newGame-named = ไม่ใส่ก็ได้ ยาวไม่เกิน { $most } ตัวอักษร ถ้าใส่ทั้งสองชื่อ จะเก็บสถิติไว้ในเครื่องนี้
newGame-tooLong = ชื่อยาวได้ไม่เกิน { $most } ตัวอักษร
newGame-sameName = สองชื่อนี้ซ้ำกัน โปรดเปลี่ยนชื่อหนึ่ง
newGame-from = รูปหมากตอนเริ่ม
newGame-starts-full = เต็มราง
newGame-starts-position = รูปหมากเดิม
newGame-starts-fair = เริ่มสูสี
newGame-starts-pair = สูสีสลับฝั่ง
newGame-fair = ยกสั้น ๆ ยกเดียว จากรูปหมากที่พิสูจน์แล้วว่าไม่มีใครได้เปรียบ
newGame-pair = เล่นสองยกจากรูปหมากที่ไม่มีใครได้เปรียบ โดยสลับฝั่งกัน แล้วรวมจำนวนหมาก
newGame-outgrown = รูปหมากของเกมนี้เป็นของรางอีกขนาด เกมใหม่จึงเริ่มแบบเต็มราง
newGame-unfit = รูปหมากนี้เล่นด้วยกติกานี้ไม่ได้ เปลี่ยนกติกา หรือเลือกเต็มราง
newGame-even = ถ้าไม่มีใครพลาด รูปหมากนี้จะเสมอ เลือกหลุมที่มีแสง
newGame-handicap = แต้มต่อ
newGame-noHandicap = ไม่มี
newGame-handicapped = ฝ่ายนั้นได้{ SEEDS($n) }จากหัวเมืองของอีกฝ่ายก่อนเริ่มยก
newGame-searching = กำลังหารูปหมากที่สูสีตามกติกานี้…
newGame-notFound = ไม่พบรูปหมากที่สูสีตามกติกานี้ ลองอีกครั้ง หรือเลือกขนาดอื่นหรือเต็มราง
newGame-back = กลับ
newGame-rounds = { $n } ยก
newGame-bestOf = ชนะมากกว่าใน { $n } ยก ไม่มีหม้าย
newGame-changed = ที่คุณปรับไว้:
newGame-reset = ยกเลิกที่ปรับไว้
newGame-mikulTurns = เมื่อมีการหาบ จะผลัดกันเดินแต่แรก
newGame-values-opening-together = เริ่มพร้อมกัน
newGame-values-opening-first_hole = ทั้งคู่เริ่มหลุม 1
newGame-values-opening-alternate = ผลัดกันเดิน
newGame-values-lastSeed-banked = ได้ลูกสุดท้ายด้วย
newGame-values-lastSeed-with_prey = ได้ด้วยถ้ามีหมากให้กิน
newGame-values-lastSeed-stays = ลูกสุดท้ายอยู่ที่เดิม
newGame-values-lap-no = เมื่อไรก็ได้
newGame-values-lap-yes = หลังผ่านหัวเมืองตัวเอง
newGame-values-mikul-no = ไม่มี
newGame-values-mikul-yes = มี
newGame-values-roundEnd-either = แถวใดแถวหนึ่งหมด
newGame-values-roundEnd-both = หมดทั้งสองแถว
newGame-values-roundEnd-mover = ฝ่ายที่ถึงตาหมดหมาก
newGame-values-starter-fewer = หมากน้อยกว่าเริ่มก่อน
newGame-values-starter-more = หมากมากกว่าเริ่มก่อน
newGame-values-out-holes = เติมไม่ได้สักหลุม
newGame-values-out-seeds = ไม่เหลือหมากเลย
newGame-start = เริ่ม

rules-title = วิธีเล่น
rules-names-opening = การเริ่ม
rules-names-lastSeed = หลังจากกิน
rules-names-lap = การกิน
rules-names-mikul = การหาบ (mikul)
rules-names-roundEnd = การจบยก
rules-names-starter = ยกต่อไป
rules-names-out = การแพ้ทั้งเกม
rules-opening-together = ทั้งสองฝ่ายเริ่มพร้อมกัน
rules-opening-first_hole = ทั้งสองฝ่ายเริ่มพร้อมกันจากหลุม 1
rules-opening-alternate = ฝั่งใกล้เริ่มก่อน แล้วผลัดกันเดิน
rules-lastSeed-banked = ลูกสุดท้ายของคุณเข้าหัวเมืองด้วย
rules-lastSeed-with_prey = ลูกสุดท้ายของคุณเข้าหัวเมืองด้วย ถ้ามีหมากให้กิน
rules-lastSeed-stays = ลูกสุดท้ายของคุณอยู่ในหลุมที่ตก
rules-lap-no = กินเมื่อไรก็ได้
rules-lap-yes = ต้องผ่านหัวเมืองของตัวเองก่อนจึงกินได้
rules-mikul-no = กินได้เฉพาะเมื่อตายในแถวของตัวเอง
rules-mikul-yes = ถ้าตายในแถวของอีกฝ่าย ระหว่างสองหลุมที่มีหมากเท่ากัน จะได้ทั้งสองหลุม เรียกว่าหาบ (mikul)
rules-roundEnd-either = จบยกเมื่อแถวใดแถวหนึ่งหมดหมาก
rules-roundEnd-both = จบยกเมื่อหมดหมากทั้งสองแถว
rules-roundEnd-mover = จบยกเมื่อฝ่ายที่ถึงตาไม่มีหมากให้เดิน
rules-starter-fewer = ฝ่ายที่มีหมากน้อยกว่าเริ่มก่อน
rules-starter-more = ฝ่ายที่มีหมากมากกว่าเริ่มก่อน
rules-out-holes = คุณแพ้เมื่อเติมไม่ได้สักหลุม
rules-out-seeds = คุณแพ้เมื่อไม่เหลือหมากเลย
rules-aim = แต่ละฝ่ายมีหัวเมืองและหลุมหนึ่งแถว { $holes } หลุม แต่ละหลุมมี{ SEEDS($n) } เก็บหมากให้ได้มากกว่าอีกฝ่าย
rules-sow = หยิบหมากทั้งหมดจากหลุมหนึ่งของคุณ หยอดทีละลูกไปตามแถวและในหัวเมืองของคุณ โดยข้ามหัวเมืองของอีกฝ่าย แล้วดูว่าลูกสุดท้ายตกที่ไหน:
rules-home = ในหัวเมืองของคุณ: ได้เลือกอีกครั้ง (naik rumah)
rules-relay = ในหลุมที่มีหมาก: หยิบทั้งหมดแล้วเดินต่อ
rules-stop = ในหลุมว่าง: คุณตาย (mati) ต้องรอจนอีกฝ่ายตาย
rules-capture = ถ้าหลุมนั้นเป็นของคุณ จะได้กินหมากในหลุมตรงข้ามด้วย (tembak)
rules-total = หมากที่เหลือในแถวของคุณนับเป็นของคุณ
rules-burn = แต่ละฝ่ายเติมแถวด้วยหมากของตัวเอง หลุมที่เติมไม่ครบจะเป็นหม้ายในยกนั้น และต้องเดินข้ามไป
rules-noBurn = ทุกยกเริ่มแบบเต็มราง ใครชนะมากกว่าใน { $rounds } ยกเป็นผู้ชนะ
rules-pair = เล่นสองยก แต่ละยกเริ่มจากรูปหมากที่กำหนดไว้ ฝ่ายที่รวมสองยกได้มากกว่าเป็นผู้ชนะ
rules-limit = เมื่อครบ { $rounds } ยก ฝ่ายที่มีหมากมากกว่าเป็นผู้ชนะ

scores-title = คะแนน
scores-roundColumn = ยก
scores-ranOutColumn = หมดหมาก
scores-none = ยังไม่มียกที่เล่นจบ

settings-title = ตั้งค่า
settings-speed = ความเร็ว
settings-speeds-slow = ช้า
settings-speeds-normal = ปกติ
settings-speeds-fast = เร็ว
settings-speeds-fastest = เร็วมาก
settings-speeds-instant = ทันที
settings-carving = ลายแกะสลัก
settings-carvings-junk = สำเภา
settings-carvings-naga = นาค
settings-carvings-bird = นก
settings-wood = ไม้
settings-woods-merbau = หลุมพอ
settings-woods-teak = สัก
settings-woods-mahogany = มะฮอกกานี
settings-counters = ลูกหมาก
settings-kinds-marbles = ลูกแก้ว
settings-kinds-tamarind = เม็ดมะขาม
settings-kinds-saga = เม็ดมะกล่ำ
settings-kinds-cowries = หอยเบี้ย
settings-counts = แสดงจำนวนหมาก
settings-preview = แสดงว่าลูกสุดท้ายในกำจะตกที่ไหน
settings-sowing = หยอดเองทีละลูก
settings-layout = นั่งตรงข้ามกัน
settings-keys = ใช้แป้นตัวอักษรและตัวเลข
settings-translated = ภาษาอื่นนอกจากภาษาอังกฤษแปลโดยโมเดล AI

keys-title = แป้นพิมพ์
keys-arrows = เลื่อนไปตามราง กด Enter เพื่อหยิบหมาก
keys-south = หยิบหมากฝั่งใกล้ หรือของคุณเมื่อเล่นกับคอมพิวเตอร์
keys-north = หยิบหมากฝั่งไกล
keys-rows = อ่านแถวฝั่งใกล้หรือฝั่งไกล
keys-stores = อ่านหัวเมือง
keys-last = อ่านตาเดินล่าสุด

share-title = แชร์หรือเปิดเกม
share-record = บันทึกของเกมนี้
share-copyLink = คัดลอกลิงก์
share-copyRecord = คัดลอกบันทึกเกม
share-copied = คัดลอกแล้ว
share-notCopied = เบราว์เซอร์ไม่ให้คัดลอก เลือกข้อความไว้ให้แล้ว โปรดคัดลอกเอง
share-paste = วางบันทึกเกมหรือลิงก์
share-load = เปิด
share-nothing = ยังไม่มีอะไรให้เปิด วางบันทึกเกมก่อน
share-noGame = ลิงก์นี้ไม่มีเกมอยู่ ใช้ “คัดลอกลิงก์” เพื่อให้ได้ลิงก์ที่มีเกม

resign-title = ยอมแพ้
resign-question = ถ้ายอมแพ้ อีกฝ่ายจะชนะทั้งเกม
resign-confirm =
    { $who ->
        [you] ยอมแพ้เกมนี้
       *[other] { SUBJECT($who) }ยอมแพ้
    }

menu-lesson = บทเรียน
menu-puzzle = ปริศนา
menu-review = ทบทวนเกม
menu-story = ความเป็นมา
menu-online = เล่นทางไกล
menu-drill = ฝึกคิดในใจ
menu-analysis = วิเคราะห์หมาก

teachers = สำหรับครู

doors-puzzles = ปริศนา
doors-learn = เรียนรู้
doors-games = เกมของฉัน
notes-level = ตามระดับของคุณ
notes-voyage = แปดเมืองท่า
notes-ports = { $n } จาก 8 เมืองท่า
notes-learn = กติกา บทเรียน เรื่องราว
notes-games = ทบทวน แชร์ วิเคราะห์
yourTurn = ถึงตาคุณใน { $n } เกม

daily-title = ปริศนาวันนี้
daily-hinted = ใช้คำใบ้
daily-streak = { $days } วันติดกัน
daily-keepUp = { $days } วันติดกันแล้ว ทำต่อไปนะ
privacy = ความเป็นส่วนตัว
accessibility = การช่วยการเข้าถึง

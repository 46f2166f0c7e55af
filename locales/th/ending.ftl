### Model-translated.

cheer = เย้! คุณชนะ
first = ชนะ{ NAMES($who) }เป็นครั้งแรก
next = เล่นกับ{ NAMES($who) }
share = แชร์
carried = หมากสะสมไปยกต่อไป จึงตัดสินที่การนับครั้งสุดท้าย
sum = รวมสองยก: { $score }
tally =
    { $draws ->
        [0] เกมที่ชนะ: { $score }
       *[other] เกมที่ชนะ: { $score } เสมอ { $draws }
    }
dare-beaten = คุณทำได้ดีกว่า { $score } ของเพื่อน!
dare-matched = คุณทำได้เท่ากับ { $score } ของเพื่อน
dare-missed = ยังสู้ { $score } ของเพื่อนไม่ได้
choices-counting = กำลังตรวจตาเดิน…
choices-best =
    { $unjudged ->
        [0] ตาที่ดีที่สุด { $best } จาก { $judged }
       *[other] ตาที่ดีที่สุด { $best } จาก { $judged } (อีก { $unjudged } ตาตัดสินไม่ได้)
    }
choices-none = ไม่มีตาที่ตัดสินได้
choices-lastRounds = สามยกสุดท้าย:
choices-retry = ลองแก้ตาที่พลาด { $n } ตา

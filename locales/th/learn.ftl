### Model-translated.

coach-next = ถัดไป
coach-play = เล่น
coach-restart = เริ่มใหม่
coach-done = ผ่านแล้ว
coach-marked = ที่วงไว้: { $places }
coach-progress = ผ่านแล้ว { $done } จาก { $all }
coach-link = ลิงก์ของข้อนี้
coach-home = ตานี้ขึ้นหัวเมือง
coach-stopped =
    { $own ->
        [true] ลูกสุดท้ายตกในหลุมว่างแถวของคุณ
       *[false] ลูกสุดท้ายตกในหลุมว่างแถวอีกฝ่าย
    }
coach-captured = ตานี้กิน{ SEEDS($n) }

lessons-titles-sowing = เดินหมาก
lessons-titles-store = หัวเมือง
lessons-titles-relay = เดินต่อ
lessons-titles-stop = ตาย
lessons-titles-capture = กิน
lessons-titles-together = เริ่มพร้อมกัน
lessons-titles-rounds = จบยก
lessons-sow-ask = แถวหนึ่งเป็นของคุณ อีกแถวเป็นของอีกฝ่าย เลือกหลุมที่วงไว้ เพื่อหยิบหมากแล้วหยอดทีละลูกตามเข็มนาฬิกา
lessons-sow-right = หมากลูกหนึ่งตกในหลุมใหญ่ นั่นคือหัวเมืองของคุณ ใครเก็บหมากได้มากกว่าชนะ
lessons-home-ask = ถ้าลูกสุดท้ายตกในหัวเมืองของคุณ จะได้เลือกอีกครั้ง หลุมไหนมีหมากพอดีถึงหัวเมือง?
lessons-home-right = ขึ้นหัวเมืองแล้ว! ภาษามลายูว่า naik rumah ถ้าเล่นจริง คุณจะได้เลือกอีกครั้ง
lessons-home-tip = ลองนับไปทีละหลุม โดยนับหัวเมืองด้วย
lessons-twice-ask = คราวนี้ขึ้นหัวเมืองให้ได้สองครั้งติดกัน ต้องเลือกให้ถูกลำดับ
lessons-twice-right = ได้สองครั้ง! เดินหลุมที่ใกล้กว่าก่อน หมากในอีกหลุมจึงเท่าเดิม
lessons-twice-tip = เริ่มจากหลุมที่ใกล้หัวเมืองที่สุด ก่อนจะมีหมากตกลงไปเพิ่ม
lessons-relay-ask = ถ้าลูกสุดท้ายตกในหลุมที่มีหมาก ให้หยิบทั้งหมดแล้วเดินต่อ เลือกหลุมที่วงไว้ แล้วคอยดู
lessons-relay-right = เลือกครั้งเดียว ได้เดินถึงสามกำ! มือของคุณข้ามหัวเมืองอีกฝ่ายไป เพราะเราไม่หยอดหมากที่นั่น
lessons-relay-tip = จะเดินต่อได้ ลูกสุดท้ายต้องตกในหลุมที่มีหมาก
lessons-relayHome-ask = ตอนนี้ไม่มีหลุมไหนขึ้นหัวเมืองได้ในกำเดียว แต่ถ้าเดินต่อก็ขึ้นได้ ต้องเริ่มที่หลุมไหน?
lessons-relayHome-right = ใช่แล้ว กำแรกพาไปถึงกำที่สอง แล้วกำที่สองก็ขึ้นหัวเมือง
lessons-relayHome-tip = หาหลุมที่ขาดหมากอีกลูกเดียว แล้วให้ลูกสุดท้ายตกที่นั่น
lessons-stop-ask = ถ้าลูกสุดท้ายตกในหลุมว่าง ต้องหยุดเดิน เรียกว่าตาย (mati) เลือกหลุมไหนของคุณก็ได้
lessons-stop-right = คุณตาย อีกฝ่ายจึงได้เดินจนตายบ้าง แล้วก็กลับมาเป็นตาคุณ
lessons-capture-ask = ถ้าตายในหลุมว่างแถวของคุณเอง จะได้กินหมากในหลุมตรงข้าม ลองกินหมากที่วงไว้
lessons-capture-right = กิน! (tembak) หมากเหล่านั้นกับลูกสุดท้ายของคุณเข้าหัวเมือง แล้วก็จบตาคุณ
lessons-capture-tip = ลูกสุดท้ายต้องตกในหลุมว่างของคุณ ที่อยู่ตรงข้ามหลุมที่มีหมาก
lessons-bigger-ask = ตานี้กินได้สองทาง หาทางที่กินได้มากกว่า
lessons-bigger-right = เก้าลูก! ระวังนะ อีกฝ่ายก็กินหมากของคุณแบบนี้ได้เหมือนกัน
lessons-bigger-tip = หาหลุมอีกฝ่ายที่มีหมากมากที่สุด แล้วนับถอยหลังจากหลุมตรงข้าม
lessons-together-ask = ตอนเริ่มเกม ทั้งสองฝ่ายเดินพร้อมกัน เลือกหนึ่งหลุม อีกฝ่ายจะเลือกโดยไม่เห็นของคุณ
lessons-together-right = คุณตายก่อน จึงรอจนอีกฝ่ายตาย จากนี้ผลัดกันเดิน โดยคุณได้เดินก่อน
lessons-end-ask = เมื่อแถวใดหมดหมากก็จบยก เดินหมากลูกสุดท้ายของคุณ แล้วดูทั้งสองฝ่ายเติมหมากหลุมละเจ็ดลูก
lessons-end-right = คุณชนะยกนี้ 58 ต่อ 40 อีกฝ่ายเติมได้แค่ห้าหลุม อีกสองหลุมจึงถูกปิด เรียกว่าเป็นหม้าย
lessons-burnt-ask = หลุมที่เป็นหม้ายใช้ไม่ได้ตลอดยก เลือกหนึ่งหลุม แล้วดูมือของคุณข้ามหลุมหม้ายไป
lessons-burnt-right = กติกามีเท่านี้เอง! ถ้าจบยกสุดท้ายแล้วมีหมากมากกว่า คุณก็ชนะ

puzzles-title = ปริศนาข้อ { $n }
puzzles-grades-1 = หัดนับ
puzzles-grades-2 = ง่าย
puzzles-grades-3 = ปานกลาง
puzzles-grades-4 = ยาก
puzzles-grades-5 = เซียน
puzzles-home = เลือกครั้งเดียวให้ขึ้นหัวเมือง
puzzles-capture = เลือกครั้งเดียวให้กินได้มากที่สุด คือ{ SEEDS($n) }
puzzles-take = เก็บ{ SEEDS($n) }เข้าหัวเมืองในตานี้ ถ้าขึ้นหัวเมืองจะได้เลือกอีกครั้ง
puzzles-win = มีหลุมเดียวที่ชนะยกนี้ได้ แม้อีกฝ่ายเดินดีที่สุด หลุมไหน?
puzzles-soFar = ได้แล้ว { $got } จาก { $n } ลูก
puzzles-solved = สำเร็จ!
puzzles-took = คุณเก็บ{ SEEDS($n) }เข้าหัวเมือง
puzzles-short = จบตาแล้ว คุณได้ { $got } จาก { $n } ลูก
puzzles-wins = ถ้าเดินต่อไม่พลาด อีกฝ่ายก็กันไม่อยู่
puzzles-loses = ถ้าเลือกหลุมนั้น อีกฝ่ายจะกันไม่ให้คุณชนะได้
puzzles-mirrored = กระดานกลับด้านซ้ายขวา
puzzles-hinted = คุณใช้คำใบ้
puzzles-unrated = คุณเคยทำข้อนี้แล้ว เรตติงจึงไม่เปลี่ยน
puzzles-rating = เรตติงของคุณ
puzzles-ratingNow = ตอนนี้เรตติงของคุณคือ { $n }
puzzles-rated = ปริศนาข้อนี้มีเรตติง { $n }
puzzles-forHer = ข้อที่เหมาะกับระดับฉัน
puzzles-inOrder = ปริศนาตามลำดับ
puzzles-notKept = ปริศนาข้อนั้นยังไม่มีในเครื่องนี้
puzzles-aboutRating = เรตติงจะเพิ่มเมื่อทำได้ในครั้งแรกโดยไม่ใช้คำใบ้เท่านั้น เครื่องหมาย ? หมายถึงเรตติงยังไม่คงที่

review-first = ไปตอนต้น
review-back = ถอยหลัง
review-play = เล่น
review-forward = เดินหน้า
review-last = ไปตอนจบ
review-position = ตำแหน่งในยก
review-moves = ตาเดิน
review-more = เพิ่มเติม
review-start = เริ่มยกที่ { $round }
review-choice = { NAMES($who) } หลุม { $hole }
review-empty = ยังไม่ได้เดิน ตั้งหมากหรือเปิดไฟล์ได้ที่ “เพิ่มเติม”
review-watching = ถ้าจะลองหลุมอื่น เลือก “เพิ่มเติม” แล้ว “เล่นต่อจากตรงนี้”
review-judging = กำลังคิดว่าใครได้เปรียบ…
review-proved = พิสูจน์แล้ว: { NAMES($who) }ชนะแน่ถ้าไม่พลาด
review-provedDraw = พิสูจน์แล้ว: เสมอถ้าไม่มีใครพลาด
review-guess = คาดว่า: { NAMES($who) }นำราว { $n } ลูก
review-guessDraw = คาดว่า: สูสี
review-threw =
    { $lost ->
        [win] ตานี้พลาด ถ้าเลือกหลุม { $hole } จะชนะแน่
       *[other] ตานี้พลาด ถ้าเลือกหลุม { $hole } จะยังเสมอได้
    }
review-mayHaveThrown = น่าจะพลาด หลุม { $hole } ดูดีกว่า
review-better = ทางที่ดีกว่า
review-lineStarts = เปลี่ยนเป็น: { $move } กดเดินหน้าเพื่อดูต่อ
review-inLine = ทางที่ดีกว่า:
review-leaveLine = กลับไปที่เกม
review-turning = จุดพลิกเกม
review-noTurning = ไม่พบตาเดินที่ทำให้เสียยกนี้
review-mistake = ทำให้เสียยกนี้
review-lostMatch = ทำให้เสียเกมนี้
review-doubt = น่าจะพลาด
review-legend-lines = เส้น: หมากในหัวเมือง
review-legend-bars = แท่ง: ใครได้เปรียบ
review-legend-proved = พิสูจน์แล้ว
review-legend-guess = คาดคะเน
review-analyse = วิเคราะห์รูปหมากนี้
review-playOn = เล่นต่อจากตรงนี้
review-save = บันทึกเป็นไฟล์
review-open = เปิดไฟล์
review-emptyFile = ไฟล์นี้ว่างเปล่า
review-unreadable = อ่านไฟล์นี้ไม่ได้

setUp-title = ตั้งรูปหมาก
setUp-rest = หมากที่เหลือจาก { $all } ลูกจะอยู่ในหัวเมืองฝ่ายเหนือ
setUp-tooMany = หมากเกินมา { $n } ลูก
setUp-chooser = ตาใคร
setUp-both = ทั้งคู่
setUp-show = ตั้งหมาก

story-title = เรือบรรทุกหมาก
story-junk-picture = เรือสำเภากางใบ มีหลุมเรียงเป็นแถวตามลำเรือ
story-junk-text = รางหมากขุมคือเรือลำน้อย มีหลุมข้างละเจ็ดหลุม และมีหัวเมืองที่ปลายทั้งสอง บางรางแกะเป็นรูปมังกรหรือนก สมัยก่อนเรือลำนี้บรรทุกเม็ดมะขาม ทุกวันนี้มักใช้ลูกแก้ว
story-name-title = ที่มาของชื่อ
story-name-text = ชาวมลายูเรียกเกมนี้ว่าจงกัก (congkak) ไม่มีใครรู้แน่ว่าชื่อนี้มาจากไหน หะยีอุสมาน (Haji Othman) ครูในโพรวินซ์เวลเลสลีย์ บอก M. Hellier ว่ามาจาก *jong* คือเรือสำเภา อีกความเชื่อหนึ่งว่ามาจาก *congak* คือการคิดเลขในใจ อย่างที่คนเล่นเก่งทำกัน
story-court-title = การละเล่นของสาวชาววัง
story-court-picture = หญิงสองคนนั่งบนเสื่อ เดินหมากในรางที่วางอยู่ตรงกลาง
story-court-text = หะยีอุสมานเล่าว่าเป็นการละเล่นของผู้หญิง เริ่มเล่นกันในหมู่สตรีในวังของรายามลายู Hellier ส่งรางของเขาไปให้พิพิธภัณฑ์แรฟเฟิลส์ที่สิงคโปร์ และตีพิมพ์กติกาใน ค.ศ. 1907
story-words-title = คำมลายูในเกม
story-words-text = ในบันทึกของ Hellier รางคือโลกใบเล็กที่มีหมู่บ้าน เรือน และบ่อน้ำ
story-words-meanings-kampung = หมู่บ้าน: แถวหลุมของคุณ
story-words-meanings-naik_rumah = ขึ้นเรือน: ลูกสุดท้ายตกในหัวเมืองของคุณ
story-words-meanings-mati = ตาย: ลูกสุดท้ายตกในหลุมว่าง และคุณต้องรอ
story-words-meanings-mati_bela = ตายแล้วได้กิน Hellier แปลอย่างไม่แน่ใจว่าการพลีชีพ
story-words-meanings-tembak = ยิง: คำที่ใช้เรียกการกินในปัจจุบัน
story-words-meanings-kalah_sa_papan = แพ้หนึ่งกระดาน: แถวของคุณหมดหมาก
story-words-meanings-telaga_buruk = บ่อร้าง: หลุมที่คุณเติมหมากไม่ได้ คือหลุมหม้าย
story-words-meanings-mati_kena_abu = แพ้ราบคาบ: คุณไม่เหลือหมากเลย
story-sisters-title = เกมพี่เกมน้อง
story-sisters-text = ที่อินโดนีเซียเรียกว่า congklak ที่ชวาเรียกว่า dakon และที่ฟิลิปปินส์เรียกว่า sungka ทั้งหมดเป็นเกมหยอดหลุมตระกูลมันคาลา ซึ่งเล่นกันทั่วแอฟริกาและเอเชีย
story-sisters-route = เกมนี้มาถึงเอเชียตะวันออกเฉียงใต้ได้อย่างไรยังไม่มีข้อยุติ เล่ากันว่าพ่อค้าที่ผ่านมะละกาเป็นผู้นำมา มักมีคนพูดว่ามาจากอียิปต์โบราณ แต่นักประวัติศาสตร์ยังโต้แย้งเรื่องนี้
story-source = ที่มา:

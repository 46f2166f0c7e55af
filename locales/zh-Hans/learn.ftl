### Model-translated.

coach-next = 下一个
coach-play = 开始玩
coach-restart = 重来
coach-done = 已完成
coach-marked = 圈出的是：{ $places }。
coach-progress = 已完成{ $done }个，共{ $all }个。
coach-link = 这一个的链接
coach-home = 这一步回家了。
coach-stopped =
    { $own ->
        [true] 这一步停在你这一排的空洞。
       *[false] 这一步停在对方那一排的空洞。
    }
coach-captured = 这一步吃了{ SEEDS($n) }。

lessons-titles-sowing = 播子
lessons-titles-store = 回家
lessons-titles-relay = 接力
lessons-titles-stop = 停手
lessons-titles-capture = 吃子
lessons-titles-together = 同时开始
lessons-titles-rounds = 一局又一局
lessons-sow-ask = 一排是你的，另一排是对方的。请选圈出的洞：拿起里面的棋子，顺时针一颗一颗放下。
lessons-sow-right = 有一颗落进了大洞，那是你的家。谁收的棋子多，谁就赢。
lessons-home-ask = 最后一颗落进你的大洞，就可以再选一次。哪个洞的棋子正好够？
lessons-home-right = Naik rumah：回家了！现在你可以再选一次。
lessons-home-tip = 路上每个洞数一颗，大洞再数一颗。
lessons-twice-ask = 现在连续回家两次。先后次序很重要。
lessons-twice-right = 两次！先走近的洞，另一个洞就不会变。
lessons-twice-tip = 先选离大洞最近的洞，免得有棋子再落进去。
lessons-relay-ask = 最后一颗落进有棋子的洞，就全部拿起，接着播。请选圈出的洞，看一看。
lessons-relay-right = 选一次，播了三把！你的手越过了对方的大洞：那里从来不放棋子。
lessons-relay-tip = 想接着播，最后一颗必须落进有棋子的洞。
lessons-relayHome-ask = 现在哪一把都不能直接回家，但接力可以。该从哪个洞开始？
lessons-relayHome-right = 对了：第一把接上第二把，第二把回家了。
lessons-relayHome-tip = 找一个只差一颗的洞，让最后一颗落在那里。
lessons-stop-ask = 最后一颗落进空洞，你就要停手，马来语叫 mati。请任选你的一个洞。
lessons-stop-right = 你停手了，对方接着走，直到也停手。然后又轮到你。
lessons-capture-ask = 停在自己这一排的空洞，就能吃掉对面的棋子。请吃掉圈出的棋子。
lessons-capture-right = Tembak！这些棋子和你的最后一颗都进了你的大洞，然后轮到对方。
lessons-capture-tip = 最后一颗必须落进你自己的空洞，正对着有棋子的洞。
lessons-bigger-ask = 这里有两种吃法。请找出吃得多的一种。
lessons-bigger-right = 九颗！小心：对方也能这样吃你的棋子。
lessons-bigger-tip = 找出对方棋子最多的洞，再从它对面的洞往回数。
lessons-together-ask = 游戏开始时，双方同时播子。请选一个洞；对方看不到你选什么。
lessons-together-right = 你先停手，等对方也停手。之后双方轮流走，由你先走。
lessons-end-ask = 有一排空了，这一局就结束。请播出最后一颗，看双方怎样补洞，每个洞七颗。
lessons-end-right = 你以58比40赢了这一局。对方只能补满五个洞，另外两个就烧毁了。
lessons-burnt-ask = 烧毁的洞整局都不能用。请选一个洞，看你的手怎样跳过它们。
lessons-burnt-right = 玩法全学会了！最后一局结束时棋子较多，就赢得比赛。

puzzles-title = 第{ $n }题
puzzles-grades-1 = 数一数
puzzles-grades-2 = 容易
puzzles-grades-3 = 中等
puzzles-grades-4 = 困难
puzzles-grades-5 = 大师
puzzles-home = 只选一次，就回家。
puzzles-capture = 只选一次，吃得最多：{ SEEDS($n) }。
puzzles-take = 这一回合把{ SEEDS($n) }放进你的大洞。回家就可以再选一次。
puzzles-win = 对方走最好的棋，也只有一个洞能让你赢下本局。是哪一个？
puzzles-soFar = 已有{ $got }颗，共需{ SEEDS($n) }。
puzzles-solved = 解开了！
puzzles-took = 你把{ SEEDS($n) }放进了大洞。
puzzles-short = 这一回合结束了：需要{ SEEDS($n) }，只得到{ $got }颗。
puzzles-wins = 接着走对，对方就挡不住你。
puzzles-loses = 这样走，对方就能挡住你。
puzzles-mirrored = 棋盘左右翻转。
puzzles-hinted = 你用了提示。
puzzles-unrated = 这题你做过，等级分不变。
puzzles-rating = 你的等级分
puzzles-ratingNow = 你的等级分现在是 { $n }。
puzzles-rated = 这题的等级分是 { $n }。
puzzles-forHer = 来一道适合我的
puzzles-inOrder = 按顺序做题
puzzles-notKept = 这台设备上还没有那道题。
puzzles-aboutRating = 只有不用提示、一次做对，等级分才会上升。“?”表示等级分还不稳定。

review-first = 到开头
review-back = 后退
review-play = 播放
review-forward = 前进
review-last = 到结尾
review-position = 本局的进度
review-moves = 棋步
review-more = 更多
review-start = 第{ $round }局开始。
review-choice = { NAMES($who) }选{ $hole }号洞
review-empty = 还没有走棋。可以在“更多”里摆局面或打开文件。
review-watching = 想试别的洞，请选“更多”，再选“从这里接着玩”。
review-judging = 正在计算谁占优…
review-proved = 已证明：{ NAMES($who) }必胜。
review-provedDraw = 已证明：双方走对就是平局。
review-guess = 估计：{ NAMES($who) }领先约{ $n }颗。
review-guessDraw = 估计：不相上下。
review-threw =
    { $lost ->
        [win] 这一步错过了必胜；选{ $hole }号洞就能赢。
       *[other] 这一步错过了平局；选{ $hole }号洞就能打平。
    }
review-mayHaveThrown = 可能是失误；{ $hole }号洞看来更好。
review-better = 更好的走法
review-lineStarts = 改为：{ $move }。按“前进”往下看。
review-inLine = 更好的走法：
review-leaveLine = 回到对局
review-turning = 转折点
review-noTurning = 没有发现断送本局的一步。
review-mistake = 断送了本局
review-lostMatch = 断送了整场
review-doubt = 可能是失误
review-legend-lines = 折线：大洞里的棋子。
review-legend-bars = 柱形：谁占优。
review-legend-proved = 已证明
review-legend-guess = 估计
review-analyse = 分析这个局面
review-playOn = 从这里接着玩
review-save = 存为文件
review-open = 打开文件
review-emptyFile = 这个文件是空的。
review-unreadable = 这个文件无法读取。

setUp-title = 摆局面
setUp-rest = 一共{ SEEDS($all) }，剩下的都归北方的大洞。
setUp-tooMany = 多了{ SEEDS($n) }。
setUp-chooser = 轮到谁
setUp-both = 双方
setUp-show = 摆好

story-title = 满载种子的船
story-junk-picture = 一艘扬帆的帆船，船身上有一排洞
story-junk-text = 马来播棋的棋盘是一艘小船：两侧各有七个洞，两头各有一个大洞。有的雕成龙或鸟。从前船上装的是罗望子的种子，如今多用弹珠。
story-name-title = 名称的由来
story-name-text = 没有人能确定。威省的教师哈芝奥曼（Haji Othman）告诉 M. Hellier，congkak 这个名称源自 *jong*，即帆船。另一种说法是源自 *congak*，即心算，高手靠的正是心算。
story-court-title = 宫廷女眷的游戏
story-court-picture = 两名女子坐在席子上，在两人之间的棋盘上播子
story-court-text = 哈芝奥曼说这是妇女的游戏，最早由马来拉惹宫廷里的女眷来玩。Hellier 把他的棋盘送到新加坡的莱佛士博物馆，并在1907年发表了规则。
story-words-title = 术语
story-words-text = 在 Hellier 的记述里，棋盘是一个有村子、房屋和水井的小世界。
story-words-meanings-kampung = 甘榜，即村子：你的那一排洞。
story-words-meanings-naik_rumah = 上楼进屋：最后一颗落进你的大洞。
story-words-meanings-mati = 死：最后一颗落进空洞，你要等待。
story-words-meanings-mati_bela = 临死吃子。Hellier 把它译作“牺牲”，但他也不确定。
story-words-meanings-tembak = 射击：如今吃子的说法。
story-words-meanings-kalah_sa_papan = 输了一盘：你这一排的棋子播完了。
story-words-meanings-telaga_buruk = 枯井：你补不满的洞。
story-words-meanings-mati_kena_abu = 全军覆没：你一颗棋子也不剩。
story-sisters-title = 姐妹游戏
story-sisters-text = 它在印度尼西亚叫 congklak，在爪哇叫 dakon，在菲律宾叫 sungka，都属于流行在非洲和亚洲的播棋（mancala）家族。
story-sisters-route = 它怎样传到东南亚，至今没有定论；相传是途经马六甲的商人带来的。常有人说它源自古埃及，但历史学家对此有异议。
story-source = 资料来源：

### Model-translated.

newGame-whom = 和谁玩
newGame-company-computer = 电脑
newGame-company-beside = 身边的人
newGame-company-far = 远方的人
newGame-matches = 配合你
newGame-beaten = 已战胜：
newGame-kind = 对局类型
newGame-kinds-classic = 经典
newGame-kinds-race = 竞速
newGame-about-classic = 从容思考
newGame-about-race = 手快者胜
newGame-about-pair = 均势开局
newGame-change = 更改
newGame-more = 逐条设置规则
newGame-ownRules = 自定规则
newGame-size = { $n } 洞
newGame-side =
    { $side ->
        [S] 你
       *[N] 朋友
    }
newGame-opponent = 对手
newGame-two = 两人对战
newGame-levels-auto = 自动：配合你的水平
newGame-levels-1 = 1 温和
newGame-levels-2 = 2 容易
newGame-levels-3 = 3 稳健
newGame-levels-4 = 4 高手
newGame-levels-5 = 5 大师
newGame-rules = 规则
newGame-presets-congkak = 常见的马来玩法。双方同时开始；吃子时，最后一颗也进大洞。
newGame-presets-jongkak = 1907年记下的玩法。双方都从1号洞开始；最后一颗留在原处。
newGame-presets-malaysia = 比赛玩法：先经过自己的大洞，才可以吃子。
newGame-presets-sungka = 来自菲律宾。两排都空了，一局才结束。
newGame-presets-congklak = 来自印度尼西亚。一开始就轮流走；先经过大洞才可以吃子。
newGame-presets-dakon = 来自爪哇。在方向相反的棋盘上轮流走，直到两排都空了。
newGame-length = 局数
newGame-lengths-one = 一局
newGame-lengths-three = 三局
newGame-lengths-best = 三局两胜，不烧洞
newGame-lengths-last = 传统：直到最后一个洞
newGame-long = 这可能很久：水平相当时要几百局。
newGame-custom = 棋盘大小和自定规则
newGame-holes = 每排的洞数
newGame-seeds = 每洞的棋子数
newGame-name =
    { $side ->
        [S] 你的名字
       *[N] 朋友的名字
    }
newGame-named = 可不填，最多{ $most }个字符。填了两个名字，这台设备就会记录战绩。
newGame-tooLong = 名字最多只能有{ $most }个字符。
newGame-sameName = 两个名字相同。请改一个。
newGame-from = 起始局面
newGame-starts-full = 满盘
newGame-starts-position = 同一局面
newGame-starts-fair = 公平开局
newGame-starts-pair = 公平两局
newGame-fair = 短短一局，从已证明均势的局面开始。
newGame-pair = 从均势的局面玩两局，互换座位，棋子数相加。
newGame-outgrown = 这盘游戏的局面用的是另一种大小的棋盘，所以新游戏从满盘开始。
newGame-unfit = 这个局面不适用这套规则。请改规则，或选满盘。
newGame-even = 双方都走对，这个开局就是平局。请选发光的洞。
newGame-handicap = 让子
newGame-noHandicap = 不让
newGame-handicapped = 每局开始前，这一方从对方的大洞拿{ SEEDS($n) }。
newGame-searching = 正在按这套规则找公平开局…
newGame-notFound = 按这套规则找不到公平开局。请再试一次，或改选其他大小或满盘。
newGame-back = 返回
newGame-rounds = { $n }局
newGame-bestOf = { $n }局比胜局，不烧洞
newGame-changed = 你的改动：
newGame-reset = 取消这些改动
newGame-mikulTurns = 使用挑担规则时，一开始就轮流走。
newGame-values-opening-together = 同时开始
newGame-values-opening-first_hole = 都从1号洞开始
newGame-values-opening-alternate = 轮流走
newGame-values-lastSeed-banked = 最后一颗也进大洞
newGame-values-lastSeed-with_prey = 吃到才进大洞
newGame-values-lastSeed-stays = 最后一颗留下
newGame-values-lap-no = 随时
newGame-values-lap-yes = 经过自己的大洞之后
newGame-values-mikul-no = 关
newGame-values-mikul-yes = 开
newGame-values-roundEnd-either = 任何一排空了
newGame-values-roundEnd-both = 两排都空了
newGame-values-roundEnd-mover = 该走的一方没有棋子
newGame-values-starter-fewer = 棋子少的先走
newGame-values-starter-more = 棋子多的先走
newGame-values-out-holes = 一个洞也补不满
newGame-values-out-seeds = 一颗棋子也不剩
newGame-start = 开始

rules-title = 玩法
rules-names-opening = 开局
rules-names-lastSeed = 吃子之后
rules-names-lap = 吃子
rules-names-mikul = 挑担（mikul）
rules-names-roundEnd = 一局结束
rules-names-starter = 之后各局
rules-names-out = 出局
rules-opening-together = 双方同时开始。
rules-opening-first_hole = 双方同时从1号洞开始。
rules-opening-alternate = 近的一方先走，然后轮流。
rules-lastSeed-banked = 你的最后一颗也进大洞。
rules-lastSeed-with_prey = 吃到棋子时，你的最后一颗也进大洞。
rules-lastSeed-stays = 你的最后一颗留在原处。
rules-lap-no = 随时都可以吃子。
rules-lap-yes = 必须先经过自己的大洞。
rules-mikul-no = 只有停在自己这一排才能吃子。
rules-mikul-yes = 停在对方那一排，两旁的洞棋子一样多，就全部挑走（mikul）。
rules-roundEnd-either = 任何一排空了，一局就结束。
rules-roundEnd-both = 两排都空了，一局才结束。
rules-roundEnd-mover = 该走的一方没有棋子，一局就结束。
rules-starter-fewer = 棋子少的一方先走。
rules-starter-more = 棋子多的一方先走。
rules-out-holes = 一个洞也补不满，就出局。
rules-out-seeds = 一颗棋子也不剩，就出局。
rules-aim = 每方有一个大洞和一排{ $holes }个小洞，每个小洞有{ SEEDS($n) }。要比对方收到更多棋子。
rules-sow = 拿起你一个洞里的全部棋子，沿着两排的洞和你自己的大洞一颗一颗放下，不放进对方的大洞。然后看最后一颗落在哪里：
rules-home = 你的大洞：再选一次（回家，naik rumah）。
rules-relay = 有棋子的洞：全部拿起，接着播。
rules-stop = 空洞：停手（mati），直到对方也停手。
rules-capture = 如果那个空洞是你的，还能吃掉对面的棋子（tembak）。
rules-total = 留在你这一排的棋子算你的。
rules-burn = 双方用自己的棋子补洞。补不满的洞在那一局烧毁，播子时跳过。
rules-noBurn = 每局都从满盘开始。{ $rounds }局里赢得多的一方获胜。
rules-pair = 共两局，各从设定的局面开始。两局棋子数之和多的一方获胜。
rules-limit = { $rounds }局之后，棋子多的一方获胜。

scores-title = 比分
scores-roundColumn = 局
scores-ranOutColumn = 先播完
scores-none = 还没有结束的一局。

settings-title = 设置
settings-speed = 速度
settings-speeds-slow = 慢
settings-speeds-normal = 正常
settings-speeds-fast = 快
settings-speeds-fastest = 很快
settings-speeds-instant = 立即
settings-carving = 雕刻
settings-carvings-junk = 帆船
settings-carvings-naga = 那伽龙
settings-carvings-bird = 鸟
settings-wood = 木材
settings-woods-merbau = 菠萝格
settings-woods-teak = 柚木
settings-woods-mahogany = 桃花心木
settings-counters = 棋子
settings-kinds-marbles = 玻璃弹珠
settings-kinds-tamarind = 罗望子
settings-kinds-saga = 相思豆
settings-kinds-cowries = 贝壳
settings-counts = 显示棋子数
settings-preview = 显示一把会播到哪里
settings-sowing = 亲手一颗一颗播
settings-layout = 隔桌面对面
settings-keys = 字母键和数字键
settings-translated = 英语以外的语言由 AI 模型翻译。

keys-title = 按键
keys-arrows = 在棋盘上移动；按 Enter 拿起棋子
keys-south = 选近的一排的洞；和电脑玩时选你自己的洞
keys-north = 选远的一排的洞
keys-rows = 读出近的或远的一排
keys-stores = 读出大洞
keys-last = 读出上一步

share-title = 分享或载入游戏
share-record = 这盘游戏的棋谱
share-copyLink = 复制链接
share-copyRecord = 复制棋谱
share-copied = 已复制。
share-notCopied = 浏览器不允许复制。文字已选中，请自己复制。
share-paste = 粘贴棋谱或链接
share-load = 载入
share-nothing = 没有可载入的内容。请先粘贴棋谱。
share-noGame = 这个链接里没有游戏。请用“复制链接”取得。

resign-title = 认输
resign-question = 认输后，对方赢得比赛。
resign-confirm =
    { $who ->
        [you] 确定认输
       *[other] { NAMES($who) }认输
    }

menu-lesson = 课程
menu-puzzle = 谜题
menu-review = 复盘
menu-story = 播棋的故事
menu-online = 远程对局
menu-drill = 心算练习
menu-analysis = 分析棋盘

teachers = 教师专区

doors-puzzles = 谜题
doors-learn = 学习
doors-games = 我的对局
notes-level = 适合你的水平
notes-voyage = 八个港口
notes-ports = 8 个港口中的 { $n } 个
notes-learn = 规则、课程、故事
notes-games = 复盘、分享、分析
yourTurn = 有 { $n } 盘轮到你

daily-title = 今日谜题
daily-hinted = 用了提示
daily-streak = 连续{ $days }天
daily-keepUp = 连续{ $days }天：继续加油
privacy = 隐私
accessibility = 无障碍

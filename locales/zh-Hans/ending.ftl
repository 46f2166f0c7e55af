### Model-translated.

cheer = 好棋！你赢了
first = 你第一次战胜{ NAMES($who) }。
next = 挑战{ NAMES($who) }
share = 分享
carried = 棋子会带到下一局，所以胜负看最后的数目。
sum = 两局合计：{ $score }。
tally =
    { $draws ->
        [0] 胜场：{ $score }。
       *[other] 胜场：{ $score }；平{ $draws }场。
    }
dare-beaten = 你超过了朋友的 { $score }！
dare-matched = 你追平了朋友的 { $score }。
dare-missed = 还没超过朋友的 { $score }。
choices-counting = 正在检查每一步…
choices-best =
    { $unjudged ->
        [0] { $judged }步中有{ $best }步最佳。
       *[other] { $judged }步中有{ $best }步最佳（另有{ $unjudged }步无法判定）。
    }
choices-none = 没有能判定的一步。
choices-lastRounds = 最后三局：
choices-retry = 重试{ $n }处失误

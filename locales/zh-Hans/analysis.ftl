### Model-translated.

turn = 轮到{ SIDES($side) }。
both = 双方同时选：请各选一个洞。
against = 轮到{ SIDES($side) }，对方选了{ $hole }号洞。

wins-exact = 已证明：{ SIDES($side) }赢{ $n }颗。
wins-proved = 已证明：{ SIDES($side) }赢，估计赢{ $n }颗。
wins-estimate = 估计：{ SIDES($side) }领先约{ $n }颗。

provedDraw = 已证明：平局。
estimatedDraw = 估计：不相上下。
best = 最好的洞：{ $holes }。
winnerProved = 胜负已证明
searching = 正在深入计算
toStart = 回到起点

legend-about = 洞上的数字表示：选这个洞，之后双方都走最好的棋，本局结束时这一方领先多少颗。
legend-exact = 已证明，一颗不差。
legend-proved = 胜负已证明，相差多少是估计。
legend-estimate = 只是估计，还未证明。
legend-shares = 双方同时选时，洞上显示选它的频率。面对知道你打算的对手，没有比这更好的下法。

howOften = 选它的频率
share = 以{ $n }%的概率选它。
againstMix = 对最佳搭配：{ $result }
punishedBy = { $hole }号洞克制它。
punishes = 对方的{ $reply }号洞克制{ $holes }号洞。

worth-unproved = 还未证明。
worth-even = 已证明：机会均等。
worth-wins = 已证明：{ SIDES($side) }赢。
worth-ahead = 已证明：{ SIDES($side) }机会更大，{ $n }%。

why-side = { SIDES($side) }：{ $reason }
why-unproved = 还未证明哪个洞最好。
why-lost = 对方走最好的棋时，每个洞都输。
why-only = 只能选{ $holes }号洞。
why-wins = 选{ $holes }号洞：无论对方怎么选都赢。
why-dominant = { $holes }号洞最好：它胜过其他每个洞。
why-unbeaten = 选{ $holes }号洞：不输给任何应对。
why-safest = 选{ $holes }号洞：风险最小。
why-mixed = 在{ $holes }号洞中随机选：哪个洞被猜中都会受克制。
why-proved = 已证明最好：{ $holes }号洞。
why-cycle = 在{ $holes }号洞中随机选：{ $beats }。
why-beats = { $one }胜{ $other }

table-open = 为什么？
table-title = 谁胜过谁
table-caption = 每行是{ SIDES($side) }的洞，每列是{ SIDES($other) }的应对。
table-mix = 对最佳搭配
table-share = 频率
table-key = ✓ 赢，✗ 输，= 机会均等，? 还未证明。数字是平均结果，−1 为输，+1 为赢。

edit = 摆棋
tool = 点一下的作用

tools-add = 加
tools-take = 减
tools-empty = 清空
tools-burn = 烧毁

how-add = 点小洞或大洞，加一颗棋子。
how-take = 点小洞或大洞，拿走一颗棋子。
how-empty = 点小洞或大洞，把它清空。
how-burn = 点一个洞，烧毁它或重新打开它。

total = 这套规则一共只有{ SEEDS($all) }。请拿走一些。
storeCannotBurn = 大洞不能烧毁。
alreadyOver = 有一排是空的，这一局已经结束。请给它加一颗棋子。
bothChoose = 双方同时选…
chooses = 轮到{ SIDES($side) }…
emptyBoard = 清空小洞
fullBoard = 装满小洞
type = 输入数目
done = 完成

### Model-translated.

systems-swiss = 瑞士制
systems-round_robin = 循环赛
systems-knock_out = 淘汰赛

tabs-tables = 桌次
tabs-bracket = 对阵表
tabs-standings = 排名
tabs-players = 选手

round = 第{ $round }轮
roundOf = 第{ $round }轮，共{ $all }轮
table = 第{ $table }桌
against = { $south }（南方）对{ $north }（北方）
won = { $name }获胜
draw = 平局
noResult = 还没有结果
unplayed = 这局没有比
absent = { $name }弃权
bothAbsent = 双方弃权
replayed = 平局后重赛：{ $count }次
byes = 本轮轮空：
left = 已离开
final = 决赛
winner = 冠军
shareFirst = { $count }名选手并列第一
between = 、
congratulate = 第一名：{ $names }
totals = 棋子数（可不填）
pairTotals = 两局棋子数之和（可不填）
save = 保存
clear = 清除结果
badTotals = 请把双方的棋子数都填成整数，或都留空，只选胜者。
totalsDisagree = 棋子数和结果不符。请更正，或都留空。
oddTotals = 合计是{ $sum }颗，而预计是{ $expected }颗。对吗？
saveAnyway = 没错，照样保存
playAgain = 淘汰赛打平后，双方换边重赛。

start-first = 照图摆好棋盘。南方坐在下面一排，先走。
start-second = 然后互换座位，照原样摆好再下一局。两局棋子数之和多的一方获胜。
start-replay = 打平后的新开局：{ $tables }

columns-rank = 名次
columns-player = 选手
columns-points = 积分
columns-record = 胜–平–负
columns-wins = 胜
columns-draws = 平
columns-losses = 负
columns-byes = 轮空
columns-forfeits = 对手弃权
columns-seeds = 棋子
columns-round = 轮
columns-table = 桌
columns-notes = 备注

tiebreaks-swiss = 对手分
tiebreaks-round_robin = 同分互赛

timer-title = 本轮计时
timer-length = 每轮的时间
timer-minutes = { $minutes }分钟
timer-start = 开始计时
timer-pause = 暂停
timer-resume = 继续
timer-reset = 重设
timer-timeUp = 时间到！

page = 第{ $page }页，共{ $all }页
fullScreen = 全屏
back = 返回

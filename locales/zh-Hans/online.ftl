### Model-translated.

title = 远程对局
about = 发一个链接，打开的人就坐到你对面。不需要账号。
kept = 服务器保存棋步和玩家填写的名字，直到最后一步之后{ $days }天。
tournament = 用代码加入比赛
name = 你的名字（可不填）
aboutName = 只有对方能看到。服务器会把它和对局一起删除。
aboutRace = 开局时互不等待：一方还在选择时，另一方的手会继续播子。双方需要同时在线。
clock = 每步的时间
noClock = 不计时
invite = 邀请
games = 你的对局

standings-yours = 轮到你
standings-theirs = 轮到对方
standings-free = 还没有人加入
standings-over = 已结束
standings-won = 你赢了
standings-lost = 你输了
standings-drawn = 和局
standings-expired = 服务器上已没有
standings-unknown = 尚未查看

invitation-title = 邀请
invitation-faceDown = 双方入座后才会摆出开局。
invitation-about = 把这个链接发给一个人，或让对方扫码。

watching-title = 观战链接
watching-about = 有这个链接的人都可以观看，但不能走棋。

send = 发送
link = 链接
qr = 链接的二维码
thisComputer = 这个网址只能在这台电脑上使用，例如另一个窗口。
invited = 有人邀请你对局。请入座。
join = 入座
mySeat = 回到我的座位
seatFree = 正在等对方打开邀请。
waitingFor = 正在等{ $name }走棋。
bothChoosing = 双方正在选洞。
youChose = 你已选好。
here = { $name }在线。
away = { $name }不在线。
lost = 没有网络。正在重试…
hurry = 只剩不到十秒！
greet = 打招呼

greetings-hello = 你好！
greetings-good_luck = 祝你好运！
greetings-well_played = 好棋！
greetings-oops = 哎呀！
greetings-back_soon = 马上回来。
greetings-thanks = 谢谢！
greetings-good_game = 玩得真开心！

rematch = 再来一盘
review = 复盘
asksRematch = { $name }想再来一盘。
youAskedRematch = 你已邀请对方再来一盘。
notKept = 浏览器无法保留你的座位，请不要关闭或刷新这个网页。
ownInvitation = 这是你自己的邀请。请发给朋友。
otherSeat = 也坐对面的座位
withdraw = 撤回邀请
toRematch = 前往下一盘
yourTurn = 远程对局轮到你了。
toGame = 前往对局
unsent = 你的这一步还没送达。已保存，稍后会发送。
notCounted = 你的上一步没有算数：送达之前对局已经变了。
rewound = 服务器丢失了最近的棋步。对局从这里继续。
forget = 从列表中移除

move-title = 在另一台设备上继续
move-about = 在你的另一台设备或另一个浏览器上打开这个链接，座位就会移过去。链接只能用一次。
move-private = 这个链接是一把钥匙，只给你自己用。拿到它的人可以冒充你。
move-inChatApp = 在聊天应用里？请在本页显示时选择“在浏览器中打开”。
move-offered = 这个链接会把一个座位移到此浏览器。座位是你的才继续。
move-accept = 在这里继续
move-how = 如果是你的座位，请在上次下棋的地方打开对局，在菜单里选择“在另一台设备上继续”。

errors-seat_moved = 这个座位已移到另一台设备或浏览器。你可以观战。
errors-withdrawn = 这个邀请已被撤回。请对方重新邀请。
errors-unreachable = 连不上服务器。请检查网络。
errors-unavailable = 服务器出了问题。请稍后再试。
errors-full = 服务器已满。请迟些再试。
errors-too_many = 这个网络发出的请求太多。请等一分钟。
errors-no_game = 没有这盘对局。它可能已过期，或链接有误。
errors-seat_taken = 这个座位已经有人了。你可以观战。
errors-wrong_invite = 这不是这盘对局的邀请。请对方再发一次链接。
errors-wrong_secret = 这个座位不属于这台设备。你可以观战。
errors-bad_name = 请输入1到100个字符的名字。
errors-bad_link = 对局的链接不完整。请对方再发一次。
errors-no_server = 这份游戏没有服务器，不能远程对局。
errors-called_off = 对局已取消：有一方没有开始。本局不计。
errors-outside_classroom = 只有本教室网络里的设备才能在这里配对。
errors-refused = 服务器拒绝了这个请求。

friend-waitingFor = 等待朋友选择。
friend-here = 朋友在线。
friend-away = 朋友不在线。
friend-asksRematch = 朋友想再来一盘。

anybody-title = 随机对手
anybody-about = 公平两局，每步 30 秒，使用化名。
anybody-orInvite = 或邀请朋友
anybody-looking = 正在寻找真人对手…
anybody-long = 暂时没有其他人，继续寻找中…
anybody-computer = 现在和你下的是电脑。
anybody-meanwhile = 可以先和电脑下。
anybody-nobody = 没有人来。请稍后再试，或邀请朋友。
anybody-found = 找到真人对手了！你原来的对局已保留。
anybody-youAre = 你是{ $name }。
anybody-another = 换个对手
anybody-callOff = 取消对局

alias-name = { $colour }{ $thing }
alias-colours-golden = 金色
alias-colours-silver = 银色
alias-colours-blue = 蓝色
alias-colours-emerald = 翡翠
alias-things-bamboo = 竹子
alias-things-boat = 小船
alias-things-cloud = 云朵
alias-things-drum = 小鼓
alias-things-leaf = 叶子
alias-things-lantern = 灯笼
alias-things-pearl = 珍珠
alias-things-star = 星星

### Model-translated.

about = 你的游戏、名字、进度和设置，以及在这里创建的比赛、作业和展览，都保存在这台设备上。
sent = 服务器只会收到远程对局的走法和你在其中填写的名字，以及在线比赛或实时提交的作业中的名字和成绩。
fragile = 浏览器可能会清除这些数据，Safari 在一周未访问后就会清除。安装应用可以避免。
move = 想备份或换设备，可以导出成文件。导入的内容会加到现有的数据里。
export = 导出
keys = 密钥用来保留你的远程座位，并打开你的在线比赛和实时成绩。只有“连同密钥导出”会包含密钥。
exportKeys = 连同密钥导出
secretFile = 这个文件含有你的密钥。拿到它的人可以用你的身份下棋和管理教学，请勿分享。
noKeys = 文件里没有你的密钥。
working = 请稍候…
failed = 浏览器的存储没有响应。请刷新页面，再试一次。
import = 导入
exported = 已导出。请在下载的文件里查找。
imported = 已导入。原有的数据都还在。
nothingNew = 这个文件里没有新内容。

refused-tooLarge = 这个文件超过 { $megabytes } MB，导出的文件不会这么大。
refused-unreadable = 这个文件不是 UTF-8 文本。请选下载后未改动的导出文件。
refused-foreign = 这不是马来播棋导出的文件。
refused-newer = 这个文件来自较新的版本。请先更新，再试一次。
refused-broken = 导出的文件已损坏：不完整或被改动过。
refused-damaged = 导出的文件已损坏：无法读取“{ $name }”。
refused-noRoom = 浏览器没有空间存放这个文件，或不保存任何内容。

unchanged = 没有任何改动。
erase = 清除…
question = 清除这台设备上的全部数据？
lost = 已存的游戏、名字和战绩、解题等级分、连续天数、进步记录、课程、航海进度、设置，以及“自动”对你的了解，都会清除，无法恢复。
seats = 作业、教师的比赛和布置的任务、展览草稿，以及你的密钥和远程对局的座位也会清除。服务器上的数据会保留到过期为止。
keep = 保留
confirm = 全部清除
erased = 已全部清除。

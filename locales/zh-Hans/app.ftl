### Model-translated.

saves = 已存的游戏
progress = 我的进步
voyage = 航海
data = 你的数据
unreadable = 有存档无法读取，已另存在“已存的游戏”里。
notSaved = 浏览器没有保存游戏。请从菜单复制链接。
update = 新版本已就绪。你的游戏会保留。
reload = 更新

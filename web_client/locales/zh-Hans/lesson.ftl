### Model-translated from the English. Corrections are welcome: see docs/languages.md.

lesson-back = 返回
lesson-show = 演示一下
lesson-learn = 教程
lesson-play-on = 接着玩

basics-offer = 第一次玩蜘蛛纸牌？
basics-offer-text = 边等边学吧。座位会为你保留，比赛一开始，教学就结束。
basics-offer-challenge = 先学一下吧。点了“开始”才会计时。
basics-start = 一分钟入门
basics-progress = 第 { $step }/{ $steps } 步
basics-return = 返回房间
basics-other-move = 这样走也可以。不过现在请先跟着橙色框走。
basics-move = 小牌接大牌
basics-move-text = 一张牌可以放到任何点数比它大 1 的牌上。点一下 5，或把它拖到 6 上，它压着的牌就会翻开。
basics-run = 顺子一起移动
basics-run-text = 同花色且按顺序排列的牌可以一起移动。按住 6，把 6 和 5 一起放到 7 上。
basics-gap = 空列什么都能放
basics-gap-text = 你清空了一列。把 K 移过去，再翻开一张牌。
basics-deal = 走不动就发牌
basics-deal-text = 点一下上方背面朝上的备用牌，每列会各加一张。每局能发五次。
basics-clear = 从 K 排到 A
basics-clear-text = 把 3、2、A 放到黑桃 4 上。同花色的顺子凑齐后，就会从桌上收走。
basics-end = 你学会啦
basics-end-text = 像这样收齐顺子就能获胜。大家的牌都一样，就算没完成，翻开的每张牌也都算成绩。

opening-title = 开局入门
opening-no-cards = 牌没能加载
opening-progress = 牌局 13 · 第 { $step }/{ $steps } 步
opening-score = 牌局 13 · 得分 { $score }
opening-other-move = 可以这样走，但还有更好的。
opening-suit = 先接同花色
opening-suit-text = 一张牌可以放到任何点数比它大 1 的牌上，但只有同花色的牌才能一起移动。把梅花 4 放到梅花 5 上。
opening-choice = 两处可放，一处才对
opening-choice-text = 红桃 9 放在哪张 10 上都行。放到梅花 10 上会把它压死，放到红桃 10 上则能连成顺子。
opening-build = 继续接牌
opening-build-text = 翻出了一张红桃 J，记住它。先接上红桃 8，连成三张红桃。
opening-run = 顺子的好处
opening-run-text = 10、9、8 都是红桃，可以一起移动。按住 10，把它们放到 J 上。
opening-free = 再轻松翻一张
opening-free-text = 把方块 2 放到方块 3 上。接同花色既能翻牌，又不会束缚手脚。
opening-clubs = 再看梅花
opening-clubs-text = 移走红桃后翻出了梅花 6。把 5 和 4 一起放过去，又能翻开一张。
opening-end = 翻开六张，花色不乱
opening-end-text = 现在得混花色了。把四张红桃放到梅花 Q 上能翻一张牌，代价很小。把方块放到梅花 4 上也能翻一张，但会压住你的梅花。

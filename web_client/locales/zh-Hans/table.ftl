### Model-translated from the English. Corrections are welcome: see docs/languages.md.

rank-A = A
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = J
rank-Q = Q
rank-K = K
card-of-S = 黑桃 { $rank }
card-of-H = 红桃 { $rank }
card-of-D = 方块 { $rank }
card-of-C = 梅花 { $rank }
run-of-S = 黑桃 { $high } 到 { $low }
run-of-H = 红桃 { $high } 到 { $low }
run-of-D = 方块 { $high } 到 { $low }
run-of-C = 梅花 { $high } 到 { $low }
card-turning = 正在翻开的牌

table-label = 牌桌。先按一列的数字键，再按目标列的数字键。按 ? 查看快捷键。
table-stock = 发牌。还能发 { $deals } 次
table-runs = { $runs }/{ $goal } 组
table-won = 获胜
table-face-down = 暗牌露出来就会自动翻开。
table-still-turning = 这张牌还没翻完。
table-nowhere = { $card } 无处可放。
table-nowhere-better = { $card } 没有更好的位置了。

table-holding = 已拿起{ $cards }。可放到第 { $columns } 列。
table-holding-no-fit = 已拿起{ $cards }。没有可放的列。
table-put-back = 已放回。
column-empty = 第 { $column } 列：空
column-cards =
    { $backs ->
        [0] 第 { $column } 列：{ $cards }
       *[other] 第 { $column } 列：{ $backs } 张暗牌，{ $cards }
    }
column-end = { $column }，{ $card }。
column-end-empty = { $column }，空。
table-your-cards = 你的牌：{ $ends }

do-deal = 再发一排牌。
do-undo = 撤销上一步。
do-move = 把{ $cards } 放到{ $onto } 上：从第 { $source } 列到第 { $target } 列。
do-move-to-gap = 把{ $cards } 放进空列：从第 { $source } 列到第 { $target } 列。

did-move = 已把{ $cards } 移到第 { $target } 列。
did-deal = 已发牌。
did-undo = 已撤销。
did-clear = 已收齐{ $run }：共 { $goal } 组，已完成 { $runs } 组。
did-turn = 第 { $column } 列翻出{ $card }。
did-empty = 第 { $column } 列已空。
did-score = 得分 { $score }。

### Model-translated from the English. Corrections are welcome: see docs/languages.md.

rank-A = エース
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = ジャック
rank-Q = クイーン
rank-K = キング
card-of-S = スペードの{ $rank }
card-of-H = ハートの{ $rank }
card-of-D = ダイヤの{ $rank }
card-of-C = クラブの{ $rank }
run-of-S = スペードの{ $high }から{ $low }まで
run-of-H = ハートの{ $high }から{ $low }まで
run-of-D = ダイヤの{ $high }から{ $low }まで
run-of-C = クラブの{ $high }から{ $low }まで
card-turning = めくり中のカード

table-label = 盤面。動かす列の番号、移動先の番号の順に押します。? でキー操作の一覧を表示します。
table-stock = 配る。残り{ $deals }回
table-runs = { $runs }/{ $goal }組
table-won = クリア
table-face-down = 裏向きのカードは、上のカードをどけるとめくれます。
table-still-turning = そのカードは、めくっている途中です。
table-nowhere = { $card }を置ける場所がありません。
table-nowhere-better = { $card }には、今よりいい場所がありません。

table-holding = { $cards }を持っています。置ける列は{ $columns }です。
table-holding-no-fit = { $cards }を持っています。置ける列はありません。
table-put-back = カードを戻しました。
column-empty = { $column }列目：空き
column-cards =
    { $backs ->
        [0] { $column }列目：{ $cards }
       *[other] { $column }列目：裏向き{ $backs }枚、{ $cards }
    }
column-end = { $column }列目、{ $card }。
column-end-empty = { $column }列目、空き。
table-your-cards = あなたのカード：{ $ends }

do-deal = 山札を配りましょう。
do-undo = 1手戻しましょう。
do-move = { $cards }を{ $onto }に重ねましょう（{ $source }列目から{ $target }列目へ）。
do-move-to-gap = { $cards }を空き列に動かしましょう（{ $source }列目から{ $target }列目へ）。

did-move = { $cards }を{ $target }列目へ動かしました。
did-deal = 配りました。
did-undo = 元に戻しました。
did-clear = { $run }が完成。{ $goal }組中{ $runs }組です。
did-turn = { $column }列目で{ $card }がめくれました。
did-empty = { $column }列目が空きました。
did-score = スコア{ $score }点。

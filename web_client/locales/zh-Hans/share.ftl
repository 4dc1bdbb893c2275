### Model-translated from the English. Corrections are welcome: see docs/languages.md.

share-result-title = 分享成绩，不剧透
share-result-copy = 复制我的成绩
share-daily = { -brand } 每日牌局 { $day }，{ $suits } 种花色
share-daily-unranked = { -brand } 每日牌局 { $day }，{ $suits } 种花色（不计排名）
share-score = { $score } 分，用时 { $time }
share-streak = 连续 { $days } 天
share-race = { -brand }
share-place = { $place }，共 { $count } 人
share-place-so-far = 在 { $count } 人中暂列{ $place }。轮到你了：

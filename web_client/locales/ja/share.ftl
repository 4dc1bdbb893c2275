### Model-translated from the English. Corrections are welcome: see docs/languages.md.

share-result-title = ネタバレなしで共有
share-result-copy = 結果をコピー
share-daily = { -brand } デイリー { $day }、{ $suits }スート
share-daily-unranked = { -brand } デイリー { $day }、{ $suits }スート（ランキング対象外）
share-score = { $score }点、タイム{ $time }
share-streak = { $days }日連続
share-race = { -brand }
share-place = { $count }人中{ $place }
share-place-so-far = 現在{ $count }人中{ $place }。次はあなたの番：

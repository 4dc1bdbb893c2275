### Model-translated from the English. Corrections are welcome: see docs/languages.md.

lesson-back = 戻る
lesson-show = お手本
lesson-learn = 遊び方
lesson-play-on = 続けて遊ぶ

basics-offer = スパイダーは初めてですか？
basics-offer-text = 待ち時間に覚えましょう。席はそのままで、レースが始まるとレッスンは終わります。
basics-offer-challenge = まず遊び方を覚えましょう。「プレイ」を押すまで時計は動きません。
basics-start = 1分レッスン
basics-progress = ステップ { $step }/{ $steps }
basics-return = ルームに戻る
basics-other-move = その手もありですが、今はオレンジの枠のとおりに動かしましょう。
basics-move = 1つ大きい数字に重ねる
basics-move-text = カードは、数字が1つ大きいカードに重ねられます。5をタップするか、6の上にドラッグしましょう。下のカードがめくれます。
basics-run = 並びはまとめて動く
basics-run-text = 同じスート（マーク）で順に並んだカードは、まとめて動かせます。6をつかんで、5と一緒に7に重ねましょう。
basics-gap = 空き列には何でも置ける
basics-gap-text = 列が空きました。キングをそこへ動かして、もう1枚めくりましょう。
basics-deal = 行き詰まったら配る
basics-deal-text = 列の上にある裏向きの山札を押しましょう。各列に1枚ずつ、1ゲームで5回配れます。
basics-clear = キングからエースまで
basics-clear-text = 3、2、エースをスペードの4に重ねましょう。同じスートで全部そろうと、盤面から取り除かれます。
basics-end = これで準備OK
basics-end-text = 今のように組を完成させていけばクリアです。カードは全員同じ。クリアできなくても、めくった枚数が成績になります。

opening-title = 序盤の進め方
opening-no-cards = カードを読み込めませんでした
opening-progress = 配札13 · { $step }/{ $steps }手目
opening-score = 配札13 · スコア { $score }
opening-other-move = 動かせますが、もっといい手があります。
opening-suit = まずは同じスートから
opening-suit-text = カードは数字が1つ大きいカードに重ねられますが、まとめて動かせるのは同じスートだけです。クラブの4をクラブの5に重ねましょう。
opening-choice = 置き場所は2つ、正解は1つ
opening-choice-text = ハートの9はどちらの10にも重ねられます。クラブの10だと、その10が動かせなくなります。ハートの10なら並びができます。
opening-build = さらにつなげる
opening-build-text = ハートのジャックが出ました。覚えておきましょう。先にハートの8を重ねて、ハートを3枚つなげます。
opening-run = 並びが役に立つ
opening-run-text = 10、9、8はすべてハートなので、まとめて動かせます。10をつかんでジャックに重ねましょう。
opening-free = 損せずもう1枚
opening-free-text = ダイヤの2をダイヤの3に重ねます。同じスートなら、動かしやすさを失わずにカードをめくれます。
opening-clubs = 再びクラブへ
opening-clubs-text = ハートを動かしたらクラブの6が出ました。5と4をまとめて重ねると、もう1枚めくれます。
opening-end = 混ぜずに6枚めくれました
opening-end-text = ここからはスートを混ぜるしかありません。ハート4枚をクラブのクイーンに重ねれば、少ない損で1枚めくれます。ダイヤをクラブの4に重ねてもめくれますが、クラブが埋もれます。

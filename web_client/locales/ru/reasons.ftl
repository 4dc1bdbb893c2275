### Model-translated from the English. Corrections are welcome: see docs/languages.md.

why-wins = Этот ход выигрывает партию.
why-clears_run = Этот ход собирает цепочку.
why-turns_card = Этот ход открывает карту в столбце { $column }.
why-empties_column = Этот ход освобождает столбец { $column }.
why-joins_suit = Это ход в масть: { $card } → { $onto }.
why-fills_gap = Перед сдачей в каждом столбце должна быть карта.
why-toward_win = Это ведёт к победе.
why-toward_run = Это поможет собрать цепочку.
why-toward_card = Это поможет открыть карту в столбце { $column }.
why-toward_gap = Это поможет освободить столбец { $column }.
why-toward_suit = Это готовит ход в масть: { $card } → { $onto }.
why-uncovers = Так освободится { $card }.
why-makes_room = Это освобождает место для следующих ходов.
why-deal_now = До следующего ряда полезных ходов больше нет.
why-missed_win = Здесь была верная победа.
why-missed_run = Здесь можно было собрать целую цепочку.
why-dealt_over_card = Вы сдали ряд, хотя ещё можно было открыть карту в столбце { $column }.
why-dealt_over_suit = Вы сдали ряд, не сделав ход в масть: { $card } → { $onto }.
why-dealt_early = Вы сдали, не наведя порядок, и новый ряд накрыл эти ходы.
why-spent_gap = Вы отдали пустой столбец. Лучший вариант и открывает карту, и оставляет столбец пустым.
why-gap_for_card = Пустой столбец помог бы открыть карту в столбце { $column }.
why-gap_for_suit = Пустой столбец помог бы сделать ход: { $card } → { $onto }.
why-wrong_filler = В пустой столбец лучше было положить другую карту: { $card }.
why-off_suit = Был ход в масть: { $card } → { $onto }. Дальше эти карты ходили бы вместе.
why-split_run = Вы сняли карту ({ $card }) с её масти и разорвали цепочку.
why-took_place = Вы заняли место, нужное для хода: { $card } → { $onto }.
why-buried_card = Вы накрыли карту ({ $card }), которой надо было пойти раньше.
why-missed_gap = Можно было освободить столбец { $column }, а пустой столбец помогает разобрать остальные.
why-missed_suit = Лучше было пойти в масть: { $card } → { $onto }.
why-missed_card = Этим ходом вы упустили карту, которую можно было открыть в столбце { $column }.
why-other_column = Лучше было сначала открыть карту в столбце { $column }.
why-better_order = После лучшего варианта столбцы проще разбирать.
why-clean_win = Вы победили без единого серьёзного промаха.
why-comeback = Вы выиграли из позиции, где шанс был всего { $percent }%.
why-sound_stretch =
    { $count ->
        [one] Отсюда вы сделали { $count } ход подряд почти без потерь.
        [few] Отсюда вы сделали { $count } хода подряд почти без потерь.
       *[many] Отсюда вы сделали { $count } ходов подряд почти без потерь.
    }
why-early_gap = Вы освободили столбец { $column } до второй сдачи.
why-first_run = Здесь вы собрали первую цепочку.
why-turned_cards = Вы открыли { $count } из 44 закрытых карт.

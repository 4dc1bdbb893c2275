### Model-translated from the English. Corrections are welcome: see docs/languages.md.

rank-A = туз
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = валет
rank-Q = дама
rank-K = король
card-of-S = { $rank } пик
card-of-H = { $rank } червей
card-of-D = { $rank } бубен
card-of-C = { $rank } треф
run-of-S = цепочка { $high } — { $low } пик
run-of-H = цепочка { $high } — { $low } червей
run-of-D = цепочка { $high } — { $low } бубен
run-of-C = цепочка { $high } — { $low } треф
card-turning = карта открывается
table-label = Карточный стол. Нажмите номер столбца, затем номер того, куда ходить. Знак ? покажет клавиши.
table-stock =
    { $deals ->
        [one] Сдать. Осталась { $deals } сдача
        [few] Сдать. Осталось { $deals } сдачи
       *[many] Сдать. Осталось { $deals } сдач
    }
table-runs = Собрано { $runs } из { $goal }
table-won = Победа
table-face-down = Закрытая карта откроется, когда вы её освободите.
table-still-turning = Эта карта ещё открывается.
table-nowhere = Некуда положить: { $card }.
table-nowhere-better = Места лучше нет: { $card }.
table-holding = В руке { $cards }. Можно в столбец { $columns }.
table-holding-no-fit = В руке { $cards }. Положить некуда.
table-put-back = Карты возвращены.
column-empty = Столбец { $column }: пусто
column-cards =
    { $backs ->
        [0] Столбец { $column }: { $cards }
        [one] Столбец { $column }: { $backs } закрытая, { $cards }
        [few] Столбец { $column }: { $backs } закрытые, { $cards }
       *[many] Столбец { $column }: { $backs } закрытых, { $cards }
    }
column-end = { $column }, { $card }.
column-end-empty = { $column }, пусто.
table-your-cards = Ваши карты: { $ends }
do-deal = Сдайте новый ряд.
do-undo = Отмените последний ход.
do-move = Ход: { $cards } → { $onto }, из столбца { $source } в столбец { $target }.
do-move-to-gap = Ход: { $cards } из столбца { $source } в пустой столбец { $target }.
did-move = Ход: { $cards } в столбец { $target }.
did-deal = Ряд сдан.
did-undo = Отменено.
did-clear = Собрана { $run }. Всего { $runs } из { $goal }.
did-turn = В столбце { $column } открывается { $card }.
did-empty = Столбец { $column } пуст.
did-score = Счёт { $score }.

### Model-translated from the English. Corrections are welcome: see docs/languages.md.

rank-A = o ás
rank-2 = o 2
rank-3 = o 3
rank-4 = o 4
rank-5 = o 5
rank-6 = o 6
rank-7 = o 7
rank-8 = o 8
rank-9 = o 9
rank-T = o 10
rank-J = o valete
rank-Q = a dama
rank-K = o rei
card-of-S = { $rank } de espadas
card-of-H = { $rank } de copas
card-of-D = { $rank } de ouros
card-of-C = { $rank } de paus
run-of-S = a sequência de espadas desde { $high } até { $low }
run-of-H = a sequência de copas desde { $high } até { $low }
run-of-D = a sequência de ouros desde { $high } até { $low }
run-of-C = a sequência de paus desde { $high } até { $low }
card-turning = uma carta que está virando

table-label = Mesa de jogo. Aperte o número de uma coluna e depois o do destino. ? lista as teclas.
table-stock =
    { $deals ->
        [0] Distribuir. Restam { $deals } distribuições
        [one] Distribuir. Resta { $deals } distribuição
       *[other] Distribuir. Restam { $deals } distribuições
    }
table-runs = { $runs } de { $goal } seq.
table-won = Venceu
table-face-down = Uma carta oculta vira quando fica livre.
table-still-turning = Essa carta ainda está virando.
table-nowhere = Não há lugar para { $card }.
table-nowhere-better = Não há lugar melhor para { $card }.

table-holding = Segurando { $cards }. Cabe na coluna { $columns }.
table-holding-no-fit = Segurando { $cards }. Não cabe em nenhuma coluna.
table-put-back = Cartas devolvidas.
column-empty = Coluna { $column }: vazia
column-cards =
    { $backs ->
        [0] Coluna { $column }: { $cards }
        [one] Coluna { $column }: { $backs } oculta, { $cards }
       *[other] Coluna { $column }: { $backs } ocultas, { $cards }
    }
column-end = { $column }, { $card }.
column-end-empty = { $column }, vazia.
table-your-cards = Suas cartas: { $ends }

do-deal = Distribua outra fileira.
do-undo = Desfaça sua última jogada.
do-move = Ponha { $cards } sobre { $onto }: da coluna { $source } para a { $target }.
do-move-to-gap = Ponha { $cards } no espaço: da coluna { $source } para a { $target }.

did-move = Você moveu { $cards } para a coluna { $target }.
did-deal = Fileira distribuída.
did-undo = Desfeito.
did-clear =
    { $goal ->
        [one] Você completou { $run }: { $runs } de { $goal } sequência.
       *[other] Você completou { $run }: { $runs } de { $goal } sequências.
    }
did-turn = A coluna { $column } revela { $card }.
did-empty = A coluna { $column } está vazia.
did-score = Pontuação: { $score }.

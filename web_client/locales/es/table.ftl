### Model-translated from the English. Corrections are welcome: see docs/languages.md.

rank-A = el as
rank-2 = el 2
rank-3 = el 3
rank-4 = el 4
rank-5 = el 5
rank-6 = el 6
rank-7 = el 7
rank-8 = el 8
rank-9 = el 9
rank-T = el 10
rank-J = la jota
rank-Q = la reina
rank-K = el rey
card-of-S = { $rank } de picas
card-of-H = { $rank } de corazones
card-of-D = { $rank } de diamantes
card-of-C = { $rank } de tréboles
run-of-S = la escalera de picas desde { $high } hasta { $low }
run-of-H = la escalera de corazones desde { $high } hasta { $low }
run-of-D = la escalera de diamantes desde { $high } hasta { $low }
run-of-C = la escalera de tréboles desde { $high } hasta { $low }
card-turning = una carta que se está destapando

table-label = Mesa de juego. Pulsa el número de una columna y luego el de su destino. ? muestra las teclas.
table-stock =
    { $deals ->
        [one] Repartir. Queda { $deals } reparto
       *[other] Repartir. Quedan { $deals } repartos
    }
table-runs = { $runs } de { $goal } esc.
table-won = Ganó
table-face-down = Una carta boca abajo se destapa al quedar libre.
table-still-turning = Esa carta aún se está destapando.
table-nowhere = No hay lugar para { $card }.
table-nowhere-better = No hay mejor lugar para { $card }.

table-holding = Tienes { $cards }. Encaja en la columna { $columns }.
table-holding-no-fit = Tienes { $cards }. No encaja en ninguna columna.
table-put-back = Cartas devueltas.
column-empty = Columna { $column }: vacía
column-cards =
    { $backs ->
        [0] Columna { $column }: { $cards }
       *[other] Columna { $column }: { $backs } boca abajo, { $cards }
    }
column-end = { $column }, { $card }.
column-end-empty = { $column }, vacía.
table-your-cards = Tus cartas: { $ends }

do-deal = Reparte otra fila.
do-undo = Deshaz tu última jugada.
do-move = Pon { $cards } sobre { $onto }: de la columna { $source } a la { $target }.
do-move-to-gap = Pon { $cards } en el hueco: de la columna { $source } a la { $target }.

did-move = Moviste { $cards } a la columna { $target }.
did-deal = Fila repartida.
did-undo = Deshecho.
did-clear =
    { $goal ->
        [one] Completaste { $run }: { $runs } de { $goal } escalera.
       *[other] Completaste { $run }: { $runs } de { $goal } escaleras.
    }
did-turn = La columna { $column } destapa { $card }.
did-empty = La columna { $column } está vacía.
did-score = Puntuación: { $score }.

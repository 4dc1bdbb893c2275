### Model-translated from the English. Corrections are welcome: see docs/languages.md.

rank-A = l’As
rank-2 = le 2
rank-3 = le 3
rank-4 = le 4
rank-5 = le 5
rank-6 = le 6
rank-7 = le 7
rank-8 = le 8
rank-9 = le 9
rank-T = le 10
rank-J = le Valet
rank-Q = la Dame
rank-K = le Roi
card-of-S = { $rank } de pique
card-of-H = { $rank } de cœur
card-of-D = { $rank } de carreau
card-of-C = { $rank } de trèfle
run-of-S = la suite entre { $high } et { $low } de pique
run-of-H = la suite entre { $high } et { $low } de cœur
run-of-D = la suite entre { $high } et { $low } de carreau
run-of-C = la suite entre { $high } et { $low } de trèfle
card-turning = une carte qui se retourne
table-label = Table de jeu. Appuyez sur le numéro d’une colonne, puis sur celui de sa destination. La touche ? liste les raccourcis.
table-stock =
    { $deals ->
        [one] Distribuer. Il reste { $deals } distribution
       *[other] Distribuer. Il reste { $deals } distributions
    }
table-runs =
    { $goal ->
        [one] { $runs }/{ $goal } suite
       *[other] { $runs }/{ $goal } suites
    }
table-won = Gagné
table-face-down = Une carte cachée se retourne dès que vous la dégagez.
table-still-turning = Cette carte est en train de se retourner.
table-nowhere = Aucune place pour { $card }.
table-nowhere-better = Pas de meilleure place pour { $card }.
table-holding = Vous tenez { $cards }. Possible en colonne { $columns }.
table-holding-no-fit = Vous tenez { $cards }. Aucune colonne possible.
table-put-back = Cartes reposées.
column-empty = Colonne { $column } : vide
column-cards =
    { $backs ->
        [0] Colonne { $column } : { $cards }
        [one] Colonne { $column } : { $backs } carte cachée, { $cards }
       *[other] Colonne { $column } : { $backs } cartes cachées, { $cards }
    }
column-end = { $column }, { $card }.
column-end-empty = { $column }, vide.
table-your-cards = Vos cartes : { $ends }
do-deal = Distribuez une nouvelle rangée.
do-undo = Annulez votre dernier coup.
do-move = Posez { $cards } sur { $onto } : colonne { $source } vers { $target }.
do-move-to-gap = Posez { $cards } dans la colonne vide : colonne { $source } vers { $target }.
did-move = Vous avez posé { $cards } en colonne { $target }.
did-deal = Cartes distribuées.
did-undo = Coup annulé.
did-clear = Vous avez complété { $run } : { $runs } sur { $goal }.
did-turn = La colonne { $column } révèle { $card }.
did-empty = La colonne { $column } est vide.
did-score = Score : { $score }.

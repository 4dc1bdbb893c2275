### Model-translated from the English. Corrections are welcome: see docs/languages.md.

rank-A = Ass
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = Bube
rank-Q = Dame
rank-K = König
card-of-S = Pik-{ $rank }
card-of-H = Herz-{ $rank }
card-of-D = Karo-{ $rank }
card-of-C = Kreuz-{ $rank }
run-of-S = Pik-{ $high } bis { $low }
run-of-H = Herz-{ $high } bis { $low }
run-of-D = Karo-{ $high } bis { $low }
run-of-C = Kreuz-{ $high } bis { $low }
card-turning = noch verdeckte Karte

table-label = Kartentisch. Drück die Nummer einer Spalte, dann die der Zielspalte. ? zeigt alle Tasten.
table-stock =
    { $deals ->
        [one] Geben. Noch { $deals } Reihe
       *[other] Geben. Noch { $deals } Reihen
    }
table-runs =
    { $goal ->
        [one] { $runs }/{ $goal } Folge
       *[other] { $runs }/{ $goal } Folgen
    }
table-won = Sieg
table-face-down = Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt.
table-still-turning = Diese Karte wird noch aufgedeckt.
table-nowhere = { $card } passt nirgends.
table-nowhere-better = { $card } passt nirgends besser.

table-holding = In der Hand: { $cards }. Passt auf Spalte { $columns }.
table-holding-no-fit = In der Hand: { $cards }. Passt auf keine Spalte.
table-put-back = Zurückgelegt.
column-empty = Spalte { $column }: leer
column-cards =
    { $backs ->
        [0] Spalte { $column }: { $cards }
       *[other] Spalte { $column }: { $backs } verdeckt, { $cards }
    }
column-end = { $column }, { $card }.
column-end-empty = { $column }, leer.
table-your-cards = Deine Karten: { $ends }

do-deal = Gib eine neue Reihe.
do-undo = Nimm deinen letzten Zug zurück.
do-move = Leg { $cards } auf { $onto }: von Spalte { $source } nach { $target }.
do-move-to-gap = Leg { $cards } in die Lücke: von Spalte { $source } nach { $target }.

did-move = { $cards } auf Spalte { $target } gelegt.
did-deal = Karten gegeben.
did-undo = Zurückgenommen.
did-clear =
    { $goal ->
        [one] { $run } abgeräumt: { $runs } von { $goal } Folge.
       *[other] { $run } abgeräumt: { $runs } von { $goal } Folgen.
    }
did-turn = Spalte { $column } deckt { $card } auf.
did-empty = Spalte { $column } ist leer.
did-score = Punkte: { $score }.

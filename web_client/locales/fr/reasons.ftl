### Model-translated from the English. Corrections are welcome: see docs/languages.md.

why-wins = Ce coup gagne la partie.
why-clears_run = Cela complète une suite.
why-turns_card = Cela retourne une carte en colonne { $column }.
why-empties_column = Cela vide la colonne { $column }.
why-joins_suit = Cela réunit { $card } et { $onto }, de même couleur.
why-fills_gap = Il faut une carte dans chaque colonne pour distribuer.
why-toward_win = Cela mène à la victoire.
why-toward_run = Cela permettra de compléter une suite.
why-toward_card = Cela permettra de retourner une carte en colonne { $column }.
why-toward_gap = Cela permettra de vider la colonne { $column }.
why-toward_suit = Cela permettra de réunir { $card } et { $onto }, de même couleur.
why-uncovers = Cela dégage { $card }.
why-makes_room = Cela fait de la place pour les coups suivants.
why-deal_now = Il n’y a plus rien d’utile à faire avant la prochaine rangée.
why-missed_win = La victoire était assurée à partir d’ici.
why-missed_run = Une suite pouvait être complétée à partir d’ici.
why-dealt_over_card = Vous avez distribué alors qu’une carte pouvait encore être retournée en colonne { $column }.
why-dealt_over_suit = Vous avez distribué avant de réunir { $card } et { $onto }, de même couleur.
why-dealt_early = Vous avez distribué avant de ranger, et la nouvelle rangée a enterré ces coups.
why-spent_gap = Vous avez sacrifié une colonne vide. La meilleure variante retourne une carte et en garde une vide.
why-gap_for_card = La colonne vide aurait pu servir à retourner une carte en colonne { $column }.
why-gap_for_suit = La colonne vide aurait pu servir à réunir { $card } et { $onto }.
why-wrong_filler = Il valait mieux utiliser la colonne vide pour { $card }.
why-off_suit = Vous pouviez poser { $card } sur { $onto }, de même couleur, puis les déplacer ensemble.
why-split_run = Vous avez séparé { $card } de sa couleur, ce qui a cassé une suite.
why-took_place = Votre coup a recouvert { $onto }, qui devait accueillir { $card }.
why-buried_card = Votre coup a recouvert { $card }, qu’il fallait déplacer d’abord.
why-missed_gap = La colonne { $column } pouvait être vidée, et une colonne vide permet de trier les autres.
why-missed_suit = Il valait mieux réunir { $card } et { $onto }, de même couleur.
why-missed_card = Votre coup vous a fait manquer une carte à retourner en colonne { $column }.
why-other_column = Il valait mieux retourner d’abord la carte de la colonne { $column }.
why-better_order = La meilleure variante laisse des colonnes plus faciles à trier.
why-clean_win = Vous avez gagné, et aucun coup ne vous a coûté cher.
why-comeback = Vous avez gagné à partir d’ici, avec seulement { $percent } % de chances.
why-sound_stretch =
    { $count ->
        [one] À partir d’ici, vous avez joué { $count } coup sans presque rien céder.
       *[other] À partir d’ici, vous avez joué { $count } coups d’affilée sans presque rien céder.
    }
why-early_gap = Vous avez vidé la colonne { $column } avant la deuxième distribution.
why-first_run = Vous avez complété ici votre première suite.
why-turned_cards = Vous avez retourné { $count } des 44 cartes cachées.

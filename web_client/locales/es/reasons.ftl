### Model-translated from the English. Corrections are welcome: see docs/languages.md.

why-wins = Así ganas la partida.
why-clears_run = Así completas una escalera.
why-turns_card = Así destapas una carta en la columna { $column }.
why-empties_column = Así vacías la columna { $column }.
why-joins_suit = Así unes { $card } con { $onto }, de su mismo palo.
why-fills_gap = Para repartir, cada columna necesita una carta.
why-toward_win = Esto lleva a la victoria.
why-toward_run = Esto lleva a completar una escalera.
why-toward_card = Esto lleva a destapar una carta en la columna { $column }.
why-toward_gap = Esto lleva a vaciar la columna { $column }.
why-toward_suit = Esto lleva a unir { $card } con { $onto }, de su mismo palo.
why-uncovers = Así liberas { $card }.
why-makes_room = Así haces espacio para las siguientes jugadas.
why-deal_now = No vale la pena hacer nada más antes de la próxima fila.
why-missed_win = Desde aquí había una victoria segura.
why-missed_run = Desde aquí se podía completar una escalera.
why-dealt_over_card = Repartiste cuando aún se podía destapar una carta en la columna { $column }.
why-dealt_over_suit = Repartiste antes de unir { $card } con { $onto }, de su mismo palo.
why-dealt_early = Repartiste antes de ordenar, y la nueva fila enterró esas jugadas.
why-spent_gap = Gastaste una columna vacía. El mejor camino destapa una carta y conserva un hueco.
why-gap_for_card = La columna vacía podía servir para destapar una carta en la columna { $column }.
why-gap_for_suit = La columna vacía podía servir para unir { $card } con { $onto }.
why-wrong_filler = Era mejor usar la columna vacía para { $card }.
why-off_suit = Podías poner { $card } sobre { $onto }, de su mismo palo, y moverlo todo junto.
why-split_run = Separaste { $card } de su palo, y eso rompió una escalera.
why-took_place = Tu jugada tapó { $onto }, que hacía falta para { $card }.
why-buried_card = Tu jugada tapó { $card }, que debía moverse antes.
why-missed_gap = Se podía vaciar la columna { $column }, y una columna vacía permite ordenar las demás.
why-missed_suit = Era mejor unir { $card } con { $onto }, de su mismo palo.
why-missed_card = Tu jugada te costó una carta que se podía destapar en la columna { $column }.
why-other_column = Era mejor destapar primero la carta de la columna { $column }.
why-better_order = El mejor camino deja las columnas más fáciles de ordenar.
why-clean_win = Ganaste, y ninguna jugada te costó mucho.
why-comeback = Ganaste desde aquí, con solo un { $percent } % de probabilidad.
why-sound_stretch =
    { $count ->
        [one] Desde aquí hiciste { $count } jugada sin ceder casi nada.
       *[other] Desde aquí hiciste { $count } jugadas seguidas sin ceder casi nada.
    }
why-early_gap = Vaciaste la columna { $column } antes del segundo reparto.
why-first_run = Aquí completaste tu primera escalera.
why-turned_cards = Destapaste { $count } de las 44 cartas boca abajo.

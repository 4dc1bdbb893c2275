### Model-translated from the English. Corrections are welcome: see docs/languages.md.

why-wins = Damit gewinnst du.
why-clears_run = Das räumt eine Folge ab.
why-turns_card = Das deckt eine Karte in Spalte { $column } auf.
why-empties_column = Das leert Spalte { $column }.
why-joins_suit = So kommt { $card } farbgleich auf { $onto }.
why-fills_gap = Vor dem Geben braucht jede Spalte eine Karte.
why-toward_win = Das führt zum Sieg.
why-toward_run = So lässt sich bald eine Folge abräumen.
why-toward_card = So lässt sich bald eine Karte in Spalte { $column } aufdecken.
why-toward_gap = So lässt sich bald Spalte { $column } leeren.
why-toward_suit = So kommt { $card } bald farbgleich auf { $onto }.
why-uncovers = Das legt { $card } frei.
why-makes_room = Das schafft Platz für die nächsten Züge.
why-deal_now = Vor der nächsten Reihe lohnt sich nichts mehr.
why-missed_win = Von hier aus war der Sieg sicher.
why-missed_run = Von hier aus ließ sich eine ganze Folge abräumen.
why-dealt_over_card = Du hast gegeben, obwohl sich in Spalte { $column } noch eine Karte aufdecken ließ.
why-dealt_over_suit = Du hast gegeben, ohne vorher { $card } farbgleich auf { $onto } zu legen.
why-dealt_early = Du hast vor dem Aufräumen gegeben, und die neue Reihe hat diese Züge begraben.
why-spent_gap = Du hast eine leere Spalte aufgegeben. Der bessere Weg deckt eine Karte auf und hält eine Spalte frei.
why-gap_for_card = Mit der leeren Spalte hättest du eine Karte in Spalte { $column } aufdecken können.
why-gap_for_suit = Mit der leeren Spalte hättest du { $card } auf { $onto } legen können.
why-wrong_filler = In die leere Spalte hätte { $card } besser gepasst.
why-off_suit = { $card } hätte farbgleich auf { $onto } gepasst. So ziehen beide zusammen.
why-split_run = Du hast { $card } von der eigenen Farbe getrennt und damit eine Folge zerrissen.
why-took_place = Dein Zug hat { $onto } zugedeckt. Dort sollte { $card } hin.
why-buried_card = Dein Zug hat { $card } zugedeckt. Diese Karte hätte zuerst ziehen müssen.
why-missed_gap = Spalte { $column } ließ sich leeren, und mit einer leeren Spalte kannst du die anderen sortieren.
why-missed_suit = Besser war es, { $card } farbgleich auf { $onto } zu legen.
why-missed_card = Dein Zug hat dich eine Karte gekostet, die sich in Spalte { $column } aufdecken ließ.
why-other_column = Besser war es, zuerst die Karte in Spalte { $column } aufzudecken.
why-better_order = Auf dem besseren Weg lassen sich die Spalten leichter sortieren.
why-clean_win = Du hast gewonnen und mit keinem Zug viel verschenkt.
why-comeback = Von hier aus hast du gewonnen, obwohl die Chance nur bei { $percent } % lag.
why-sound_stretch =
    { $count ->
        [one] Ab hier hast du { $count } Zug lang so gut wie nichts verschenkt.
       *[other] Ab hier hast du { $count } Züge lang so gut wie nichts verschenkt.
    }
why-early_gap = Du hast Spalte { $column } vor dem zweiten Geben geleert.
why-first_run = Hier hast du deine erste Folge abgeräumt.
why-turned_cards = Du hast { $count } der 44 verdeckten Karten aufgedeckt.

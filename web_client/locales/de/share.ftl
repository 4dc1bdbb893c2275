### Model-translated from the English. Corrections are welcome: see docs/languages.md.

share-result-title = Teilen, ohne Spoiler
share-result-copy = Ergebnis kopieren
share-daily =
    { $suits ->
        [one] { -brand }, Tagesspiel { $day }, { $suits } Farbe
       *[other] { -brand }, Tagesspiel { $day }, { $suits } Farben
    }
share-daily-unranked =
    { $suits ->
        [one] { -brand }, Tagesspiel { $day }, { $suits } Farbe (ungewertet)
       *[other] { -brand }, Tagesspiel { $day }, { $suits } Farben (ungewertet)
    }
share-score =
    { $score ->
        [one] { $score } Punkt in { $time }
       *[other] { $score } Punkte in { $time }
    }
share-streak =
    { $days ->
        [one] { $days } Tag hintereinander
       *[other] { $days } Tage hintereinander
    }
share-race = { -brand }
share-place = { $place } Platz von { $count }
share-place-so-far = Bisher { $place } Platz von { $count }. Du bist dran:

### Model-translated from the English. Corrections are welcome: see docs/languages.md.

share-result-title = Compártelo sin revelar nada
share-result-copy = Copiar mi resultado
share-daily =
    { $suits ->
        [one] { -brand }, mano del día { $day }, { $suits } palo
       *[other] { -brand }, mano del día { $day }, { $suits } palos
    }
share-daily-unranked =
    { $suits ->
        [one] { -brand }, mano del día { $day }, { $suits } palo (sin ranking)
       *[other] { -brand }, mano del día { $day }, { $suits } palos (sin ranking)
    }
share-score =
    { $score ->
        [one] { $score } punto en { $time }
       *[other] { $score } puntos en { $time }
    }
share-streak =
    { $days ->
        [one] { $days } día de racha
       *[other] { $days } días seguidos
    }
share-race = { -brand }
share-place = { $place } de { $count }
share-place-so-far = { $place } de { $count } por ahora. Te toca:

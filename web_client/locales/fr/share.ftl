### Model-translated from the English. Corrections are welcome: see docs/languages.md.

share-result-title = Partagez sans rien dévoiler
share-result-copy = Copier mon résultat
share-daily =
    { $suits ->
        [one] { -brand }, donne du { $day }, { $suits } couleur
       *[other] { -brand }, donne du { $day }, { $suits } couleurs
    }
share-daily-unranked =
    { $suits ->
        [one] { -brand }, donne du { $day }, { $suits } couleur (non classée)
       *[other] { -brand }, donne du { $day }, { $suits } couleurs (non classée)
    }
share-score =
    { $score ->
        [one] { $score } point en { $time }
       *[other] { $score } points en { $time }
    }
share-streak =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours d’affilée
    }
share-race = { -brand }
share-place = { $place } sur { $count }
share-place-so-far = { $place } sur { $count } pour l’instant. À vous :

### Model-translated from the English. Corrections are welcome: see docs/languages.md.

share-result-title = Compartilhe sem spoilers
share-result-copy = Copiar meu resultado
share-daily =
    { $suits ->
        [one] { -brand }, mão do dia { $day }, { $suits } naipe
       *[other] { -brand }, mão do dia { $day }, { $suits } naipes
    }
share-daily-unranked =
    { $suits ->
        [one] { -brand }, mão do dia { $day }, { $suits } naipe (fora do ranking)
       *[other] { -brand }, mão do dia { $day }, { $suits } naipes (fora do ranking)
    }
share-score =
    { $score ->
        [0] { $score } pontos em { $time }
        [one] { $score } ponto em { $time }
       *[other] { $score } pontos em { $time }
    }
share-streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia
       *[other] { $days } dias seguidos
    }
share-race = { -brand }
share-place = { $place } de { $count }
share-place-so-far = { $place } de { $count } por enquanto. Sua vez:

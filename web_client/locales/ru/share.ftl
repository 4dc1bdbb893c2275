### Model-translated from the English. Corrections are welcome: see docs/languages.md.

share-result-title = Поделитесь без спойлеров
share-result-copy = Копировать результат
share-daily =
    { $suits ->
        [one] { -brand }, расклад дня { $day }, { $suits } масть
        [few] { -brand }, расклад дня { $day }, { $suits } масти
       *[many] { -brand }, расклад дня { $day }, { $suits } мастей
    }
share-daily-unranked =
    { $suits ->
        [one] { -brand }, расклад дня { $day }, { $suits } масть (вне зачёта)
        [few] { -brand }, расклад дня { $day }, { $suits } масти (вне зачёта)
       *[many] { -brand }, расклад дня { $day }, { $suits } мастей (вне зачёта)
    }
share-score =
    { $score ->
        [one] { $score } очко за { $time }
        [few] { $score } очка за { $time }
       *[many] { $score } очков за { $time }
    }
share-streak =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
share-race = { -brand }
share-place = { $place } место из { $count }
share-place-so-far = Пока { $place } место из { $count }. Ваша очередь:

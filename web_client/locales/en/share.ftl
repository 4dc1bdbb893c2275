### A result to paste into a chat. Each message is one line of it.

share-result-title = Share it, with no spoilers
share-result-copy = Copy my result
# $day is a date such as 2027-01-31.
share-daily =
    { $suits ->
        [one] { -brand } daily { $day }, { $suits } suit
       *[other] { -brand } daily { $day }, { $suits } suits
    }
share-daily-unranked =
    { $suits ->
        [one] { -brand } daily { $day }, { $suits } suit (unranked)
       *[other] { -brand } daily { $day }, { $suits } suits (unranked)
    }
share-score =
    { $score ->
        [one] { $score } point in { $time }
       *[other] { $score } points in { $time }
    }
share-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
# The first line, in a room that has no title.
share-race = { -brand }
# $place is an ordinal, such as 2nd.
share-place = { $place } of { $count }
share-place-so-far = { $place } of { $count } so far. Your turn:

### Model-translated from the English. Corrections are welcome: see docs/languages.md.

share-result-title = مشاركة دون كشف الأوراق
share-result-copy = نسخ نتيجتي
share-daily =
    { $suits ->
        [one] توزيعة { -brand } ليوم { $day }، نوع واحد
        [two] توزيعة { -brand } ليوم { $day }، نوعان
       *[other] توزيعة { -brand } ليوم { $day }، { $suits } أنواع
    }
share-daily-unranked =
    { $suits ->
        [one] توزيعة { -brand } ليوم { $day }، نوع واحد (غير مصنّفة)
        [two] توزيعة { -brand } ليوم { $day }، نوعان (غير مصنّفة)
       *[other] توزيعة { -brand } ليوم { $day }، { $suits } أنواع (غير مصنّفة)
    }
share-score =
    { $score ->
        [zero] { $score } نقطة في { $time }
        [one] نقطة واحدة في { $time }
        [two] نقطتان في { $time }
        [few] { $score } نقاط في { $time }
        [many] { $score } نقطة في { $time }
       *[other] { $score } نقطة في { $time }
    }
share-streak =
    { $days ->
        [zero] { $days } يوم على التوالي
        [one] يوم واحد على التوالي
        [two] يومان على التوالي
        [few] { $days } أيام على التوالي
        [many] { $days } يومًا على التوالي
       *[other] { $days } يوم على التوالي
    }
share-race = { -brand }
share-place = المركز { $place } من { $count }
share-place-so-far = المركز { $place } من { $count } حتى الآن. دورك:

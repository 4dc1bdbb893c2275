### Model-translated from the English. Corrections are welcome: see docs/languages.md.

why-wins = بهذا يتحقق الفوز.
why-clears_run = هذا يكمل سلسلة.
why-turns_card = هذا يكشف ورقة في العمود { $column }.
why-empties_column = هذا يفرغ العمود { $column }.
why-joins_suit = هذا يضم { $card } إلى { $onto } من النوع نفسه.
why-fills_gap = يلزم وجود ورقة في كل عمود قبل التوزيع.
why-toward_win = هذا يقود إلى الفوز.
why-toward_run = هذا يمهّد لإكمال سلسلة.
why-toward_card = هذا يمهّد لكشف ورقة في العمود { $column }.
why-toward_gap = هذا يمهّد لإفراغ العمود { $column }.
why-toward_suit = هذا يمهّد لضم { $card } إلى { $onto } من النوع نفسه.
why-uncovers = هذا يزيح ما فوق { $card }.
why-makes_room = هذا يفسح المجال للنقلات التالية.
why-deal_now = لم يبقَ ما يستحق فعله قبل الصف التالي.
why-missed_win = كان هناك فوز مؤكد من هنا.
why-missed_run = كان يمكن إكمال سلسلة من هنا.
why-dealt_over_card = وزّعت وما زال بالإمكان كشف ورقة في العمود { $column }.
why-dealt_over_suit = وزّعت قبل ضم { $card } إلى { $onto } من النوع نفسه.
why-dealt_early = وزّعت قبل الترتيب، فدفن الصف الجديد تلك النقلات.
why-spent_gap = فرّطت في عمود فارغ. المسار الأفضل يكشف ورقة ويُبقي عمودًا فارغًا.
why-gap_for_card = كان يمكن استخدام العمود الفارغ لكشف ورقة في العمود { $column }.
why-gap_for_suit = كان يمكن استخدام العمود الفارغ لضم { $card } إلى { $onto }.
why-wrong_filler = كان الأفضل وضع { $card } في العمود الفارغ.
why-off_suit = كان يمكن وضع { $card } على { $onto } من النوع نفسه، لتتحرك الورقتان معًا.
why-split_run = أبعدت ورقة { $card } عن نوعها، فتفككت سلسلة.
why-took_place = غطّت نقلتك ورقة { $onto }، وكانت لازمة لوضع { $card }.
why-buried_card = غطّت نقلتك ورقة { $card }، وكان يجب نقلها أولًا.
why-missed_gap = كان يمكن إفراغ العمود { $column }، والعمود الفارغ يتيح ترتيب البقية.
why-missed_suit = كان الأفضل ضم { $card } إلى { $onto } من النوع نفسه.
why-missed_card = فوّتت عليك نقلتك كشف ورقة في العمود { $column }.
why-other_column = كان الأفضل كشف ورقة العمود { $column } أولًا.
why-better_order = المسار الأفضل يترك الأعمدة أسهل ترتيبًا.
why-clean_win = فزت، ولم تكلّفك أي نقلة الكثير.
why-comeback = فزت من هنا، مع أن الفرصة كانت { $percent }% فقط.
why-sound_stretch =
    { $count ->
        [zero] من هنا لعبت { $count } نقلة على التوالي دون تفريط يُذكر.
        [one] من هنا لعبت نقلة واحدة على التوالي دون تفريط يُذكر.
        [two] من هنا لعبت نقلتين على التوالي دون تفريط يُذكر.
        [few] من هنا لعبت { $count } نقلات على التوالي دون تفريط يُذكر.
        [many] من هنا لعبت { $count } نقلة على التوالي دون تفريط يُذكر.
       *[other] من هنا لعبت { $count } نقلة على التوالي دون تفريط يُذكر.
    }
why-early_gap = أفرغت العمود { $column } قبل التوزيع الثاني.
why-first_run = هنا أكملت سلسلتك الأولى.
why-turned_cards = كشفت { $count } من أصل 44 ورقة مقلوبة.

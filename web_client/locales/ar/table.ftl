### Model-translated from the English. Corrections are welcome: see docs/languages.md.

rank-A = آس
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = ولد
rank-Q = بنت
rank-K = ملك
card-of-S = { $rank } البستوني
card-of-H = { $rank } الكبة
card-of-D = { $rank } الديناري
card-of-C = { $rank } السباتي
run-of-S = سلسلة البستوني من { $high } إلى { $low }
run-of-H = سلسلة الكبة من { $high } إلى { $low }
run-of-D = سلسلة الديناري من { $high } إلى { $low }
run-of-C = سلسلة السباتي من { $high } إلى { $low }
card-turning = ورقة قيد الكشف

table-label = طاولة الأوراق. اضغط رقم العمود، ثم رقم العمود المقصود. المفتاح ? يعرض المفاتيح.
table-stock =
    { $deals ->
        [zero] توزيع. المتبقي: { $deals } توزيع
        [one] توزيع. المتبقي: توزيع واحد
        [two] توزيع. المتبقي: توزيعان
        [few] توزيع. المتبقي: { $deals } توزيعات
        [many] توزيع. المتبقي: { $deals } توزيعًا
       *[other] توزيع. المتبقي: { $deals } توزيع
    }
table-runs =
    { $goal ->
        [zero] { $runs } من { $goal } سلسلة
        [one] اكتمل { $runs } من { $goal }
        [two] { $runs } من سلسلتين
        [few] { $runs } من { $goal } سلاسل
        [many] { $runs } من { $goal } سلسلة
       *[other] { $runs } من { $goal } سلسلة
    }
table-won = فوز
table-face-down = تنكشف الورقة المقلوبة حين يُرفع ما فوقها.
table-still-turning = ما زالت تلك الورقة قيد الكشف.
table-nowhere = لا مكان لنقل { $card }.
table-nowhere-better = لا مكان أفضل لنقل { $card }.

table-holding = في يدك { $cards }. يناسبها العمود { $columns }.
table-holding-no-fit = في يدك { $cards }. لا يناسبها أي عمود.
table-put-back = أُعيدت الأوراق.
column-empty = العمود { $column }: فارغ
column-cards =
    { $backs ->
        [0] العمود { $column }: { $cards }
        [one] العمود { $column }: ورقة مقلوبة، { $cards }
        [two] العمود { $column }: ورقتان مقلوبتان، { $cards }
        [few] العمود { $column }: { $backs } أوراق مقلوبة، { $cards }
        [many] العمود { $column }: { $backs } ورقة مقلوبة، { $cards }
       *[other] العمود { $column }: { $backs } ورقة مقلوبة، { $cards }
    }
column-end = { $column }، { $card }.
column-end-empty = { $column }، فارغ.
table-your-cards = أوراقك: { $ends }

do-deal = وزّع صفًا جديدًا.
do-undo = تراجع عن نقلتك الأخيرة.
do-move = ضع { $cards } على { $onto }: من العمود { $source } إلى { $target }.
do-move-to-gap = ضع { $cards } في الفراغ: من العمود { $source } إلى { $target }.

did-move = تم نقل { $cards } إلى العمود { $target }.
did-deal = تم التوزيع.
did-undo = تم التراجع.
did-clear =
    { $goal ->
        [zero] اكتملت { $run }: { $runs } من { $goal } سلسلة.
        [one] اكتملت { $run }: { $runs } من سلسلة واحدة.
        [two] اكتملت { $run }: { $runs } من سلسلتين.
        [few] اكتملت { $run }: { $runs } من { $goal } سلاسل.
        [many] اكتملت { $run }: { $runs } من { $goal } سلسلة.
       *[other] اكتملت { $run }: { $runs } من { $goal } سلسلة.
    }
did-turn = انكشفت في العمود { $column } ورقة { $card }.
did-empty = العمود { $column } فارغ.
did-score = الرصيد { $score }.

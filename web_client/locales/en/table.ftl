### The card table, and what a screen reader hears of it.
### A column is one of the ten piles. A run is cards of one suit in falling order.
### The stock holds the cards that are still to be dealt.

## Cards. $rank, $high and $low are the ranks below. Whole names go into other sentences as
## $card, $cards and $onto, always in this one form: if your language inflects them, word those
## sentences so that it need not, for example with a colon or an arrow.

rank-A = Ace
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = Jack
rank-Q = Queen
rank-K = King
card-of-S = { $rank } of spades
card-of-H = { $rank } of hearts
card-of-D = { $rank } of diamonds
card-of-C = { $rank } of clubs
run-of-S = { $high } through { $low } of spades
run-of-H = { $high } through { $low } of hearts
run-of-D = { $high } through { $low } of diamonds
run-of-C = { $high } through { $low } of clubs
# A card that is being turned over, whose face is not known yet.
card-turning = turning card

## The table

table-label = Card table. Press a column's number, then its target's. ? lists the keys.
# The name of the stock's button.
table-stock =
    { $deals ->
        [one] Deal. { $deals } deal left
       *[other] Deal. { $deals } deals left
    }
# How many runs from King to Ace are cleared. Keep it short.
table-runs =
    { $goal ->
        [one] { $runs } of { $goal } run
       *[other] { $runs } of { $goal } runs
    }
# Written across the small picture of a game that has been won.
table-won = Won
table-face-down = A face-down card turns up when you uncover it.
table-still-turning = That card is still turning over.
table-nowhere = The { $card } has nowhere to go.
table-nowhere-better = The { $card } has nowhere better to go.

## For screen readers

# $columns is a list, such as "2, 3 or 7".
table-holding = Holding { $cards }. Fits column { $columns }.
table-holding-no-fit = Holding { $cards }. Fits no column.
table-put-back = Put back.
column-empty = Column { $column }: empty
column-cards =
    { $backs ->
        [0] Column { $column }: { $cards }
       *[other] Column { $column }: { $backs } face down, { $cards }
    }
# Ten of these are read in a row, to give the last card of each column.
column-end = { $column }, { $card }.
column-end-empty = { $column }, empty.
# $ends is those ten sentences.
table-your-cards = Your cards: { $ends }

## An action to play, as a hint says it. $source and $target are columns' numbers.

do-deal = Deal a new row.
do-undo = Undo your last move.
do-move = Move the { $cards } onto the { $onto }: column { $source } to { $target }.
do-move-to-gap = Move the { $cards } into the gap: column { $source } to { $target }.

## An action that was played, and what came of it

did-move = Moved { $cards } to column { $target }.
did-deal = Dealt.
did-undo = Undone.
did-clear =
    { $goal ->
        [one] { $run } cleared: { $runs } of { $goal } run.
       *[other] { $run } cleared: { $runs } of { $goal } runs.
    }
did-turn = Column { $column } turns up { $card }.
did-empty = Column { $column } is empty.
did-score = Score { $score }.

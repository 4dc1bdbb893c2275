### The Learn page.

learn-tab = Learn
learn-title = Learn Spider
learn-lead = The rules take a minute. Four suits take a lifetime.
learn-take-lesson = Take the lesson
learn-chapters = Chapters

## Captions under three columns of cards: 9♠ 8♠ 7♠, then 9♠ 8♥ 7♥, then 9♠ 4♠ Q♠

learn-example-run = One suit, in order: all three move together.
learn-example-mixed = The hearts may rest on the spade, but it cannot move with them.
learn-example-broken = Out of order, after a deal: only the Queen can move.

## Chapter: The rules. Each point is a rule or a piece of advice in bold, and then its reason.

learn-rules = The rules
learn-rules-lead = Of 104 cards, 54 lie in ten columns, most of them face down, and 50 wait in the stock. Build eight runs from King down to Ace, each in one suit, and you have won.
learn-rules-rank = <b>A card goes on any card one rank higher.</b> The suit does not matter for that. Nothing goes on an Ace.
learn-rules-run = <b>A run moves as one if it is all one suit.</b> You may take the whole run or only its lower part.
learn-rules-gap = <b>An empty column takes anything.</b> A King can move nowhere else.
learn-rules-turn = <b>A face-down card turns up when you uncover it.</b> There are 44 of them at the start.
learn-rules-deal = <b>A deal puts one card on every column.</b> You have five deals. Fill any empty column first, unless fewer than ten cards are left.
learn-rules-clear = <b>King to Ace in one suit clears at once.</b> That frees the cards beneath it.
learn-rules-undo = <b>Undo is unlimited.</b> It takes back moves, deals and cleared runs. A room’s host may forbid undoing what showed a new card.

## Chapter: Scoring and racing

learn-scoring = Scoring and racing
learn-scoring-lead = You start on 500. Each move costs 1, and each cleared run earns 100, so a win in 110 moves scores 1,190.
learn-scoring-undo = <b>An undo costs a move too.</b> A move and its undo leave you on 498. Dealing is free, and undoing a cleared run gives its 100 back.
learn-scoring-same-cards = <b>Everyone in a race has the same cards.</b> Nobody can touch yours. Winners rank by score and then time, so finishing first is not yet coming first.
learn-scoring-progress = <b>Progress beats sitting still.</b> Those who do not finish rank by cleared runs, then fewest face-down cards, and only then by score.
learn-scoring-closing = <b>The first win starts the closing time.</b> The others usually get three more minutes, or half the winner’s time if that is longer.
learn-scoring-par = <b>Par is the solver’s best score.</b> It sees every hidden card, so to come near it is fine play.

## Chapter: Ways to race

learn-ways = Ways to race
learn-ways-lead = However you race, everyone gets the same deal, and the server checks every move.
learn-ways-quick = <b>A quick race starts within seconds.</b> You meet whoever else is here, and bots take the empty seats. It is ranked.
learn-ways-sprint = <b>A sprint is a short quick race.</b> The fastest to clear three runs wins. With two or four suits, one run is enough.
learn-ways-friends = <b>Race friends in a room of your own.</b> Send them its link, and start when they are there.
learn-ways-challenge = <b>A challenge needs nobody to be online together.</b> Each plays once while it is open, beside the games of those who came before.
learn-ways-series = <b>A series adds races up to a champion.</b> You earn a point for playing, and one for each person you beat. A league is a series of challenges.
learn-ways-daily = <b>The daily deal is one deal for everyone.</b> Your first try counts, and the calendar keeps past days.

## Chapter: One suit

learn-one-suit = One suit
learn-one-suit-lead = Every run can move, so the game is about turning cards without wasting moves.
learn-one-suit-turn = <b>Choose the move that turns a card.</b> If several do, dig in the column with the fewest cards left face down.
learn-one-suit-high = <b>Move high cards first.</b> Put the 9 on the 10 before the 8 on the 9, and the 8 moves only once.
learn-one-suit-gap = <b>Empty a column early.</b> A gap lets you lift a blocker off and put things back in order.

## Chapter: Two suits

learn-two-suits = Two suits
learn-two-suits-lead = Now a card on the wrong suit locks the cards beneath it. Mix only to gain something.
learn-two-suits-suit = <b>Make the same-suit moves first.</b> They cost you no freedom, and may turn up something better.
learn-two-suits-mess = <b>Keep the mess in a few columns.</b> Let one or two deep columns take the odd cards, and keep the shallow ones fit to empty.
learn-two-suits-sort = <b>Sort while you have a gap.</b> Park one part of a mixed run there, swap the rest onto its own suit, and take the gap back.

## Chapter: Four suits

learn-four-suits = Four suits
learn-four-suits-lead = Only one fit in four is in suit. You will have to mix, and gaps are the only way to unmix.
learn-four-suits-gap = <b>A gap is worth more than one turned card.</b> Before you fill it for good, make every move that needs it and gives it back.
learn-four-suits-high = <b>When you must mix, start high.</b> A Queen on the wrong King still takes a long run. A 2 on the wrong 3 takes one Ace.
learn-four-suits-count = <b>Count a suit before you chase it.</b> If all thirteen ranks are in sight, it may be worth wrecking other columns to clear them.
learn-four-suits-tidy = <b>Tidy up before each deal.</b> Ten new cards will cover everything, and neat runs are the easiest to dig out.

## Chapter: Common mistakes

learn-mistakes = Common mistakes
learn-mistakes-lead = Most lost games were lost by a move that looked harmless.
learn-mistakes-deal = <b>Dealing too soon.</b> Look along all ten columns once more. A deal buries every move that you missed.
learn-mistakes-move = <b>Moving because you can.</b> A move that turns nothing, joins nothing and opens nothing only costs a point.
learn-mistakes-king = <b>Dropping a King into your only gap.</b> It stays until its whole run clears. Do it when it frees something worth the column.
learn-mistakes-ace = <b>Covering a useful card with an Ace.</b> That column takes nothing more until the Ace has moved.
learn-mistakes-undo = <b>Undoing without counting.</b> A peek costs two points. That is cheap for a win, and dear in a close race.

## Chapter: What to expect

learn-expect = What to expect
learn-expect-lead = Deals here are winnable unless you turn that off. That promises a way through, not that you can see it: the solver knows the hidden cards.
learn-expect-one = <b>One suit:</b> with a little care you will win nearly every game.
learn-expect-two = <b>Two suits:</b> expect to lose often at first, and to win most games with practice.
learn-expect-four = <b>Four suits:</b> a skilled player wins about one game in three, without undo. Losing is normal, and a race still ranks how far you got.

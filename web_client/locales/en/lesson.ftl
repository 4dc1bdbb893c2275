### Lessons on the real table.

lesson-back = Back
lesson-show = Show me
lesson-learn = Learn
lesson-play-on = Play on

## The one-minute lesson, which a lobby offers to a newcomer

basics-offer = New to Spider?
basics-offer-text = Learn it while you wait. You keep your seat, and the lesson ends when the race starts.
basics-offer-challenge = Learn it first. Your clock starts only when you press Play.
basics-start = One-minute lesson
basics-progress = Step { $step } of { $steps }
basics-return = Back to the room
basics-other-move = That is allowed too. For now, follow the orange outline.
basics-move = One rank higher
basics-move-text = A card goes on any card one rank higher. Tap the 5, or drag it onto the 6. The card beneath it turns up.
basics-run = Runs move together
basics-run-text = Cards of one suit that lie in order move as one. Take the 6 and 5 by the 6, and put them on the 7.
basics-gap = An empty column takes anything
basics-gap-text = You have emptied a column. Move the King there, to turn up one more card.
basics-deal = Deal when you are stuck
basics-deal-text = Press the face-down stock above the columns. It deals one card onto each column, five times in a game.
basics-clear = King down to Ace
basics-clear-text = Put the 3, 2 and Ace on the 4 of spades. A whole run in one suit leaves the table.
basics-end = You are ready
basics-end-text = Clear runs like that one to win. Everyone gets the same cards, and every card that you turn up counts, even if you do not finish.

## The opening of deal 13, with four suits

opening-title = A first opening
opening-no-cards = No cards came
opening-progress = Deal 13 · move { $step } of { $steps }
opening-score = Deal 13 · score { $score }
opening-other-move = Legal, but there is better.
opening-suit = Start with the same suit
opening-suit-text = A card goes on any card one rank higher, but only cards of one suit move on together. Put the 4 of clubs on the 5 of clubs.
opening-choice = Two places, one right
opening-choice-text = The 9 of hearts fits on either 10. On the 10 of clubs it would pin that card down. On the 10 of hearts it starts a run.
opening-build = Keep building
opening-build-text = That uncovered a Jack of hearts: remember it. First add the 8 of hearts, for three hearts in a row.
opening-run = The run pays off
opening-run-text = The 10, 9 and 8 are all hearts, so they move as one. Take them by the 10 and put them on the Jack.
opening-free = Another free card
opening-free-text = The 2 of diamonds goes on the 3 of diamonds. A move within a suit turns a card and costs you no freedom.
opening-clubs = Back to the clubs
opening-clubs-text = Moving the hearts turned up a 6 of clubs. Your 5 and 4 go there together, and one more card turns.
opening-end = Six cards turned, nothing mixed
opening-end-text = Now suits must mix. The four hearts on the Queen of clubs turn a card and cost little. The diamonds on the 4 of clubs turn one too, but bury your clubs.

### Why an action is not legal.

refusal-game_won = This game is already won.
refusal-same_column = Those cards are already in that column.
refusal-empty_column = That column has no cards to move.
refusal-too_few_cards = That column does not have that many face-up cards.
refusal-not_a_run = Cards move together only if each is one rank below the last.
refusal-mixed_suits = Cards move together only if they are all one suit.
refusal-wrong_rank = A card goes only on a card one rank higher, or in an empty column.
refusal-stock_empty = The stock has no cards left.
refusal-gap_blocks_deal = Put a card in every empty column before you deal.
refusal-nothing_to_undo = There is nothing to undo.
refusal-no_peeking = In this game you cannot undo a move or a deal that showed a new card.

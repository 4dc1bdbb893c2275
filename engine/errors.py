"""The ways in which the engine says no."""

from enum import StrEnum


class Malformed(ValueError):
    """Text that is not a seed or an action at all."""


class Fault(StrEnum):
    """Why a well-formed action is not legal on this table."""

    GAME_WON = "game_won"
    SAME_COLUMN = "same_column"
    EMPTY_COLUMN = "empty_column"
    TOO_FEW_CARDS = "too_few_cards"
    NOT_A_RUN = "not_a_run"
    MIXED_SUITS = "mixed_suits"
    WRONG_RANK = "wrong_rank"
    STOCK_EMPTY = "stock_empty"
    GAP_BLOCKS_DEAL = "gap_blocks_deal"
    NOTHING_TO_UNDO = "nothing_to_undo"
    NO_PEEKING = "no_peeking"


SENTENCES = {
    Fault.GAME_WON: "This game is already won.",
    Fault.SAME_COLUMN: "Those cards are already in that column.",
    Fault.EMPTY_COLUMN: "That column has no cards to move.",
    Fault.TOO_FEW_CARDS: "That column does not have that many face-up cards.",
    Fault.NOT_A_RUN: "Cards move together only if each is one rank below the last.",
    Fault.MIXED_SUITS: "Cards move together only if they are all one suit.",
    Fault.WRONG_RANK: "A card goes only on a card one rank higher, or in an empty column.",
    Fault.STOCK_EMPTY: "The stock has no cards left.",
    Fault.GAP_BLOCKS_DEAL: "Put a card in every empty column before you deal.",
    Fault.NOTHING_TO_UNDO: "There is nothing to undo.",
    Fault.NO_PEEKING: "In this game you cannot undo a move or a deal that showed a new card.",
}


class Illegal(Exception):
    """An action that the rules refuse. The table is as it was."""

    def __init__(self, code: Fault) -> None:
        super().__init__(code)
        self.code = code

    def __str__(self) -> str:
        return SENTENCES[self.code]

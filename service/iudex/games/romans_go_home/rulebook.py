"""Every rule that a set-up, an action or a state of Romans Go Home! can break."""

from iudex.core.rulebook import Rulebook


class Rule(Rulebook):
    CLANS = "setup.clans", "Players and neutrals together are 2 to 4, with one player at least."
    NOT_IN_HAND = "place.not_in_hand", "A player places only cards from the hand."
    TOO_MANY = "place.too_many", "A clan has six positions, and the seventh card stays out."
    NOT_A_RIVAL = "seduce.not_a_rival", "The queen seduces a card of another clan at the table."
    DOES_NOT_COUNT = "seduce.card_does_not_count", "The queen seduces a card that counts."
    FORT_GONE = "choose_fort.gone", "The druid picks a fort that still stands in the wall."
    NOT_ANOTHER = "discard.not_another_card", "A rider costs another of its clan's face-up cards."
    WRONG_CARDS = "reorder.wrong_cards", "A new order names each face-down card once."

    CARD_COUNT = "state.cards", "Each clan has its nine cards in every round."
    FORT_COUNT = "state.forts", "Each fort of the deck is in one place."
    FRESH = "state.fresh", "A fresh card is one of its clan's face-up cards, in a battle."
    CLOCK = "state.clock", "The wall, the piles and the rows of cards fit the round and the battle."
    BATTLE = (
        "state.battle",
        "A seduction follows from the cards on the table, and a captor sits at it.",
    )
    LEGION = "state.legion", "The game ends when a clan that can win has its third Legion fort."
    PENDING = "state.pending", "A seat is asked just where the rules ask it."

### The rules. .refusal tells a player why an action breaks one, and has that rule's params.

rule-place-not_in_hand = A player places only cards from the hand.
    .refusal = You cannot place { CARD($cards, form: "definite") }; your hand has { CARD($hand, form: "definite") }.
rule-place-too_many = A clan lays six cards, and the seventh stays out.
    .refusal = You have room for { $free ->
        [one] { $free } more card
       *[other] { $free } more cards
    }, not for { $count }.
rule-seduce-not_a_rival = The queen seduces a card of another clan at the table.
    .refusal = { SEAT($target) } is no rival of yours; you can seduce { EACH($choices, message: "rival-card", join: "or") }, or skip.
rule-seduce-card_does_not_count = The queen seduces a card that counts.
    .refusal = { SEAT($target) } has no { CARD($card) } that counts in this battle; you can seduce { EACH($choices, message: "rival-card", join: "or") }, or skip.
rule-choose_fort-gone = The druid picks a fort that still stands in the wall.
    .refusal = The fort of { POSITION($position) } is gone; take that of { POSITION($positions, join: "or") }.
rule-discard-not_another_card = A rider costs another of its clan's face-up cards.
    .refusal = You cannot discard { CARD($card, form: "definite") }; your rider costs you one of your other face-up cards, { CARD($cards, form: "definite", join: "or") }.
rule-reorder-wrong_cards = A new order names each face-down card once.
    .refusal = Your face-down cards are { CARD($face_down, form: "definite") }; the order must name exactly these.

## Rules of a set-up or a state

rule-setup-clans = Players and neutrals together are 2 to 4, with one player at least.
rule-state-cards = Each clan has its nine cards in every round.
rule-state-forts = Each fort of the deck is in one place.
rule-state-fresh = A fresh card is one of its clan's face-up cards, in a battle.
rule-state-clock = The wall, the piles and the rows of cards fit the round and the battle.
rule-state-battle = A seduction follows from the cards on the table, and a captor sits at it.
rule-state-legion = The game ends when a clan that can win has its third Legion fort.
rule-state-pending = A seat is asked exactly where the rules ask it.

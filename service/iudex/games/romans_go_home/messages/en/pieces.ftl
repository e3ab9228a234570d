### What things are called, and what they do.

## Cards. .strength is the card in the plain-text table.

card-queen = queen
    .definite = the queen
    .several = { $count } queens
    .strength = queen { $strength }
    .meaning = When revealed, she may seduce a rival's card: for this battle she has its strength, and it has none. Two queens cancel each other out.
card-druid = druid
    .definite = the druid
    .several = { $count } druids
    .strength = druid { $strength }
    .meaning = If his clan wins the battle in which he is revealed, it takes any fort that still stands.
card-sword = sword
    .definite = the sword
    .several = { $count } swords
    .strength = sword { $strength }
    .meaning = After the battle in which it is revealed, its clan may reorder its face-down cards.
card-axe = axe
    .definite = the axe
    .several = { $count } axes
    .strength = axe { $strength }
    .meaning = If its clan wins the battle in which it is revealed, it may stay face up.
card-archer = archer
    .definite = the archer
    .several = { $count } archers
    .strength = archer { $strength }
    .meaning = Wins a tie, unless another of the tied clans has an archer too.
card-collector = collector
    .definite = the collector
    .several = { $count } collectors
    .strength = collector { $strength }
    .meaning = Makes its clan's total 0 in the battle in which it is revealed. Later it counts { $strength }.
card-rider = rider
    .definite = the rider
    .several = { $count } riders
    .strength = rider { $strength }
    .meaning = If its clan does not win the battle in which it is revealed, the clan discards another face-up card, or the rider if it has no other.
card-chariot = chariot
    .definite = the chariot
    .several = { $count } chariots
    .strength = chariot { $strength }
    .meaning = Two or more chariots collide, even those of one clan, and are all discarded.

## A card that is still face up from an earlier battle

older_card-queen = older queen
    .meaning = Counts { $strength }, and seduces no more. Where all face-up cards count, she cancels a rival's queen.
older_card-druid = older druid
    .meaning = Counts { $strength }. His power is spent.
older_card-sword = older sword
    .meaning = Counts { $strength }. Its power is spent.
older_card-axe = older axe
    .meaning = Counts { $strength }. Its power is spent.
older_card-archer = older archer
    .meaning = Counts { $strength }. It still wins a tie only where all face-up cards count.
older_card-collector = older collector
    .meaning = Counts { $strength }. Its power is spent, so its clan's total is not 0.
older_card-rider = older rider
    .meaning = Counts { $strength }, and costs no more cards.
older_card-chariot = older chariot
    .meaning = Counts { $strength }. It still collides only where all face-up cards count.

## Places, causes and scores

# Players count the places in the wall by their battles, from 1.
position = battle { $number }

cause-collision = collision
cause-capture = capture
cause-rider = rider without a capture
cause-round_end = end of the round
cause-seduced = seduced
cause-axe = power of the axe

# Why a card's power does not act. These are short, to fit on a card.
idle_cause-spent = spent
    .meaning = This power acts only in the battle in which the card is revealed. Its strength still counts.
idle_cause-not_counted = no power
    .meaning = In this game only cards just revealed collide and win ties. Its strength still counts.
idle_cause-other_queen = cancelled
    .meaning = Another queen is in this battle, so neither seduces.
idle_cause-nothing_to_seduce = no target
    .meaning = No rival has a card that she could seduce.
idle_cause-seduced = seduced
    .meaning = A seduced card stays face up anyway, so there is nothing to choose.
idle_cause-too_late = too late
    .meaning = Too few battles are left in this round for this power to matter.

score_category-forts = forts
    .reason = for the fort
score_category-legion_forts = Legion forts
    .reason = for the Legion fort
    .meaning = The forts worth less than 0. They cost points, but a clan's third one wins the game at once.

tie_break-most_forts = most forts
    .meaning = The points are equal, so the clan with more forts wins.
tie_break-best_fort = best fort
    .meaning = The points and the number of forts are equal, so the best fort wins, or else the next best.

## Options

option-neutrals = neutral clans
    .meaning = Clans that play by themselves. They can win only against a single player.
option-forts = fort values
    .meaning = The values of the 18 forts; those below 0 are Legion forts. The default values are made up, so enter those of your own copy.
option-wall_order = order of the wall
    .meaning = Which forts move to the two ends of the wall.
option-powers = cards that count
    .meaning = Which cards count for collisions, seductions and ties.
wall_order-lowest = lowest fort first
    .meaning = The lowest fort moves to the first battle, and the highest to the last.
wall_order-lowest_positive = lowest positive fort first
    .meaning = Of the forts above 0, the lowest moves to the first battle, and the highest to the last.
powers-face_up = all face-up cards
    .meaning = Older cards collide, can be seduced and win ties too. This is the German reading.
powers-revealed = only cards just revealed
    .meaning = Older cards add their strength, and do nothing else. This is the English reading.

### What things are called, and what they do.

## The action circle

tray-seaport = seaport
    .meaning = Draw two cards and discard one, take a face-up card, lay one or two cards in your display and draw as many, or load a ship.
tray-forum = forum
    .meaning = Take a tile from the forum.
tray-military = military
    .meaning = Recruit a legionnaire, move your leader across one border, or deploy a legionnaire to your leader's province.
tray-senate = senate
    .meaning = Move your disc one space on, and score that space. It gives as many votes in the election.
tray-trajan = Trajan
    .meaning = Lay the top tile of a stack where your arch stands. The arch moves on to the next free slot.
tray-construction = construction
    .meaning = Recruit a worker, or send one to a site next to one of yours and take the tile there. Your first worker may go anywhere.

colour-yellow = yellow
colour-orange = orange
colour-green = green
colour-white = white
colour-pink = pink
colour-blue = blue

## Trajan tiles

trajan_tile = { TRAJAN_EFFECT($effect) } ({ COLOUR($colours, join: "order") })
    .definite = the Trajan tile { TRAJAN_EFFECT($effect, wrap: "quoted") } ({ COLOUR($colours, join: "order") })
    .meaning = End a sowing in the tray beside it, with { COLOUR($colours) } there, to complete it. { TRAJAN_EFFECT($effect, form: "meaning") }

trajan_effect-points = { points }
    .meaning = It scores { points }.
trajan_effect-cards = 2 cards
    .meaning = It scores { points }, and you draw two cards.
trajan_effect-plus_two = +2 marker
    .meaning = It scores { points }, and you mark an action: from then on an extra tile repeats that action twice.
trajan_effect-workers_1 = 1 worker
    .meaning = It scores { points }, and you recruit a worker.
trajan_effect-workers_2 = 2 workers
    .meaning = It scores { points }, and you recruit two workers.
trajan_effect-legionnaires_1 = 1 legionnaire
    .meaning = It scores { points }, and you recruit a legionnaire.
trajan_effect-legionnaires_2 = 2 legionnaires
    .meaning = It scores { points }, and you recruit two legionnaires.
trajan_effect-bread = bread
    .meaning = It scores { points }, and you keep it: it meets one demand for bread in every quarter.
trajan_effect-games = games
    .meaning = It scores { points }, and you keep it: it meets one demand for games in every quarter.
trajan_effect-religion = religion
    .meaning = It scores { points }, and you keep it: it meets one demand for religion in every quarter.

stack-points = points
    .meaning = These tiles score the most, and do nothing else.
stack-cards = cards
    .meaning = These tiles draw two cards.
stack-plus_two = +2
    .meaning = These tiles mark an action, which an extra tile then repeats twice.
stack-workers = workers
    .meaning = These tiles recruit one or two workers.
stack-legionnaires = legionnaires
    .meaning = These tiles recruit one or two legionnaires.
stack-demand = demand
    .meaning = These tiles each meet one demand in every quarter.

## The seaport

good-columns = columns
good-furs = furs
good-scrolls = scrolls
good-oil = oil
good-fruit = fruit
good-ceramics = ceramics
good-wine = wine
good-fish = fish
good-jewellery = jewellery
good-gems = gems
good-cattle = cattle
good-wheat = wheat

pile-deck = deck
pile-left = left pile
pile-right = right pile

ship-identical = ship for identical goods
    .meaning = Takes { LIST($sizes, join: "or") } cards of one good. { ship-pay }
ship-pairs = ship for pairs
    .meaning = Takes { LIST($sizes, join: "or") } cards in pairs, each pair of a different good. { ship-pay }
ship-different = ship for different goods
    .meaning = Takes { LIST($sizes, join: "or") } cards, each of a different good. { ship-pay }
ship-pay = A quarter's first load scores { LIST($front, join: "or") } points, and later ones { LIST($back, join: "or") }.
ship_side-front = front
ship_side-back = back

## The forum. .indefinite is one such tile, and .several is more.

demand-bread = bread
demand-games = games
demand-religion = religion

forum_tile-bread = bread
    .indefinite = a bread tile
    .several = { $count } bread tiles
    .meaning = Spent at the end of a quarter to meet one demand for bread.
forum_tile-games = games
    .indefinite = a games tile
    .several = { $count } games tiles
    .meaning = Spent at the end of a quarter to meet one demand for games.
forum_tile-religion = religion
    .indefinite = a religion tile
    .several = { $count } religion tiles
    .meaning = Spent at the end of a quarter to meet one demand for religion.
# The four senate tiles.
forum_tile = { $votes } votes
    .indefinite = a tile with { $votes } votes
    .several = { $count } tiles with { $votes } votes
    .meaning = Adds { $votes } votes in the next election, and is then spent.
forum_tile-extra_seaport = extra seaport action
    .indefinite = an extra seaport action tile
    .several = { $count } extra seaport action tiles
    .meaning = Spend it after a seaport action to take another. You may spend one extra tile in a turn.
forum_tile-extra_forum = extra forum action
    .indefinite = an extra forum action tile
    .several = { $count } extra forum action tiles
    .meaning = Spend it after a forum action to take another. You may spend one extra tile in a turn.
forum_tile-extra_military = extra military action
    .indefinite = an extra military action tile
    .several = { $count } extra military action tiles
    .meaning = Spend it after a military action to take another. You may spend one extra tile in a turn.
forum_tile-extra_senate = extra senate action
    .indefinite = an extra senate action tile
    .several = { $count } extra senate action tiles
    .meaning = Spend it after a senate action to take another. You may spend one extra tile in a turn.
forum_tile-extra_trajan = extra Trajan action
    .indefinite = an extra Trajan action tile
    .several = { $count } extra Trajan action tiles
    .meaning = Spend it after a Trajan action to take another. You may spend one extra tile in a turn.
forum_tile-extra_construction = extra construction action
    .indefinite = an extra construction action tile
    .several = { $count } extra construction action tiles
    .meaning = Spend it after a construction action to take another. You may spend one extra tile in a turn.
forum_tile-wild_commodity = goods wildcard
    .indefinite = a goods wildcard
    .several = { $count } goods wildcards
    .meaning = Stands for any card on a ship. If you keep it, it counts as one card for a bonus tile.
forum_tile-wild_demand = demand wildcard
    .indefinite = a demand wildcard
    .several = { $count } demand wildcards
    .meaning = Meets any one demand. If you keep it, it serves a bonus tile for bread, games or religion.
forum_tile-wild_construction = construction wildcard
    .indefinite = a construction wildcard
    .several = { $count } construction wildcards
    .meaning = Counts as a construction tile of any type for the sets at the end of the game.
forum_tile-wild_extra = extra action wildcard
    .indefinite = an extra action wildcard
    .several = { $count } extra action wildcards
    .meaning = Spend it after any action to take that action again. You may spend one extra tile in a turn.

## Provinces and construction

token-worker = worker
token-legionnaire = legionnaire

province-alpes = Alpes
province-raetia = Raetia
province-noricum = Noricum
province-narbonensis = Narbonensis
province-lugudunensis = Lugudunensis
province-belgica = Belgica
province-germania_superior = Germania Superior
province-aquitania = Aquitania
province-britannia = Britannia
province-germania_inferior = Germania Inferior

# Players count rows and columns from 1.
row = row { $number }
column = column { $number }
site = { ROW($row) }, { COLUMN($column) }

construction_tile = { CONSTRUCTION_TYPE($type) } { $points }
    .definite = the { CONSTRUCTION_TYPE($type) } tile worth { $points }
    .meaning = Scores { points }. { CONSTRUCTION_TYPE($type, form: "meaning") }
construction_type-stairs = stairs
    .meaning = { construction-reward }
construction_type-door = door
    .meaning = { construction-reward }
construction_type-fountain = fountain
    .meaning = { construction-reward }
construction_type-roof = roof
    .meaning = { construction-reward }
construction_type-window = window
    .meaning = { construction-reward }
construction-reward = Your first tile of this type gives a free { TRAY($tray) } action. At the end, three of a type score 10 points, and four score 20.

## The senate

senate_space = { $number ->
    [0] the start space
   *[other] space { $number }
}

# The six tiles for goods.
bonus_tile = { GOOD($goods) }
    .meaning = { bonus-sides }
bonus_tile-bread = bread
    .meaning = { bonus-sides }
bonus_tile-games = games
    .meaning = { bonus-sides }
bonus_tile-religion = religion
    .meaning = { bonus-sides }
bonus_tile-workers = workers
    .meaning = { bonus-sides }
bonus_tile-legionnaires = legionnaires
    .meaning = { bonus-sides }
bonus_tile-yellow_tiles = yellow bonus tiles
    .meaning = { bonus-sides }
bonus_side-yellow = yellow
bonus_side-grey = grey
yellow_bonus_tile = { BONUS_TILE($id) } (yellow)
    .meaning = At the end it scores { points } { bonus-for }.
grey_bonus_tile = { BONUS_TILE($id) } (grey)
    .meaning = At the end it scores { points } { bonus-for }.
bonus-sides = At the end it scores { $yellow } on its yellow side, or { $grey } on its grey side, { bonus-for }.
bonus-for = { $counts ->
    [displayed_cards] for each card of { GOOD($goods, join: "or") } in your display
    [holding_forum_tile] if you still hold { FORUM_TILE($tile, form: "indefinite") } from the forum or a province
    [workers_on_sites] for each of your workers on a site, rounded up
    [legionnaires_in_provinces] for each of your legionnaires in a province
   *[yellow_bonus_tiles] for each of your bonus tiles that is yellow side up
}

## Scores. .reason completes "scores 3 points".

score_category-trajan_tiles = Trajan tiles
    .reason = for completing the Trajan tile
score_category-ships = ships
    .reason = for the ship's load
score_category-provinces = provinces
    .reason = for the province
score_category-senate = senate
    .reason = for advancing in the senate
score_category-construction = construction
    .reason = for the construction tile
score_category-demands = unmet demands
    .reason = for not meeting the people's demands
    .meaning = At the end of each quarter, one, two or three unmet demands cost 4, 9 or 15 points.
score_category-hand_cards = cards in hand
    .reason = { $points ->
        [1] for a card left in hand
       *[other] for cards left in hand
    }
    .meaning = At the end, 1 point for each card in your hand.
score_category-camp_workers = workers in camp
    .reason = { $points ->
        [1] for a worker left in the camp
       *[other] for workers left in the camp
    }
    .meaning = At the end, 1 point for each worker in the camp.
score_category-camp_legionnaires = legionnaires in camp
    .reason = { $points ->
        [1] for a legionnaire left in the camp
       *[other] for legionnaires left in the camp
    }
    .meaning = At the end, 1 point for each legionnaire in the camp.
score_category-unfinished_trajan_tiles = unfinished Trajan tiles
    .reason = { $points ->
        [1] for a Trajan tile still beside a tray
       *[other] for Trajan tiles still beside the trays
    }
    .meaning = At the end, 1 point for each Trajan tile beside a tray.
score_category-construction_sets = construction sets
    .reason = for sets of construction tiles
    .meaning = At the end, 10 points for three construction tiles of a type, and 20 for four.
score_category-bonus_tiles = bonus tiles
    .reason = for bonus tiles
# Only a tally has this one.
score_category-track = score track
    .reason = on the score track
    .meaning = The points on the board after the last quarter, before the final scoring.

tie_break-election = last election
    .meaning = The points are equal, so whoever placed higher in the last election wins.

## Options

option-lap_length = length of a round
    .meaning = How many steps of the time marker make a round. Fewer make a shorter game.
option-quick_setup = quick set-up
    .meaning = Chance picks everyone's markers, starting cards and starting tiles.

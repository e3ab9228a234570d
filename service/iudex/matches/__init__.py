"""An optional layer on top of the referee: it keeps a game in a store, so that no player has to.

`service` is the way in, and `match` says what is kept. `seating`, `turns`, `clock` and `ending`
are a match's rules, which know no game, store or time of day.
"""

"""An optional host on top of the referee: it keeps a game in a store, so that no player has to.

`match` says what is kept. `seating`, `turns` and `clock` are a match's rules, which know no game,
store or time of day. `host` is the way in.
"""

### What a match tells its players, whatever the game.

## Events

match-seat_left = { SEAT($seat) } leaves, and a bot plays on.
match-seat_timed_out = { SEAT($seat) } runs out of time, and a bot plays on.
match-seat_replaced = { SEAT($seat) } has been silent for a week, and is replaced by a bot.
match-seat_returned = { SEAT($seat) } is back, and takes over from the bot.
match-seat_resigned = { SEAT($seat) } resigns.
match-token_replaced = { SEAT($seat) } gets a new token from the operator, and the old one ends.

## Refusals, by their code

refusal-token_required =
    .none = Send the token that join gave, as "Authorization: Bearer TOKEN".
refusal-unknown_token =
    .no_seat = This token has no seat in this match; join it, or watch without one.
    .form = A token has 20 to 128 characters from A-Z a-z 0-9 . _ ~ and -.
refusal-unknown_match =
    .none = There is no match with this id; it is mistyped, or has expired.
    .other_game = This is a match of { $game }; ask under that game's routes.
refusal-not_your_seat =
    .other = The action is for { SEAT($named) }, but you play { SEAT($own) }.
    .bot = A bot has your seat; join again to take it back.
    .resigned = You have resigned, so a bot plays your seat to the end.
refusal-seat_taken =
    .all = No seat is open. Anyone may watch, and a player returns with their token.
    .one = { SEAT($seat) } is taken; choose an open seat.
    .reserved = This is a rematch, so its seats are kept for the players of the last match.
    .resigned = You have resigned, so you cannot come back.
    .limit = A bot keeps your seat, which has had its { $limit } undos and returns.
refusal-match_not_started =
    .act = The game starts when no seat is open; wait for the others to join.
    .resign = The game has not started; leave, if you no longer want to play.
    .replace = The game has not started; start it, if bots are to take the open seats.
refusal-match_not_over =
    .record = The record shows every secret, so it comes out after the end.
    .rematch = This match is not over; a rematch comes after its end.
refusal-stale_step =
    .step = Your seat is at step { $step }, not { $sent }; fetch the match, and decide again from what it shows.
refusal-cannot_undo =
    .over = The game is over.
    .final = Only the last action can be taken back, if you chose it and it revealed nothing.
    .late = The time that you had for that action is up.
    .limit = Your seat has had its { $limit } undos and returns.
refusal-cannot_replace =
    .own = You cannot replace yourself; leave, and a bot takes your seat.
    .bot = { SEAT($seat) } has been a bot from the start.
    .clock = This match has a clock, so a seat goes to a bot when its time is up.
    .not_asked = The game is not waiting for { SEAT($seat) }.
    .too_soon = The game has not yet waited { $days } days for { SEAT($seat) }.

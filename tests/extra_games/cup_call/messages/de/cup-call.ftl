decision-call = Ansage
    .task = bieten oder anzweifeln
    .prompt = Biete, oder zweifle das letzte Gebot an.

action-bid = bieten
    .text = { $count } × die { $face } bieten.
action-challenge = anzweifeln
    .text = Das Gebot anzweifeln.

event-rolled = gewürfelt
    .text = { COUNT($dice) ->
        [0] { SEAT($seat) } würfelt verdeckt.
       *[other] { SEAT($seat) } würfelt { LIST($dice) }.
    }
event-bid_made = Gebot abgegeben
    .text = { SEAT($seat) } bietet { $count } × die { $face }.
event-cup_lifted = Becher gehoben
    .text = { SEAT($seat) } zeigt { LIST($dice) }.

rule-bid-no_such_count = Ein Gebot nennt mindestens einen Würfel und höchstens alle.
    .refusal = Biete eine Anzahl von 1 bis { $most }.
rule-bid-too_low = Ein Gebot nennt mehr Würfel als das letzte oder gleich viele mit höherer Augenzahl.
    .refusal = Biete mehr als { $count } × die { $face }.
rule-challenge-no_bid = Nur ein Gebot lässt sich anzweifeln.
    .refusal = Noch hat niemand geboten; eröffne die Runde mit einem Gebot.
rule-state-rounds = Es gibt eine Runde je Person, und eine Person gewinnt sie.
rule-state-cups = Bis zum Spielende haben alle einen vollen Becher.
rule-state-rolls = Die Würfe aller späteren Runden stehen fest.
rule-state-bid = Ein Gebot gehört zu einer Person und einer Runde und nennt Würfel, die im Spiel sind.

score_category-rounds = gewonnene Runden
    .reason = für die richtige Ansage
option-cup_size = Würfel je Becher

table-won_by = Gewonnene Runden: { SEAT($seats) }
table-bid = { SEAT($seat) } bietet: { $count } × die { $face }
table-own_dice = Deine Würfel: { LIST($dice) }

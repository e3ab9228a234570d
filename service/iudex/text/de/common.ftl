### Was alle Spiele sagen. Von einem Sprachmodell geschrieben. Spieler werden mit „du“ angesprochen.

language = Deutsch

## Satzteile

seat = Spieler { $seat }
points = { $points ->
    [one] { $points } Siegpunkt
   *[other] { $points } Siegpunkte
}
quoted = „{ $item }“
several = { $count } × { $item }
list-empty = nichts
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
list-comma = { $first }, { $last }
list-order = { $first }, { $last }

## Ereignisse

event-acted = Entscheidung
    .text = { $action ->
        [none] { SEAT($seat) } entscheidet geheim.
       *[other] { SEAT($seat) }: { $action }
    }
event-scored = Siegpunkte
    .text = { $lost ->
        [true] { SEAT($seat) } verliert { points }{ event-scored.reason }.
       *[false] { SEAT($seat) } erhält { points }{ event-scored.reason }.
    }
    .reason = { $reason ->
        [none] { "" }
       *[other] { " " }{ $reason }
    }
event-game_ended = Spielende
    .text = { COUNT($winners) ->
        [0] Das Spiel ist zu Ende, und niemand gewinnt.
        [1] Das Spiel ist zu Ende: { SEAT($winners) } gewinnt.
       *[other] Das Spiel ist zu Ende: { SEAT($winners) } teilen sich den Sieg.
    }

## Regeln

rule-turn-game_over = Nach dem Spielende ist keine Aktion mehr möglich.
    .refusal = Das Spiel ist zu Ende, also ist niemand mehr am Zug.
rule-turn-not_to_act = An der Reihe ist nur, wer gerade etwas zu entscheiden hat.
    .refusal = { SEAT($seat) } ist nicht an der Reihe; das Spiel wartet auf { SEAT($waiting) }.
rule-turn-wrong_decision = Eine Aktion muss zu der Entscheidung passen, die gerade ansteht.
    .refusal = Du sollst gerade { DECISION($decision, form: "task") }, deshalb geht { ACTION($type, wrap: "quoted") } nicht; wähle { ACTION($answers, wrap: "quoted", join: "or") }.
rule-setup-deal = Eine vorgegebene Verteilung nennt nur Teile, die ihr Stapel enthält.
rule-view-inconsistent = Der Tisch einer Ansicht zeigt, was der Spieler von einem gültigen Spielstand sehen würde.

## Wer spielt

player-person = Mensch
player-open = freier Platz
level-random = Zufallsbot
    .meaning = Macht irgendeinen erlaubten Zug.
level-greedy = schneller Bot
    .meaning = Macht den Zug, der im Moment am besten aussieht.
level-search = starker Bot
    .meaning = Denkt einige Züge voraus.

## Eine Ansicht als Text

view-title = { $seat ->
    [none] { $game } aus der Sicht eines Zuschauers
   *[other] { $game } aus der Sicht von { SEAT($seat) }
}
view-scores = Punktestand
view-score = { SEAT($seat) }: { points }{ COUNT($breakdown) ->
    [0] { "" }
   *[other] { " " }({ EACH($breakdown, message: "view-category", join: "comma") })
}{ $projected ->
    [none] { "" }
   *[other] , mit Schlusswertung { $projected }
}{ $rank ->
    [none] { "" }
   *[other] , Rang { $rank }
}
view-category = { SCORE_CATEGORY($category) } { $points }
view-asked = { SEAT($seat) } soll { DECISION($decision, form: "task") }.
view-flag = { $flag ->
    [true] ja
   *[false] nein
}
view-actions = Erlaubte Aktionen

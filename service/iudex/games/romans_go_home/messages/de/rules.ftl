### Die Regeln und warum eine Aktion sie bricht. Von einem Sprachmodell geschrieben.

rule-place-not_in_hand = Ausgelegt werden nur Karten von der Hand.
    .refusal = Du kannst { CARD($cards, form: "accusative") } nicht auslegen; auf der Hand hast du { CARD($hand, form: "accusative") }.
rule-place-too_many = Ein Clan legt sechs Karten aus, die siebte bleibt außen vor.
    .refusal = Du hast nur noch Platz für { $free ->
        [one] eine Karte
       *[other] { $free } Karten
    }, nicht für { $count }.
rule-seduce-not_a_rival = Die Königin verführt eine Karte eines anderen Clans am Tisch.
    .refusal = { SEAT($target) } gehört nicht zu deinen Gegnern; verführe { EACH($choices, message: "rival-card", join: "or") }, oder verzichte.
rule-seduce-card_does_not_count = Die Königin verführt eine Karte, die zählt.
    .refusal = { SEAT($target) } hat in diesem Kampf { CARD($card, form: "none") } zum Verführen; verführe { EACH($choices, message: "rival-card", join: "or") }, oder verzichte.
rule-choose_fort-gone = Der Druide wählt ein Kastell, das noch im Wall steht.
    .refusal = Das Kastell aus { POSITION($position) } steht nicht mehr; nimm das aus { POSITION($positions, join: "or") }.
rule-discard-not_another_card = Ein Reiter kostet eine andere offene Karte seines Clans.
    .refusal = { CARD($card, form: "accusative") } kannst du nicht abwerfen; dein Reiter kostet dich eine deiner anderen offenen Karten, also { CARD($cards, form: "accusative", join: "or") }.
rule-reorder-wrong_cards = Eine neue Reihenfolge nennt jede verdeckte Karte einmal.
    .refusal = Deine verdeckten Karten sind { CARD($face_down, form: "nominative") }; die Reihenfolge muss genau diese nennen.

## Regeln für den Aufbau und den Spielstand

rule-setup-clans = Es spielen 2 bis 4 Clans, die neutralen mitgezählt, und mindestens einer gehört einem Spieler.
rule-state-cards = Jeder Clan hat in jeder Runde seine neun Karten.
rule-state-forts = Jedes Kastell liegt an genau einem Ort.
rule-state-fresh = Eine gerade aufgedeckte Karte gibt es nur im Kampf, und sie gehört zu den offenen Karten ihres Clans.
rule-state-clock = Der Wall, die Stapel und die Kartenreihen passen zur Runde und zum Kampf.
rule-state-battle = Eine Verführung folgt aus den Karten auf dem Tisch, und wer erobert, sitzt am Tisch.
rule-state-legion = Das Spiel endet, sobald ein Clan, der gewinnen kann, sein drittes Legionskastell hat.
rule-state-pending = Ein Spieler wird genau dort gefragt, wo die Regeln es vorsehen.

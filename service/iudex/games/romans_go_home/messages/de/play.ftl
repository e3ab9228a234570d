### Entscheidungen, Aktionen und Ereignisse. Von einem Sprachmodell geschrieben.

## Entscheidungen. .task ergänzt „Du sollst“.

decision-place = Karten auslegen
    .task = eine Clankarte verdeckt auslegen
    .prompt = Lege für { POSITION($position) } eine Clankarte verdeckt aus.
decision-seduce = Verführung durch die Königin
    .task = entscheiden, wen die Königin verführt
    .prompt = Verführe mit deiner Königin eine gegnerische Karte oder verzichte.
decision-choose_fort = Kastellwahl des Druiden
    .task = mit dem Druiden ein Kastell wählen
    .prompt = Wähle mit dem Druiden ein Kastell.
decision-keep_axe = Axtkämpfer behalten
    .task = entscheiden, ob der Axtkämpfer bleibt
    .prompt = Lass deinen Axtkämpfer für den nächsten Kampf offen liegen, oder verzichte und wirf ihn ab.
decision-discard = Abwurf für den Reiter
    .task = für den Reiter eine Karte abwerfen
    .prompt = Dein Reiter hat nichts erobert, also wirf eine andere offene Karte ab.
decision-reorder = neue Reihenfolge
    .task = über die Reihenfolge der verdeckten Karten entscheiden
    .prompt = Dank deines Schwertkämpfers darfst du deine verdeckten Karten neu ordnen; wähle eine Reihenfolge oder verzichte.

## Aktionen

action-place = Karten auslegen
    .text = { COUNT($cards) ->
        [1] { CARD($cards, form: "accusative") } verdeckt auslegen.
       *[other] Diese Karten der Reihe nach verdeckt auslegen: { CARD($cards, join: "order") }.
    }
action-seduce = verführen
    .text = { rival-card } verführen.
action-take_fort = Kastell nehmen
    .text = Das Kastell aus { POSITION($position) } nehmen.
action-keep_axe = Axtkämpfer behalten
    .text = Den Axtkämpfer offen liegen lassen.
action-discard = abwerfen
    .text = { CARD($card, form: "accusative") } abwerfen.
action-reorder = neu ordnen
    .text = Die verdeckten Karten in diese Reihenfolge bringen: { CARD($cards, join: "order") }.
action-skip = verzichten
    .text = Verzichten.

rival-card = { CARD($card, form: "accusative") } von { SEAT($target) }

## Ereignisse

fort = { $legion ->
    [true] das Legionskastell mit dem Wert { $fort }
   *[false] das Kastell mit dem Wert { $fort }
}
own-card = { CARD($card, form: "nominative") } von { SEAT($seat) }
total = { SEAT($seat) } hat { $total }

event-round_started = Rundenbeginn
    .text = Runde { $round } beginnt; die Kastelle haben die Werte { LIST($wall) }.
event-cards_drawn = Karten gezogen
    .text = { COUNT($cards) ->
        [0] { SEAT($seat) } zieht { $count ->
            [one] eine Clankarte
           *[other] { $count } Clankarten
        }.
       *[other] { SEAT($seat) } zieht { CARD($cards, form: "accusative") }.
    }
event-cards_placed = Karten ausgelegt
    .text = { $count ->
        [one] { SEAT($seat) } legt die { $placed }. Clankarte verdeckt aus.
       *[other] { SEAT($seat) } legt { $count } Clankarten verdeckt aus; insgesamt sind es jetzt { $placed }.
    }
event-battle_started = Kampfbeginn
    .text = In { POSITION($position) } geht es um { fort }.
event-card_revealed = Karte aufgedeckt
    .text = { SEAT($seat) } deckt { CARD($card, form: "accusative") } auf{ COUNT($older) ->
        [0] { COUNT($spent) ->
            [0] { "" }
           *[other] , neben { spent-cards }
        }
       *[other] , neben { CARD($older, form: "dative") }{ COUNT($spent) ->
            [0] { "" }
           *[other] { " " }sowie neben { spent-cards }
        }
    }.
spent-cards = { CARD($spent, form: "dative") } ({ COUNT($spent) ->
    [one] Fähigkeit
   *[other] Fähigkeiten
} verbraucht)
event-chariots_collided = Zusammenstoß
    .text = { $clans ->
        [1] Die beiden Streitwagen von { SEAT($seats) } stoßen zusammen.
       *[other] Die Streitwagen von { SEAT($seats) } stoßen zusammen.
    }
event-card_seduced = Verführung
    .text = Die Königin von { SEAT($seat) } verführt { rival-card } und übernimmt für diesen Kampf den Kampfwert { $strength }.
event-collector_acted = Fähigkeit des Sammlers
    .text = Durch den Sammler hat { SEAT($seat) } in diesem Kampf den Kampfwert 0.
event-totals_counted = Kampfwerte
    .text = Die Kampfwerte: { EACH($totals, message: "total") }{ COUNT($queens) ->
        [0] { "" }
        [1] ; die Königin von { SEAT($queens) } kann nicht verführen, weil eine ältere gegnerische Königin sie aufhebt
       *[other] ; die Königinnen von { SEAT($queens) } heben sich auf
    }{ COUNT($alone) ->
        [0] { "" }
       *[other] ; die Königin von { SEAT($alone) } findet keine Karte zum Verführen
    }{ COUNT($late) ->
        [0] { "" }
        [one] ; { EACH($late, message: "own-card") } kommt zu spät, um seine Fähigkeit noch zu nutzen
       *[other] ; { EACH($late, message: "own-card") } kommen zu spät, um ihre Fähigkeiten noch zu nutzen
    }.
event-battle_tied = Gleichstand
    .text = { COUNT($archers) ->
        [0] { COUNT($idle_archers) ->
            [0] Gleichstand bei { $total } zwischen { SEAT($seats) }, und kein Bogenschütze entscheidet ihn.
           *[other] Gleichstand bei { $total } zwischen { SEAT($seats) }; ein älterer Bogenschütze entscheidet ihn nicht, weil in dieser Partie nur gerade aufgedeckte Karten zählen.
        }
        [1] Gleichstand bei { $total } zwischen { SEAT($seats) }; der Bogenschütze von { SEAT($archers) } entscheidet ihn.
       *[other] Gleichstand bei { $total } zwischen { SEAT($seats) }, und die Bogenschützen heben sich auf.
    }
event-battle_won = Kampf gewonnen
    .text = { SEAT($seat) } gewinnt den Kampf mit Kampfwert { $total }.
event-fort_chosen = Kastellwahl des Druiden
    .text = { $swapped ->
        [true] Der Druide von { SEAT($seat) } wählt { fort } aus { POSITION($position) }; das mit dem Wert { $contested } rückt an dessen Stelle.
       *[false] Der Druide von { SEAT($seat) } wählt { fort } aus { POSITION($position) }.
    }
event-fort_captured = Kastell erobert
    .text = { $legion ->
        [true] { SEAT($seat) } erobert { fort }; es ist das { $legion_forts }. Legionskastell dieses Clans.
       *[false] { SEAT($seat) } erobert { fort }.
    }
event-fort_discarded = Kastell aus dem Spiel
    .text = Niemand erobert { fort }; es kommt aus dem Spiel.
event-legion_win = Sieg durch Legionskastelle
    .text = { SEAT($seat) } hat drei Legionskastelle und gewinnt damit sofort, unabhängig von den Siegpunkten.
event-card_stayed = Karte bleibt liegen
    .text = { $cause ->
        [seduced] { CARD($card, form: "nominative") } von { SEAT($seat) } wurde verführt und bleibt deshalb offen liegen.
       *[axe] { CARD($card, form: "nominative") } von { SEAT($seat) } bleibt offen liegen.
    }
event-cards_discarded = Karten abgeworfen
    .text = { $cause ->
        [collision] { SEAT($seat) } verliert bei dem Zusammenstoß { CARD($cards, form: "accusative") }.
        [capture] { SEAT($seat) } wirft nach der Eroberung { CARD($cards, form: "accusative") } ab.
        [rider] { $rider_alone ->
            [true] { SEAT($seat) } wirft den Reiter selbst ab, weil der nichts erobert hat und keine andere Karte offen liegt.
           *[false] { SEAT($seat) } wirft { CARD($cards, form: "accusative") } ab, weil der Reiter nichts erobert hat.
        }
       *[round_end] { SEAT($seat) } wirft am Rundenende { CARD($cards, form: "accusative") } ab.
    }
event-sword_acted = Fähigkeit des Schwertkämpfers
    .text = { SEAT($seat) } durfte dank des Schwertkämpfers die verdeckten Karten neu ordnen; ihre Reihenfolge bleibt geheim.
event-round_ended = Rundenende
    .text = Runde { $round } ist zu Ende.
event-power_due = anstehende Entscheidung
    .text = { SEAT($seat) } soll dann { DECISION($decision, form: "task") }.

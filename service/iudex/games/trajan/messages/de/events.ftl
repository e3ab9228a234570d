### Was geschieht. Von einem Sprachmodell geschrieben.

## Das Tableau

event-tray_filled = Mulde gefüllt
    .text = { SEAT($seat) } legt { COLOUR($colours) } in die { TRAY($tray, form: "tray") }.
event-turn_started = Zugbeginn
    .text = { SEAT($seat) } ist am Zug.
event-markers_lifted = Mulde geleert
    .text = { SEAT($seat) } nimmt { COLOUR($colours) } aus der { TRAY($tray, form: "tray") }; das Ziel ist die { TRAY($target, form: "tray") }.
event-marker_dropped = Aktionsstein abgelegt
    .text = { SEAT($seat) } legt { COLOUR($colour) } in die { TRAY($tray, form: "tray") }.
event-trajan_tile_completed = Trajanplättchen erfüllt
    .text = { $kept ->
        [true] { SEAT($seat) } erfüllt an der { TRAY($tray, form: "tray") } { TRAJAN_TILE($tile, form: "definite") } und behält es.
       *[false] { SEAT($seat) } erfüllt an der { TRAY($tray, form: "tray") } { TRAJAN_TILE($tile, form: "definite") }.
    }
event-trajan_tile_taken = Trajanplättchen genommen
    .text = { SEAT($seat) } legt { TRAJAN_TILE($tile, form: "definite") } neben die { TRAY($tray, form: "tray") }.
event-stack_top_revealed = nächstes Trajanplättchen
    .text = Auf dem Stapel { STACK($stack, wrap: "quoted") } liegt jetzt { TRAJAN_TILE($tile, form: "definite") }.
event-arch_moved = Trajanbogen versetzt
    .text = { $tray ->
        [none] Der Trajanbogen von { SEAT($seat) } kommt in die Mitte, weil neben jeder Mulde ein Plättchen liegt.
       *[other] Der Trajanbogen von { SEAT($seat) } rückt zur { TRAY($tray, form: "tray") }.
    }
event-plus_two_placed = +2-Marker gelegt
    .text = { SEAT($seat) } legt den +2-Marker auf die { TRAY($tray, form: "action") } und darf sie von nun an mit einem Aktionsplättchen zweimal wiederholen.
event-free_action_granted = Gratisaktion
    .text = { SEAT($seat) } darf für das erste Plättchen dieser Art sofort eine { TRAY($tray, form: "action") } ausführen.
event-extra_action_granted = zusätzliche Aktion
    .text = { $times ->
        [1] { SEAT($seat) } gibt { FORUM_TILE($tile, form: "accusative") } ab und darf die { TRAY($tray, form: "action") } wiederholen.
       *[other] { SEAT($seat) } gibt { FORUM_TILE($tile, form: "accusative") } ab und darf die { TRAY($tray, form: "action") } dank des +2-Markers zweimal wiederholen.
    }

## Der Handel

cards = { $count ->
    [one] { $count } Warenkarte
   *[other] { $count } Warenkarten
}
event-cards_drawn = Karten gezogen
    .text = { COUNT($goods) ->
        [0] { SEAT($seat) } zieht { $count ->
            [one] eine Warenkarte
           *[other] { cards }
        }.
       *[other] { SEAT($seat) } zieht { GOOD($goods) } vom Nachziehstapel.
    }
event-card_taken = Karte genommen
    .text = { SEAT($seat) } nimmt { GOOD($good) } vom { PILE($pile, form: "oblique") }.
event-card_turned = Karte aufgedeckt
    .text = Für den { PILE($pile, form: "oblique") } wird eine Karte aufgedeckt: { GOOD($good) }.
event-card_discarded = Karte abgeworfen
    .text = { SEAT($seat) } wirft { GOOD($good) } auf den { PILE($pile, form: "oblique") } ab.
event-cards_displayed = Karten ausgelegt
    .text = { SEAT($seat) } legt { GOOD($goods) } in die Auslage.
event-ship_loaded = Schiff beladen
    .text = { $side ->
       *[front] { SEAT($seat) } lädt { load } auf das { SHIP($ship) }.
        [back] { SEAT($seat) } lädt { load } auf das { SHIP($ship) }; es bringt weniger, weil es in diesem Quartal schon beladen wurde.
    }

## Der Spielplan

event-forum_tile_taken = Forumsplättchen genommen
    .text = { $province ->
        [none] { SEAT($seat) } nimmt { FORUM_TILE($tile, form: "accusative") } vom Forum.
       *[other] { SEAT($seat) } nimmt { FORUM_TILE($tile, form: "accusative") } aus { PROVINCE($province) }.
    }
event-tokens_recruited = Anwerbung
    .text = { $token ->
       *[worker] { SEAT($seat) } wirbt { $count ->
            [one] einen Arbeiter
           *[other] { $count } Arbeiter
        } an.
        [legionnaire] { SEAT($seat) } wirbt { $count ->
            [one] einen Legionär
           *[other] { $count } Legionäre
        } an.
    }
event-leader_moved = Feldherr bewegt
    .text = { $origin ->
        [none] { SEAT($seat) } zieht mit dem Feldherrn aus dem Feldlager nach { PROVINCE($province) }.
       *[other] { SEAT($seat) } zieht mit dem Feldherrn von { PROVINCE($origin) } nach { PROVINCE($province) }.
    }
event-legionnaire_deployed = Legionär entsandt
    .text = { $rivals ->
        [0] { SEAT($seat) } entsendet einen Legionär nach { PROVINCE($province) }.
        [one] { SEAT($seat) } entsendet einen Legionär nach { PROVINCE($province) }; die Provinz ist { $worth } wert, abzüglich { $less } für einen fremden Legionär, und bringt also { points }.
       *[other] { SEAT($seat) } entsendet einen Legionär nach { PROVINCE($province) }; die Provinz ist { $worth } wert, abzüglich { $less } für { $rivals } fremde Legionäre, und bringt also { points }.
    }
event-disc_advanced = im Senat vorgerückt
    .text = { SEAT($seat) } rückt im Senat auf { SENATE_SPACE($space) } vor.
event-worker_placed = Arbeiter eingesetzt
    .text = { $tile ->
        [none] { SEAT($seat) } schickt einen Arbeiter auf das Baufeld in { site }, wo kein Plättchen mehr liegt.
       *[other] { SEAT($seat) } schickt einen Arbeiter auf das Baufeld in { site } und nimmt { CONSTRUCTION_TILE($tile, form: "definite") }.
    }
event-sites_laid = Baufelder belegt
    .text = Die Gebäudeplättchen werden ausgelegt.
event-forum_filled = Forum aufgefüllt
    .text = Das Forum erhält { FORUM_TILE($tiles, form: "accusative") }.
event-province_supplied = Provinz aufgefüllt
    .text = Die Provinz { PROVINCE($province) } erhält { FORUM_TILE($tile, form: "accusative") }.

## Zeit, Bedarf und Wahl

event-time_advanced = Zeitstein vorgerückt
    .text = Der Zeitstein rückt { $steps ->
        [one] einen Schritt
       *[other] { $steps } Schritte
    } vor, auf { $time }.
event-round_ended = Rundenende
    .text = Runde { $round } des { $quarter }. Quartals ist zu Ende.
event-demand_revealed = neuer Bedarf
    .text = Das Volk verlangt { DEMAND($demand) }.
event-demands_settled = Bedarf abgerechnet
    .text = { COUNT($met_by_kept_tiles) ->
        [0] { COUNT($spent) ->
            [0] { SEAT($seat) } hat nichts für das Volk
           *[other] { SEAT($seat) } gibt für das Volk { FORUM_TILE($spent, form: "accusative") } ab
        }
       *[other] { COUNT($spent) ->
            [0] { demands-kept }
           *[other] { demands-kept } und gibt außerdem { FORUM_TILE($spent, form: "accusative") } ab
        }
    }; { COUNT($unmet) ->
        [0] der ganze Bedarf ist gedeckt
       *[other] es fehlt noch an { DEMAND($unmet, form: "dative") }
    }.
demands-kept = { SEAT($seat) } deckt mit { COUNT($met_by_kept_tiles) ->
    [one] einem Trajanplättchen
   *[other] { COUNT($met_by_kept_tiles) } Trajanplättchen
} den Bedarf an { DEMAND($met_by_kept_tiles, form: "dative") }
tally = { SEAT($seat) } hat { $votes ->
    [one] eine Stimme
   *[other] { $votes } Stimmen
}
event-election_held = Wahl
    .text = { SEAT($consul) } wird Konsul, { SEAT($runner_up) } wird Prokonsul: { EACH($tallies, message: "tally") }{ $tied ->
        [true] ; bei Gleichstand gewinnt die Scheibe, die weiter vorn liegt, und auf demselben Feld die obere
       *[false] { "" }
    }.
event-bonus_tile_taken = Senatstafel erhalten
    .text = { SEAT($seat) } erhält die Senatstafel { BONUS_TILE($tile, wrap: "quoted") } mit der { BONUS_SIDE($side, form: "weak") } Seite nach oben.
event-votes_spent = Stimmenplättchen abgegeben
    .text = { SEAT($seat) } gibt nach der Wahl { FORUM_TILE($tiles, form: "accusative") } ab.
event-discs_returned = Scheiben zurückgesetzt
    .text = Die Scheiben im Senat kommen zurück auf das Startfeld, von oben nach unten: { SEAT($seats) }.
event-quarter_started = Quartalsbeginn
    .text = { COUNT($cleared) ->
        [0] Das { $quarter }. Quartal beginnt.
        [one] Das { $quarter }. Quartal beginnt, und das letzte Plättchen wird vom Forum geräumt.
       *[other] Das { $quarter }. Quartal beginnt, und { COUNT($cleared) } Plättchen werden vom Forum geräumt.
    }
event-bonus_tiles_offered = neue Senatstafeln
    .text = Im Senat liegen die Senatstafeln { BONUS_TILE($tiles, wrap: "quoted") } aus.

## Die Gründe einer Schlusswertung

event-track_counted = Siegpunktleiste gezählt
    .text = { SEAT($seat) } hat { points } auf der Siegpunktleiste.
event-set_counted = Serie gewertet
    .text = { $wildcards ->
        [0] { SEAT($seat) } erhält { points } für eine Serie aus { set-tiles }.
        [one] { SEAT($seat) } erhält { points } für eine Serie aus { set-tiles } und einem Joker.
       *[other] { SEAT($seat) } erhält { points } für eine Serie aus { set-tiles } und { $wildcards } Jokern.
    }
set-tiles = { $tiles ->
    [one] einem Gebäudeplättchen { CONSTRUCTION_TYPE($construction, wrap: "quoted") }
   *[other] { $tiles } Gebäudeplättchen { CONSTRUCTION_TYPE($construction, wrap: "quoted") }
}
event-bonus_tile_counted = Senatstafel gewertet
    .text = { SEAT($seat) } hat { $wildcards ->
        [0] { bonus-counted }
       *[other] { $count ->
            [0] { wildcards }
           *[other] { bonus-counted } und { wildcards }
        }
    } und erhält daher { points } für die { BONUS_SIDE($side, form: "feminine") } Senatstafel { BONUS_TILE($tile, wrap: "quoted") }.
bonus-counted = { $counts ->
    [displayed_cards] { $count ->
        [0] keine passende Karte
        [one] eine passende Karte
       *[other] { $count } passende Karten
    } in der Auslage
    [holding_forum_tile] { $count ->
        [0] kein passendes Forumsplättchen
       *[other] ein passendes Forumsplättchen
    }
    [workers_on_sites] { $count ->
        [0] keinen Arbeiter auf einem Baufeld
        [one] einen Arbeiter auf einem Baufeld
       *[other] { $count } Arbeiter auf Baufeldern
    }
    [legionnaires_in_provinces] { $count ->
        [0] keinen Legionär in einer Provinz
        [one] einen Legionär in einer Provinz
       *[other] { $count } Legionäre in Provinzen
    }
   *[yellow_bonus_tiles] { $count ->
        [0] keine gelbe Senatstafel
        [one] eine gelbe Senatstafel
       *[other] { $count } gelbe Senatstafeln
    }
}
event-tie_broken = Gleichstand entschieden
    .text = { SEAT($seats) } haben je { points }; es gilt diese Reihenfolge aus der letzten Wahl.

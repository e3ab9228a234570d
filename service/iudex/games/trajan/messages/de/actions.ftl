### Was Spieler gefragt werden und wie sie antworten. Von einem Sprachmodell geschrieben.

## Entscheidungen. .task ergänzt „Du sollst“.

decision-fill_tray = Mulde füllen
    .task = zwei Aktionssteine in die nächste leere Mulde legen
    .prompt = Lege zwei Aktionssteine in deine { TRAY($tray, form: "tray") }.
decision-starting_card = Startkarte
    .task = eine Startkarte nehmen
    .prompt = { $count ->
        [1] Nimm deine letzte Startkarte, vom Nachziehstapel oder von einem Ablagestapel.
       *[other] Nimm eine Startkarte vom Nachziehstapel oder von einem Ablagestapel; dir fehlen noch { $count }.
    }
decision-starting_tile = Startplättchen
    .task = ein Trajanplättchen für den Start nehmen
    .prompt = Nimm ein Trajanplättchen, das neben deine { TRAY($tray, form: "tray") } kommt.
decision-sow = Mulde leeren
    .task = die Aktionssteine einer Mulde verteilen
    .prompt = Wähle eine Mulde und verteile ihre Aktionssteine.
decision-drop = Aktionsstein ablegen
    .task = einen Aktionsstein in die nächste Mulde legen
    .prompt = Lege einen Aktionsstein in deine { TRAY($tray, form: "tray") }.
decision-plus_two = +2-Marker
    .task = einen +2-Marker auf eine Aktion legen
    .prompt = Lege deinen +2-Marker auf eine Aktion.
decision-seaport = Handelsaktion
    .task = eine Handelsaktion ausführen
    .prompt = { take-action }
decision-forum = Forumsaktion
    .task = eine Forumsaktion ausführen
    .prompt = { take-action }
decision-military = Militäraktion
    .task = eine Militäraktion ausführen
    .prompt = { take-action }
decision-senate = Senatsaktion
    .task = eine Senatsaktion ausführen
    .prompt = { take-action }
decision-trajan = Trajanaktion
    .task = eine Trajanaktion ausführen
    .prompt = { take-action }
decision-construction = Bauaktion
    .task = eine Bauaktion ausführen
    .prompt = { take-action }
decision-discard = Karte abwerfen
    .task = eine Warenkarte abwerfen
    .prompt = Wirf eine Handkarte ab, auf den linken oder den rechten Ablagestapel.
decision-extra_action = zusätzliche Aktion
    .task = über eine zusätzliche Aktion entscheiden
    .prompt = Gib ein Plättchen ab, um deine { TRAY($tray, form: "action") } { $times ->
        [1] einmal
       *[other] zweimal
    } zu wiederholen, oder verzichte{ COUNT($offers) ->
        [0] { "" }
       *[other] ; dann kannst du noch deine { TRAY($offers, form: "action") } wiederholen
    }.
decision-bonus_tile = Wahl der Senatstafel
    .task = als Konsul eine Senatstafel nehmen
    .prompt = Du bist Konsul: Nimm eine Senatstafel, der Prokonsul bekommt die andere.

take-action = { $repeats ->
    [0] Führe eine { TRAY($tray, form: "action") } aus.
    [one] Führe eine { TRAY($tray, form: "action") } aus; danach folgt noch eine { TRAY($repeated, form: "action") }.
   *[other] Führe eine { TRAY($tray, form: "action") } aus; danach folgt noch { $repeats }-mal eine { TRAY($repeated, form: "action") }.
}

## Aktionen

action-fill_tray = Mulde füllen
    .text = { COLOUR($colours) } in die nächste leere Mulde legen.
action-sow = Mulde leeren
    .text = { COUNT($order) ->
        [0] Die { TRAY($tray, form: "tray") } leeren.
       *[other] Die { TRAY($tray, form: "tray") } leeren, in der Reihenfolge { COLOUR($order, join: "order") }.
    }
action-drop = Aktionsstein ablegen
    .text = { COLOUR($colour) } ablegen.
action-place_plus_two = +2-Marker legen
    .text = Den +2-Marker auf die { TRAY($tray, form: "action") } legen.
action-draw_cards = Karten ziehen
    .text = Zwei Warenkarten ziehen und dann eine abwerfen.
action-discard = Karte abwerfen
    .text = { GOOD($good) } auf den { PILE($pile, form: "oblique") } abwerfen.
action-take_card = Karte nehmen
    .text = Die oberste Karte vom { PILE($pile, form: "oblique") } nehmen.
action-lay_cards = Karten auslegen
    .text = { GOOD($goods) } in die Auslage legen.
    .meaning = Lege eine oder zwei Handkarten in deine Auslage und ziehe ebenso viele nach.
action-ship = Schiff beladen
    .text = { load } auf das { SHIP($ship) } laden.
action-take_forum_tile = Forumsplättchen nehmen
    .text = { FORUM_TILE($tile, form: "accusative") } vom Forum nehmen.
action-recruit_legionnaire = Legionär anwerben
    .text = Einen Legionär anwerben.
action-move_leader = Feldherrn bewegen
    .text = Mit dem Feldherrn nach { PROVINCE($province) } ziehen.
    .meaning = Ziehe mit deinem Feldherrn in eine Nachbarprovinz und nimm das Plättchen, falls dort eines liegt.
action-deploy_legionnaire = Legionär entsenden
    .text = Einen Legionär in die Provinz des Feldherrn entsenden.
    .meaning = Du erhältst die Siegpunkte der Provinz deines Feldherrn, abzüglich 3 für jeden fremden Legionär dort.
action-advance_senate = im Senat vorrücken
    .text = Im Senat vorrücken.
    .meaning = Rücke mit deiner Scheibe genau ein Feld vor.
action-take_trajan_tile = Trajanplättchen nehmen
    .text = Das oberste Trajanplättchen vom Stapel { STACK($stack, wrap: "quoted") } nehmen.
action-recruit_worker = Arbeiter anwerben
    .text = Einen Arbeiter anwerben.
action-build = bauen
    .text = In { site } bauen.
action-use_extra = Aktionsplättchen einsetzen
    .text = { FORUM_TILE($tile, form: "accusative") } abgeben und die Aktion wiederholen.
action-take_bonus_tile = Senatstafel nehmen
    .text = Die Senatstafel { BONUS_TILE($tile, wrap: "quoted") } nehmen.
action-skip = verzichten
    .text = Verzichten.

# Beide stehen im Akkusativ.
wildcards = { $wildcards ->
    [one] einen Joker
   *[other] { $wildcards } Joker
}
load = { $wildcards ->
    [0] { GOOD($goods) }
   *[other] { COUNT($goods) ->
        [0] { wildcards }
       *[other] { GOOD($goods, join: "comma") } und { wildcards }
    }
}

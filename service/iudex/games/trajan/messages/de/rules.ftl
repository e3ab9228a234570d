### Die Regeln und warum eine Aktion sie bricht. Von einem Sprachmodell geschrieben.

rule-setup-markers_placed = Eine Mulde wird mit Aktionssteinen gefüllt, die noch in keiner Mulde liegen.
    .refusal = Für { COLOUR($colours) } reichen deine Aktionssteine nicht mehr; übrig hast du { COLOUR($unplaced) }.
rule-setup-same_stack = Die drei Startplättchen eines Spielers kommen von verschiedenen Stapeln.
    .refusal = Vom Stapel { STACK($stack, wrap: "quoted") } hast du schon ein Plättchen; wähle { STACK($stacks, wrap: "quoted", join: "or") }.
rule-sow-empty_tray = Geleert wird eine Mulde, in der Aktionssteine liegen.
    .refusal = Deine { TRAY($tray, form: "tray") } ist leer; wähle die { TRAY($trays, form: "tray", join: "or") }.
rule-sow-wrong_order = Die Reihenfolge nennt jeden aufgenommenen Aktionsstein einmal.
    .refusal = Deine { TRAY($tray, form: "tray") } enthält { COLOUR($markers) }; die Reihenfolge muss genau das nennen.
rule-drop-not_lifted = Abgelegt wird nur ein Aktionsstein, der aufgenommen wurde.
    .refusal = { COLOUR($colour) } hast du nicht in der Hand; lege { COLOUR($colours, join: "or") } ab.
rule-plus_two-already_placed = Eine Aktion hat höchstens einen +2-Marker.
    .refusal = Deine { TRAY($tray, form: "action") } hat schon einen +2-Marker; wähle die { TRAY($trays, form: "action", join: "or") }.
rule-seaport-empty_pile = Karten kommen von einem Stapel, der nicht leer ist.
    .refusal = { COUNT($piles) ->
        [0] { PILE($pile, form: "nominative") } ist leer, und es gibt keine Karte mehr zu nehmen.
       *[other] { PILE($pile, form: "nominative") } ist leer; du kannst eine Karte vom { PILE($piles, form: "oblique", join: "or") } nehmen.
    }
rule-seaport-deck_not_taken = Nach dem Aufbau gibt es einzelne Karten nur von den Ablagestapeln.
    .refusal = Nach dem Aufbau nimmst du eine einzelne Karte vom linken oder rechten Ablagestapel; vom Nachziehstapel ziehst du zwei und wirfst eine ab.
rule-seaport-not_in_hand = Gespielt werden nur Karten von der Hand.
    .refusal = { COUNT($hand) ->
        [0] Du kannst { GOOD($goods) } nicht spielen; deine Hand ist leer.
       *[other] Du kannst { GOOD($goods) } nicht spielen; auf der Hand hast du { GOOD($hand) }.
    }
rule-ship-no_wildcards = Jeder Joker einer Ladung ist ein Warenjoker, den der Spieler besitzt.
    .refusal = Die Ladung enthält { wildcards }, aber du hast { $held ->
        [0] keinen Warenjoker
        [one] nur einen
       *[other] nur { $held }
    }.
rule-ship-wrong_size = Das Schiff für Paare fasst 2, 4 oder 6 Karten und Joker, die anderen fassen 1 bis 4.
    .refusal = { $loadable ->
        [true] Das { SHIP($ship) } fasst insgesamt { LIST($sizes, join: "or") } Karten und Joker, nicht { $size }.
       *[false] Das { SHIP($ship) } fasst insgesamt { LIST($sizes, join: "or") } Karten und Joker, und was du hast, ergibt keine passende Ladung.
    }
rule-ship-not_identical = Das Schiff für gleiche Waren fasst Karten derselben Ware.
    .refusal = Dieses Schiff fasst nur Karten derselben Ware, nicht { GOOD($goods) }.
rule-ship-not_pairs = Das Schiff für Paare fasst Paare, jedes von einer anderen Ware.
    .refusal = { $pairs ->
        [one] Diese Ladung muss ein Paar sein; das geht nicht, wenn du { GOOD($goods) } lädst.
       *[other] Diese Ladung muss aus { $pairs } Paaren verschiedener Waren bestehen; das geht nicht, wenn du { GOOD($goods) } lädst.
    }
rule-ship-not_different = Das Schiff für verschiedene Waren fasst keine Ware doppelt.
    .refusal = Dieses Schiff fasst von jeder Ware nur eine Karte, nicht { GOOD($goods) }.
rule-forum-not_in_forum = Bei der Forumsaktion wird ein Plättchen genommen, das auf dem Forum liegt.
    .refusal = { COUNT($tiles) ->
        [0] Du möchtest { FORUM_TILE($tile, form: "accusative") }, aber das Forum ist leer; du kannst nur verzichten.
       *[other] { FORUM_TILE($tile, form: "accusative") } gibt es auf dem Forum nicht; nimm { FORUM_TILE($tiles, form: "accusative", join: "or") }.
    }
rule-recruit-empty_supply = Zum Anwerben muss eine Figur im Vorrat sein.
    .refusal = Dein Vorrat ist leer, weil alle deine { $tokens } Figuren im Spiel sind; setze eine aus einem Lager ein oder verzichte.
rule-military-not_adjacent = Der Feldherr zieht über genau eine Grenze.
    .refusal = Dein Feldherr zieht über genau eine Grenze, also nach { PROVINCE($borders, join: "or") }, aber nicht nach { PROVINCE($province) }.
rule-military-no_legionnaire = Zum Entsenden muss ein Legionär im Feldlager stehen.
    .refusal = Du hast keinen Legionär im Feldlager; wirb zuerst einen an.
rule-military-leader_in_camp = Zum Entsenden muss der Feldherr in einer Provinz stehen.
    .refusal = Dein Feldherr steht noch im Feldlager; ziehe mit ihm zuerst nach { PROVINCE($borders, join: "or") }.
rule-military-already_deployed = Ein Spieler hat in einer Provinz höchstens einen Legionär.
    .refusal = Du hast schon einen Legionär in { PROVINCE($province) }; ziehe mit deinem Feldherrn in eine Provinz, in der du keinen hast.
rule-senate-last_space = Eine Scheibe rückt höchstens bis auf das letzte Feld vor.
    .refusal = Deine Scheibe liegt bis zur Wahl auf dem letzten Feld des Senats; du kannst nur verzichten.
rule-trajan-empty_stack = Ein Trajanplättchen kommt von einem Stapel, der nicht leer ist.
    .refusal = { COUNT($stacks) ->
        [0] Der Stapel { STACK($stack, wrap: "quoted") } ist leer, wie alle anderen; du kannst nur verzichten.
       *[other] Der Stapel { STACK($stack, wrap: "quoted") } ist leer; wähle { STACK($stacks, wrap: "quoted", join: "or") }.
    }
rule-trajan-no_free_slot = Solange sein Trajanbogen in der Mitte steht, nimmt ein Spieler kein Trajanplättchen.
    .refusal = Neben jeder deiner sechs Mulden liegt ein Plättchen; bis du eines erfüllst, kannst du nur verzichten.
rule-construction-no_worker = Zum Bauen muss ein Arbeiter im Arbeiterlager stehen.
    .refusal = Du hast keinen Arbeiter im Arbeiterlager; wirb zuerst einen an.
rule-construction-already_built = Ein Spieler hat auf einem Baufeld höchstens einen Arbeiter.
    .refusal = In { site } hast du schon einen Arbeiter; bauen kannst du in { EACH($sites, message: "open-site", join: "or") }.
rule-construction-not_adjacent = Jeder Arbeiter außer dem ersten kommt auf ein Baufeld, das waagerecht oder senkrecht an ein eigenes grenzt.
    .refusal = Das Baufeld in { site } grenzt weder waagerecht noch senkrecht an eines deiner Baufelder; bauen kannst du in { EACH($sites, message: "open-site", join: "or") }.
open-site = { ROW($row) } { COLUMN($column) }
rule-extra-wrong_tile = Wer eine Aktion wiederholen will, gibt das passende Aktionsplättchen oder einen Aktionsjoker ab.
    .refusal = Um deine { TRAY($tray, form: "action") } zu wiederholen, kannst du gerade nur { FORUM_TILE($tiles, form: "accusative", join: "or") } abgeben, nicht { FORUM_TILE($tile, form: "accusative") }; du darfst auch verzichten.
rule-election-not_offered = Der Konsul nimmt eine der beiden Senatstafeln, die ausliegen.
    .refusal = Die Senatstafel { BONUS_TILE($tile, wrap: "quoted") } liegt nicht aus; nimm { BONUS_TILE($tiles, wrap: "quoted", join: "or") }.

## Regeln für den Spielstand

rule-state-cards = Das Spiel hat von jeder Ware fünf Karten.
rule-state-markers = Jeder Spieler hat von jeder Farbe zwei Aktionssteine.
rule-state-tokens = Jeder Spieler hat 15 Figuren, davon höchstens eine je Provinz und Baufeld.
rule-state-forum_tiles = Jedes Forumsplättchen liegt an genau einem Ort, an den es gelangen kann.
rule-state-trajan_tiles = Jedes Trajanplättchen liegt an genau einem Ort, an den es gelangen kann.
rule-state-demand_tiles = Das Spiel hat von jeder Art fünf Bedarfsplättchen.
rule-state-bonus_tiles = Jede Senatstafel liegt an genau einem Ort.
rule-state-construction_tiles = Jedes Gebäudeplättchen liegt an genau einem Ort.
rule-state-seats = Jeder Spieler, den ein Spielstand nennt, sitzt am Tisch.
rule-state-senate = Jeder Spieler hat eine Scheibe im Senat; die vorderste wird zuerst genannt.
rule-state-arch = Neben einer Mulde liegt höchstens ein Plättchen; der Trajanbogen steht an einem freien Platz, wenn es einen gibt.
rule-state-plus_two = Jeder +2-Marker liegt auf einer anderen Aktion und stammt von einem erfüllten Trajanplättchen.
rule-state-sites = Auf einem Baufeld liegt genau dann ein Plättchen, wenn dort kein Arbeiter steht.
rule-state-provinces = In einer Provinz mit einem Feldherrn oder einem Legionär liegt kein Plättchen.
rule-state-discards = Ein Ablagestapel ist nur leer, wenn der Nachziehstapel es auch ist.
rule-state-clock = Die Zeit, der Bedarf und die Höhe der Stapel passen zum Quartal.
rule-state-points = Die Siegpunkte jeder Kategorie bleiben im Rahmen dessen, was der Tisch hergeben konnte.
rule-state-pending = Die anstehenden Entscheidungen können in einem Zug entstehen und lassen sich beantworten.
rule-state-setup = Während des Aufbaus liegt auf dem Tisch nur, was bisher gewählt wurde.

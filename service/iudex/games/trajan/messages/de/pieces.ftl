### Wie die Dinge heißen und was sie bewirken. Von einem Sprachmodell geschrieben.

## Das Tableau

tray-seaport = Handel
    .tray = Handelsmulde
    .action = Handelsaktion
    .meaning = Ziehe zwei Warenkarten und wirf eine ab, nimm eine offene Karte, lege eine oder zwei Karten in deine Auslage und ziehe ebenso viele nach, oder belade ein Schiff.
tray-forum = Forum
    .tray = Forumsmulde
    .action = Forumsaktion
    .meaning = Nimm ein Plättchen vom Forum.
tray-military = Militär
    .tray = Militärmulde
    .action = Militäraktion
    .meaning = Wirb einen Legionär an, ziehe mit deinem Feldherrn über eine Grenze oder entsende einen Legionär in die Provinz deines Feldherrn.
tray-senate = Senat
    .tray = Senatsmulde
    .action = Senatsaktion
    .meaning = Rücke im Senat ein Feld vor und erhalte so viele Siegpunkte, wie es zeigt. Ebenso viele Stimmen bringt es bei der Wahl.
tray-trajan = Trajan
    .tray = Trajanmulde
    .action = Trajanaktion
    .meaning = Lege das oberste Plättchen eines Stapels dorthin, wo dein Trajanbogen steht. Der Bogen rückt zum nächsten freien Platz.
tray-construction = Bau
    .tray = Baumulde
    .action = Bauaktion
    .meaning = Wirb einen Arbeiter an, oder schicke einen auf ein Baufeld neben einem deiner eigenen und nimm das Plättchen dort. Dein erster Arbeiter darf überallhin.

colour-yellow = Gelb
colour-orange = Orange
colour-green = Grün
colour-white = Weiß
colour-pink = Rosa
colour-blue = Blau

## Trajanplättchen

trajan_tile = { TRAJAN_EFFECT($effect) } ({ COLOUR($colours, join: "order") })
    .definite = das Trajanplättchen { TRAJAN_EFFECT($effect, wrap: "quoted") } ({ COLOUR($colours, join: "order") })
    .meaning = Du erfüllst es, wenn dein letzter Aktionsstein in die Mulde daneben fällt und diese dann { COLOUR($colours) } enthält. { TRAJAN_EFFECT($effect, form: "meaning") }

trajan_effect-points = { points }
    .meaning = Es bringt { points }.
trajan_effect-cards = 2 Warenkarten
    .meaning = Es bringt { points }, und du ziehst zwei Warenkarten.
trajan_effect-plus_two = +2-Marker
    .meaning = Es bringt { points }, und du markierst eine Aktion: Mit einem Aktionsplättchen darfst du sie von da an zweimal wiederholen.
trajan_effect-workers_1 = 1 Arbeiter
    .meaning = Es bringt { points }, und du wirbst einen Arbeiter an.
trajan_effect-workers_2 = 2 Arbeiter
    .meaning = Es bringt { points }, und du wirbst zwei Arbeiter an.
trajan_effect-legionnaires_1 = 1 Legionär
    .meaning = Es bringt { points }, und du wirbst einen Legionär an.
trajan_effect-legionnaires_2 = 2 Legionäre
    .meaning = Es bringt { points }, und du wirbst zwei Legionäre an.
trajan_effect-bread = Brot
    .meaning = Es bringt { points }, und du behältst es: Es deckt in jedem Quartal einmal den Bedarf an Brot.
trajan_effect-games = Spiele
    .meaning = Es bringt { points }, und du behältst es: Es deckt in jedem Quartal einmal den Bedarf an Spielen.
trajan_effect-religion = Religion
    .meaning = Es bringt { points }, und du behältst es: Es deckt in jedem Quartal einmal den Bedarf an Religion.

stack-points = Siegpunkte
    .meaning = Diese Plättchen bringen die meisten Siegpunkte und sonst nichts.
stack-cards = Warenkarten
    .meaning = Mit diesen Plättchen ziehst du zwei Warenkarten.
stack-plus_two = +2
    .meaning = Mit diesen Plättchen markierst du eine Aktion, die du dann mit einem Aktionsplättchen zweimal wiederholen darfst.
stack-workers = Arbeiter
    .meaning = Mit diesen Plättchen wirbst du einen oder zwei Arbeiter an.
stack-legionnaires = Legionäre
    .meaning = Mit diesen Plättchen wirbst du einen oder zwei Legionäre an.
stack-demand = Bedarf
    .meaning = Jedes dieser Plättchen deckt in jedem Quartal einen Bedarf.

## Der Handel

good-columns = Säulen
good-furs = Felle
good-scrolls = Schriftrollen
good-oil = Öl
good-fruit = Obst
good-ceramics = Keramik
good-wine = Wein
good-fish = Fisch
good-jewellery = Schmuck
good-gems = Edelsteine
good-cattle = Vieh
good-wheat = Weizen

# .oblique steht nach „vom“ und „auf den“.
pile-deck = Nachziehstapel
    .nominative = der Nachziehstapel
    .oblique = Nachziehstapel
pile-left = linker Ablagestapel
    .nominative = der linke Ablagestapel
    .oblique = linken Ablagestapel
pile-right = rechter Ablagestapel
    .nominative = der rechte Ablagestapel
    .oblique = rechten Ablagestapel

ship-identical = Schiff für gleiche Waren
    .meaning = Fasst { LIST($sizes, join: "or") } Karten derselben Ware. { ship-pay }
ship-pairs = Schiff für Paare
    .meaning = Fasst { LIST($sizes, join: "or") } Karten in Paaren, jedes Paar von einer anderen Ware. { ship-pay }
ship-different = Schiff für verschiedene Waren
    .meaning = Fasst { LIST($sizes, join: "or") } Karten, jede von einer anderen Ware. { ship-pay }
ship-pay = Die erste Ladung eines Quartals bringt je nach Größe { LIST($front, join: "or") } Siegpunkte, jede spätere { LIST($back, join: "or") }.
ship_side-front = Vorderseite
ship_side-back = Rückseite

## Das Forum. .accusative ist ein solches Plättchen, .several sind mehrere.

# .dative und .several stehen nach „an“.
demand-bread = Brot
    .dative = Brot
    .several = Brot ({ $count }-mal)
demand-games = Spiele
    .dative = Spielen
    .several = Spielen ({ $count }-mal)
demand-religion = Religion
    .dative = Religion
    .several = Religion ({ $count }-mal)

forum_tile-bread = Brot
    .accusative = ein Brotplättchen
    .several = { $count } Brotplättchen
    .meaning = Wird in der Zwischenwertung abgegeben und deckt einmal den Bedarf an Brot.
forum_tile-games = Spiele
    .accusative = ein Spieleplättchen
    .several = { $count } Spieleplättchen
    .meaning = Wird in der Zwischenwertung abgegeben und deckt einmal den Bedarf an Spielen.
forum_tile-religion = Religion
    .accusative = ein Religionsplättchen
    .several = { $count } Religionsplättchen
    .meaning = Wird in der Zwischenwertung abgegeben und deckt einmal den Bedarf an Religion.
forum_tile = { $votes } Stimmen
    .accusative = ein Plättchen mit { $votes } Stimmen
    .several = { $count } Plättchen mit je { $votes } Stimmen
    .meaning = Bringt bei der nächsten Wahl { $votes } Stimmen und wird dann abgegeben.
forum_tile-extra_seaport = Aktionsplättchen „Handel“
    .accusative = ein Aktionsplättchen „Handel“
    .several = { $count } Aktionsplättchen „Handel“
    .meaning = Gib es nach einer Handelsaktion ab, um sie zu wiederholen. Pro Zug darfst du nur ein Aktionsplättchen einsetzen.
forum_tile-extra_forum = Aktionsplättchen „Forum“
    .accusative = ein Aktionsplättchen „Forum“
    .several = { $count } Aktionsplättchen „Forum“
    .meaning = Gib es nach einer Forumsaktion ab, um sie zu wiederholen. Pro Zug darfst du nur ein Aktionsplättchen einsetzen.
forum_tile-extra_military = Aktionsplättchen „Militär“
    .accusative = ein Aktionsplättchen „Militär“
    .several = { $count } Aktionsplättchen „Militär“
    .meaning = Gib es nach einer Militäraktion ab, um sie zu wiederholen. Pro Zug darfst du nur ein Aktionsplättchen einsetzen.
forum_tile-extra_senate = Aktionsplättchen „Senat“
    .accusative = ein Aktionsplättchen „Senat“
    .several = { $count } Aktionsplättchen „Senat“
    .meaning = Gib es nach einer Senatsaktion ab, um sie zu wiederholen. Pro Zug darfst du nur ein Aktionsplättchen einsetzen.
forum_tile-extra_trajan = Aktionsplättchen „Trajan“
    .accusative = ein Aktionsplättchen „Trajan“
    .several = { $count } Aktionsplättchen „Trajan“
    .meaning = Gib es nach einer Trajanaktion ab, um sie zu wiederholen. Pro Zug darfst du nur ein Aktionsplättchen einsetzen.
forum_tile-extra_construction = Aktionsplättchen „Bau“
    .accusative = ein Aktionsplättchen „Bau“
    .several = { $count } Aktionsplättchen „Bau“
    .meaning = Gib es nach einer Bauaktion ab, um sie zu wiederholen. Pro Zug darfst du nur ein Aktionsplättchen einsetzen.
forum_tile-wild_commodity = Warenjoker
    .accusative = einen Warenjoker
    .several = { $count } Warenjoker
    .meaning = Ersetzt auf einem Schiff eine beliebige Warenkarte. Behältst du ihn, zählt er für eine Senatstafel als eine Karte.
forum_tile-wild_demand = Bedarfsjoker
    .accusative = einen Bedarfsjoker
    .several = { $count } Bedarfsjoker
    .meaning = Deckt einen beliebigen Bedarf. Behältst du ihn, erfüllt er eine Senatstafel für Brot, Spiele oder Religion.
forum_tile-wild_construction = Gebäudejoker
    .accusative = einen Gebäudejoker
    .several = { $count } Gebäudejoker
    .meaning = Zählt am Spielende für die Serien als Gebäudeplättchen einer beliebigen Art.
forum_tile-wild_extra = Aktionsjoker
    .accusative = einen Aktionsjoker
    .several = { $count } Aktionsjoker
    .meaning = Gib ihn nach einer beliebigen Aktion ab, um sie zu wiederholen. Er zählt als das eine Aktionsplättchen, das du pro Zug einsetzen darfst.

## Provinzen und Bau

token-worker = Arbeiter
token-legionnaire = Legionär

province-alpes = Alpes
province-raetia = Raetia
province-noricum = Noricum
province-narbonensis = Narbonensis
province-lugudunensis = Lugudunensis
province-belgica = Belgica
province-germania_superior = Germania Superior
province-aquitania = Aquitania
province-britannia = Britannia
province-germania_inferior = Germania Inferior

row = Reihe { $number }
column = Spalte { $number }
site = { ROW($row) }, { COLUMN($column) }

construction_tile = { CONSTRUCTION_TYPE($type) } { $points }
    .definite = das Gebäudeplättchen { CONSTRUCTION_TYPE($type, wrap: "quoted") } mit dem Wert { $points }
    .meaning = Bringt { points }. { CONSTRUCTION_TYPE($type, form: "meaning") }
construction_type-stairs = Treppe
    .meaning = { construction-reward }
construction_type-door = Tür
    .meaning = { construction-reward }
construction_type-fountain = Brunnen
    .meaning = { construction-reward }
construction_type-roof = Dach
    .meaning = { construction-reward }
construction_type-window = Fenster
    .meaning = { construction-reward }
construction-reward = Für dein erstes Plättchen dieser Art darfst du sofort eine { TRAY($tray, form: "action") } ausführen. Am Spielende bringen drei einer Art 10 Siegpunkte, vier bringen 20.

## Der Senat

senate_space = { $number ->
    [0] Startfeld
   *[other] Feld { $number }
}

bonus_tile = { GOOD($goods) }
    .meaning = { bonus-sides }
bonus_tile-bread = Brot
    .meaning = { bonus-sides }
bonus_tile-games = Spiele
    .meaning = { bonus-sides }
bonus_tile-religion = Religion
    .meaning = { bonus-sides }
bonus_tile-workers = Arbeiter
    .meaning = { bonus-sides }
bonus_tile-legionnaires = Legionäre
    .meaning = { bonus-sides }
bonus_tile-yellow_tiles = gelbe Senatstafeln
    .meaning = { bonus-sides }
bonus_side-yellow = gelb
    .feminine = gelbe
    .weak = gelben
bonus_side-grey = grau
    .feminine = graue
    .weak = grauen
yellow_bonus_tile = { BONUS_TILE($id) } (gelb)
    .meaning = Bringt am Spielende { points }{ bonus-for }.
grey_bonus_tile = { BONUS_TILE($id) } (grau)
    .meaning = Bringt am Spielende { points }{ bonus-for }.
bonus-sides = Bringt am Spielende Siegpunkte{ bonus-for }: { $yellow } auf der gelben Seite, { $grey } auf der grauen.
# Beginnt mit einem Leerzeichen oder mit dem Komma des Nebensatzes.
bonus-for = { $counts ->
    [displayed_cards] { " " }für jede Karte { GOOD($goods, wrap: "quoted", join: "or") } in deiner Auslage
    [holding_forum_tile] , wenn du noch { FORUM_TILE($tile, form: "accusative") } vom Forum oder aus einer Provinz hast
    [workers_on_sites] { " " }für jeden deiner Arbeiter auf einem Baufeld, insgesamt aufgerundet
    [legionnaires_in_provinces] { " " }für jeden deiner Legionäre in einer Provinz
   *[yellow_bonus_tiles] { " " }für jede deiner Senatstafeln, die ihre gelbe Seite zeigt
}

## Die Wertung. .reason ergänzt „erhält 3 Siegpunkte“.

score_category-trajan_tiles = Trajanplättchen
    .reason = für das erfüllte Trajanplättchen
score_category-ships = Schiffe
    .reason = für die Schiffsladung
score_category-provinces = Provinzen
    .reason = für die Provinz
score_category-senate = Senat
    .reason = für das Vorrücken im Senat
score_category-construction = Bau
    .reason = für das Gebäudeplättchen
score_category-demands = ungedeckter Bedarf
    .reason = für den ungedeckten Bedarf des Volkes
    .meaning = In jeder Zwischenwertung verlierst du 4, 9 oder 15 Siegpunkte, wenn du ein, zwei oder drei Bedarfsplättchen nicht decken kannst.
score_category-hand_cards = Handkarten
    .reason = { $points ->
        [1] für eine übrige Handkarte
       *[other] für übrige Handkarten
    }
    .meaning = Am Spielende 1 Siegpunkt für jede Karte auf deiner Hand.
score_category-camp_workers = Arbeiter im Arbeiterlager
    .reason = { $points ->
        [1] für einen Arbeiter im Arbeiterlager
       *[other] für Arbeiter im Arbeiterlager
    }
    .meaning = Am Spielende 1 Siegpunkt für jeden Arbeiter im Arbeiterlager.
score_category-camp_legionnaires = Legionäre im Feldlager
    .reason = { $points ->
        [1] für einen Legionär im Feldlager
       *[other] für Legionäre im Feldlager
    }
    .meaning = Am Spielende 1 Siegpunkt für jeden Legionär im Feldlager.
score_category-unfinished_trajan_tiles = unerfüllte Trajanplättchen
    .reason = { $points ->
        [1] für ein Trajanplättchen, das noch auf dem Tableau liegt
       *[other] für Trajanplättchen, die noch auf dem Tableau liegen
    }
    .meaning = Am Spielende 1 Siegpunkt für jedes Trajanplättchen neben einer Mulde.
score_category-construction_sets = Gebäudeserien
    .reason = für Serien gleicher Gebäudeplättchen
    .meaning = Am Spielende 10 Siegpunkte für drei Gebäudeplättchen einer Art und 20 für vier.
score_category-bonus_tiles = Senatstafeln
    .reason = für Senatstafeln
score_category-track = Siegpunktleiste
    .reason = auf der Siegpunktleiste
    .meaning = Die Siegpunkte auf dem Spielplan nach dem letzten Quartal, vor der Schlusswertung.

tie_break-election = letzte Wahl
    .meaning = Die Siegpunkte sind gleich, also gewinnt, wer bei der letzten Wahl weiter vorn lag.

## Optionen

option-lap_length = Länge einer Runde
    .meaning = So viele Schritte des Zeitsteins ergeben eine Runde. Mit weniger wird die Partie kürzer.
option-quick_setup = schneller Aufbau
    .meaning = Die Aktionssteine, die Startkarten und die ersten Trajanplättchen werden für alle zufällig verteilt.

### Wie die Dinge heißen und was sie bewirken. Von einem Sprachmodell geschrieben.

## Clankarten. .none steht im Akkusativ, nach „hat“.

card-queen = Königin
    .nominative = die Königin
    .accusative = die Königin
    .dative = der Königin
    .none = keine Königin
    .several = { $count } Königinnen
    .strength = Königin { $strength }
    .meaning = Wird sie aufgedeckt, darf sie eine gegnerische Karte verführen: In diesem Kampf hat sie deren Kampfwert, und die Karte hat keinen. Zwei Königinnen heben sich auf.
card-druid = Druide
    .nominative = der Druide
    .accusative = den Druiden
    .dative = dem Druiden
    .none = keinen Druiden
    .several = { $count } Druiden
    .strength = Druide { $strength }
    .meaning = Gewinnt sein Clan den Kampf, in dem er aufgedeckt wird, nimmt der Clan ein beliebiges Kastell, das noch steht.
card-sword = Schwertkämpfer
    .nominative = der Schwertkämpfer
    .accusative = den Schwertkämpfer
    .dative = dem Schwertkämpfer
    .none = keinen Schwertkämpfer
    .several = { $count } Schwertkämpfer
    .strength = Schwertkämpfer { $strength }
    .meaning = Nach dem Kampf, in dem er aufgedeckt wird, darf sein Clan die verdeckten Karten neu ordnen.
card-axe = Axtkämpfer
    .nominative = der Axtkämpfer
    .accusative = den Axtkämpfer
    .dative = dem Axtkämpfer
    .none = keinen Axtkämpfer
    .several = { $count } Axtkämpfer
    .strength = Axtkämpfer { $strength }
    .meaning = Gewinnt sein Clan den Kampf, in dem er aufgedeckt wird, darf der Axtkämpfer offen liegen bleiben.
card-archer = Bogenschütze
    .nominative = der Bogenschütze
    .accusative = den Bogenschützen
    .dative = dem Bogenschützen
    .none = keinen Bogenschützen
    .several = { $count } Bogenschützen
    .strength = Bogenschütze { $strength }
    .meaning = Entscheidet einen Gleichstand für seinen Clan, wenn kein anderer der beteiligten Clans auch einen Bogenschützen hat.
card-collector = Sammler
    .nominative = der Sammler
    .accusative = den Sammler
    .dative = dem Sammler
    .none = keinen Sammler
    .several = { $count } Sammler
    .strength = Sammler { $strength }
    .meaning = In dem Kampf, in dem er aufgedeckt wird, hat sein Clan den Kampfwert 0. Später zählt er { $strength }.
card-rider = Reiter
    .nominative = der Reiter
    .accusative = den Reiter
    .dative = dem Reiter
    .none = keinen Reiter
    .several = { $count } Reiter
    .strength = Reiter { $strength }
    .meaning = Gewinnt sein Clan den Kampf nicht, in dem er aufgedeckt wird, wirft der Clan eine andere offene Karte ab oder, wenn es keine gibt, den Reiter.
card-chariot = Streitwagen
    .nominative = der Streitwagen
    .accusative = den Streitwagen
    .dative = dem Streitwagen
    .none = keinen Streitwagen
    .several = { $count } Streitwagen
    .strength = Streitwagen { $strength }
    .meaning = Zwei oder mehr Streitwagen stoßen zusammen, auch die desselben Clans, und werden alle abgeworfen.

## Eine Karte, die aus einem früheren Kampf offen liegt

older_card-queen = ältere Königin
    .meaning = Zählt { $strength } und verführt nicht mehr. Wenn alle offenen Karten zählen, hebt sie eine gegnerische Königin auf.
older_card-druid = älterer Druide
    .meaning = Zählt { $strength }. Seine Fähigkeit ist verbraucht.
older_card-sword = älterer Schwertkämpfer
    .meaning = Zählt { $strength }. Seine Fähigkeit ist verbraucht.
older_card-axe = älterer Axtkämpfer
    .meaning = Zählt { $strength }. Seine Fähigkeit ist verbraucht.
older_card-archer = älterer Bogenschütze
    .meaning = Zählt { $strength }. Einen Gleichstand entscheidet er nur noch, wenn alle offenen Karten zählen.
older_card-collector = älterer Sammler
    .meaning = Zählt { $strength }. Seine Fähigkeit ist verbraucht, der Kampfwert seines Clans ist also nicht 0.
older_card-rider = älterer Reiter
    .meaning = Zählt { $strength } und kostet keine Karte mehr.
older_card-chariot = älterer Streitwagen
    .meaning = Zählt { $strength }. Er stößt nur noch mit anderen zusammen, wenn alle offenen Karten zählen.

## Orte, Gründe und Wertung

position = Kampf { $number }

cause-collision = Zusammenstoß
cause-capture = Eroberung
cause-rider = Reiter ohne Eroberung
cause-round_end = Rundenende
cause-seduced = verführt
cause-axe = Fähigkeit des Axtkämpfers

idle_cause-spent = verbraucht
    .meaning = Diese Fähigkeit wirkt nur in dem Kampf, in dem die Karte aufgedeckt wird. Der Kampfwert der Karte zählt weiter.
idle_cause-not_counted = wirkungslos
    .meaning = In dieser Partie können nur gerade aufgedeckte Karten zusammenstoßen oder einen Gleichstand entscheiden. Der Kampfwert der Karte zählt weiter.
idle_cause-other_queen = aufgehoben
    .meaning = In diesem Kampf gibt es noch eine Königin, also verführt keine.
idle_cause-nothing_to_seduce = kein Ziel
    .meaning = Kein Gegner hat eine Karte, die sie verführen könnte.
idle_cause-seduced = verführt
    .meaning = Eine verführte Karte bleibt ohnehin offen liegen, also gibt es nichts zu entscheiden.
idle_cause-too_late = zu spät
    .meaning = In dieser Runde bleiben zu wenige Kämpfe, als dass diese Fähigkeit noch wirken könnte.

score_category-forts = Kastelle
    .reason = für das Kastell
score_category-legion_forts = Legionskastelle
    .reason = durch das Legionskastell
    .meaning = Die Kastelle mit einem Wert unter 0. Sie kosten Siegpunkte, aber mit dem dritten gewinnt ein Clan sofort.

tie_break-most_forts = die meisten Kastelle
    .meaning = Die Siegpunkte sind gleich, also gewinnt der Clan mit mehr Kastellen.
tie_break-best_fort = bestes Kastell
    .meaning = Die Siegpunkte und die Zahl der Kastelle sind gleich, also entscheidet das beste Kastell, sonst das nächstbeste.

## Optionen

option-neutrals = neutrale Clans
    .meaning = Clans, die von selbst spielen. Gewinnen können sie nur im Solospiel.
option-forts = Werte der Kastelle
    .meaning = Die Werte der 18 Kastelle; die unter 0 sind Legionskastelle. Die voreingestellten Werte sind erfunden, trage also die aus deinem Spiel ein.
option-wall_order = Reihenfolge im Wall
    .meaning = Welche Kastelle an die beiden Enden des Walls rücken.
option-powers = Karten, die zählen
    .meaning = Welche Karten bei Zusammenstoß, Verführung und Gleichstand zählen.
wall_order-lowest = niedrigstes Kastell zuerst
    .meaning = Das niedrigste Kastell rückt in den ersten Kampf, das höchste in den letzten.
wall_order-lowest_positive = niedrigstes positives Kastell zuerst
    .meaning = Von den Kastellen über 0 rückt das niedrigste in den ersten Kampf, das höchste in den letzten.
powers-face_up = alle offenen Karten
    .meaning = Auch ältere Karten stoßen zusammen, können verführt werden und entscheiden einen Gleichstand. Das ist die deutsche Lesart.
powers-revealed = nur gerade aufgedeckte Karten
    .meaning = Ältere Karten bringen ihren Kampfwert ein und sonst nichts. Das ist die englische Lesart.

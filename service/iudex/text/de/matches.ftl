### Was eine Partie ihren Spielern sagt, in jedem Spiel. Von einem Sprachmodell geschrieben.

## Ereignisse

match-seat_left = { SEAT($seat) } verlässt die Partie, und ein Bot spielt weiter.
match-seat_timed_out = { SEAT($seat) } überschreitet die Bedenkzeit, und ein Bot spielt weiter.
match-seat_replaced = { SEAT($seat) } hat eine Woche nicht gezogen und wird durch einen Bot ersetzt.
match-seat_returned = { SEAT($seat) } ist zurück und löst den Bot ab.
match-seat_resigned = { SEAT($seat) } gibt auf.
match-token_replaced = { SEAT($seat) } erhält vom Betreiber ein neues Token; das alte gilt nicht mehr.

## Ablehnungen, nach ihrem Code

refusal-token_required =
    .none = Sende das Token, das du beim Beitritt erhalten hast, als "Authorization: Bearer TOKEN".
refusal-unknown_token =
    .no_seat = Dieses Token hat in dieser Partie keinen Platz; tritt ihr bei oder sieh ohne Token zu.
    .form = Ein Token hat 20 bis 128 Zeichen aus A-Z a-z 0-9 . _ ~ und -.
refusal-unknown_match =
    .none = Es gibt keine Partie mit dieser Kennung; sie ist vertippt oder abgelaufen.
    .other_game = Das ist eine Partie { $game }; frage unter den Adressen dieses Spiels.
refusal-not_your_seat =
    .other = Die Aktion ist für { SEAT($named) }, aber du bist { SEAT($own) }.
    .bot = Ein Bot hat deinen Platz; tritt wieder bei, um ihn zurückzubekommen.
    .resigned = Du hast aufgegeben, also spielt ein Bot deinen Platz zu Ende.
refusal-seat_taken =
    .all = Kein Platz ist frei. Zusehen darf jeder, und wer mitspielt, kehrt mit seinem Token zurück.
    .one = Der Platz von { SEAT($seat) } ist besetzt; wähle einen freien.
    .reserved = Das ist eine Revanche; ihre Plätze gehören den Spielern der letzten Partie.
    .resigned = Du hast aufgegeben und kannst nicht zurückkehren.
    .limit = Ein Bot behält deinen Platz, denn du hast schon { $limit }-mal einen Zug oder den Platz zurückgenommen.
refusal-match_not_started =
    .act = Das Spiel beginnt, wenn kein Platz mehr frei ist; warte auf die anderen.
    .resign = Das Spiel hat noch nicht begonnen; verlasse die Partie, wenn du nicht mehr spielen willst.
    .replace = Das Spiel hat noch nicht begonnen; starte es, wenn Bots die freien Plätze nehmen sollen.
refusal-match_not_over =
    .record = Das Protokoll zeigt alle Geheimnisse, deshalb gibt es das erst nach dem Ende.
    .rematch = Diese Partie läuft noch; eine Revanche gibt es erst nach ihrem Ende.
refusal-stale_step =
    .step = Dein Platz ist bei Schritt { $step }, nicht bei { $sent }; lade die Partie neu und entscheide noch einmal.
refusal-cannot_undo =
    .over = Das Spiel ist zu Ende.
    .final = Zurücknehmen lässt sich nur die letzte Aktion, wenn du sie gewählt hast und sie nichts aufgedeckt hat.
    .late = Die Bedenkzeit für diese Aktion ist abgelaufen.
    .limit = Du hast schon { $limit }-mal einen Zug oder den Platz zurückgenommen.
refusal-cannot_replace =
    .own = Du kannst dich nicht selbst ersetzen; verlasse die Partie, dann übernimmt ein Bot.
    .bot = { SEAT($seat) } ist von Anfang an ein Bot.
    .clock = Diese Partie hat eine Uhr; ein Bot übernimmt, wenn die Bedenkzeit abläuft.
    .not_asked = Das Spiel wartet nicht auf { SEAT($seat) }.
    .too_soon = Das Spiel wartet noch keine { $days } Tage auf { SEAT($seat) }.

### Model-translated from the English. Corrections are welcome: see docs/languages.md.

learn-tab = Lernen
learn-title = Spider lernen
learn-lead = Für die Regeln reicht eine Minute. Für vier Farben kaum ein Leben.
learn-take-lesson = Lektion starten
learn-chapters = Kapitel

learn-example-run = Eine Farbe, der Reihe nach: Alle drei ziehen zusammen.
learn-example-mixed = Herz darf auf Pik liegen, aber beide ziehen nicht zusammen.
learn-example-broken = Nach dem Geben ungeordnet: Nur die Dame kann ziehen.

learn-rules = Die Regeln
learn-rules-lead = Von 104 Karten liegen 54 in zehn Spalten, die meisten verdeckt, und 50 warten im Stapel. Bilde acht Folgen vom König bis zum Ass, jede in einer Farbe, und du hast gewonnen.
learn-rules-rank = <b>Eine Karte passt auf jede nächsthöhere.</b> Die Farbe ist dabei egal. Auf ein Ass passt nichts.
learn-rules-run = <b>Eine einfarbige Folge zieht als Ganzes.</b> Du darfst die ganze Folge nehmen oder nur ihren unteren Teil.
learn-rules-gap = <b>In eine leere Spalte passt alles.</b> Ein König kann nur dorthin ziehen.
learn-rules-turn = <b>Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt.</b> Zu Beginn gibt es 44 davon.
learn-rules-deal = <b>Beim Geben kommt auf jede Spalte eine Karte.</b> Du kannst fünfmal geben. Fülle vorher leere Spalten, außer es sind weniger als zehn Karten übrig.
learn-rules-clear = <b>König bis Ass in einer Farbe wird sofort abgeräumt.</b> Das macht die Karten darunter frei.
learn-rules-undo = <b>Zurücknehmen geht unbegrenzt.</b> Das gilt für Züge, fürs Geben und für abgeräumte Folgen. Der Host eines Raums kann es verbieten, wenn eine neue Karte zu sehen war.

learn-scoring = Punkte und Rennen
learn-scoring-lead = Du startest mit 500 Punkten. Jeder Zug kostet 1, jede abgeräumte Folge bringt 100. Ein Sieg in 110 Zügen ergibt also 1.190.
learn-scoring-undo = <b>Auch Zurücknehmen kostet einen Zug.</b> Nach Zug und Rücknahme stehst du bei 498. Geben ist gratis. Nimmst du eine abgeräumte Folge zurück, sind ihre 100 wieder weg.
learn-scoring-same-cards = <b>Im Rennen haben alle dieselben Karten.</b> An deine kommt niemand heran. Bei Siegen zählen erst die Punkte, dann die Zeit: Zuerst fertig heißt also noch nicht Platz 1.
learn-scoring-progress = <b>Vorankommen schlägt Abwarten.</b> Wer nicht fertig wird, wird nach abgeräumten Folgen gewertet, dann nach den wenigsten verdeckten Karten und erst dann nach Punkten.
learn-scoring-closing = <b>Mit dem ersten Sieg beginnt die Nachspielzeit.</b> Die anderen haben meist noch drei Minuten oder die halbe Siegerzeit, wenn das länger ist.
learn-scoring-par = <b>Par ist die beste Punktzahl des Computers.</b> Er sieht jede verdeckte Karte. Wer nah herankommt, spielt also stark.

learn-ways = Arten von Rennen
learn-ways-lead = In jedem Rennen bekommen alle dasselbe Blatt, und der Server prüft jeden Zug.
learn-ways-quick = <b>Ein Schnellrennen startet in Sekunden.</b> Du triffst auf alle, die gerade da sind, und Bots füllen die freien Plätze. Es wird gewertet.
learn-ways-sprint = <b>Ein Sprint ist ein kurzes Schnellrennen.</b> Wer zuerst drei Folgen abräumt, gewinnt. Bei zwei oder vier Farben reicht eine.
learn-ways-friends = <b>Tritt im eigenen Raum gegen Freunde an.</b> Schick ihnen den Link und starte, wenn sie da sind.
learn-ways-challenge = <b>Für eine Challenge müsst ihr nicht gleichzeitig online sein.</b> Solange sie offen ist, spielen alle je einmal und sehen daneben die früheren Spiele.
learn-ways-series = <b>Eine Serie zählt Rennen zusammen und kürt den Champion.</b> Du bekommst einen Zähler fürs Mitspielen und einen für jede Person, die du schlägst. Eine Liga ist eine Serie von Challenges.
learn-ways-daily = <b>Das Tagesspiel ist ein Blatt für alle.</b> Dein erster Versuch zählt, und frühere Tage findest du im Kalender.

learn-one-suit = Eine Farbe
learn-one-suit-lead = Jede Folge kann ziehen. Es geht also darum, Karten aufzudecken, ohne Züge zu verschenken.
learn-one-suit-turn = <b>Wähle den Zug, der eine Karte aufdeckt.</b> Gibt es mehrere, nimm die Spalte mit den wenigsten verdeckten Karten.
learn-one-suit-high = <b>Zieh hohe Karten zuerst.</b> Leg erst die 9 auf die 10 und dann die 8 auf die 9. So zieht die 8 nur einmal.
learn-one-suit-gap = <b>Leere früh eine Spalte.</b> Mit einer Lücke kannst du störende Karten wegnehmen und wieder Ordnung schaffen.

learn-two-suits = Zwei Farben
learn-two-suits-lead = Jetzt blockiert eine Karte auf der falschen Farbe alles darunter. Mische Farben nur, wenn es etwas bringt.
learn-two-suits-suit = <b>Zieh zuerst Farbe auf Farbe.</b> Das kostet keinen Spielraum und deckt vielleicht etwas Besseres auf.
learn-two-suits-mess = <b>Sammle das Chaos in wenigen Spalten.</b> Leg unpassende Karten auf ein oder zwei lange Spalten, damit sich die kurzen leeren lassen.
learn-two-suits-sort = <b>Sortiere, solange du eine Lücke hast.</b> Parke dort einen Teil einer gemischten Folge, leg den Rest auf seine Farbe und mach die Lücke wieder frei.

learn-four-suits = Vier Farben
learn-four-suits-lead = Nur jede vierte passende Karte hat die richtige Farbe. Du musst Farben mischen, und nur mit Lücken trennst du sie wieder.
learn-four-suits-gap = <b>Eine Lücke ist mehr wert als eine aufgedeckte Karte.</b> Bevor du sie endgültig füllst, mach alle Züge, die sie brauchen und wieder freigeben.
learn-four-suits-high = <b>Wenn du mischen musst, fang oben an.</b> An eine Dame auf dem falschen König passt noch eine lange Folge. An eine 2 auf der falschen 3 nur ein Ass.
learn-four-suits-count = <b>Zähle eine Farbe durch, bevor du auf sie setzt.</b> Sind alle dreizehn Werte zu sehen, kann es sich lohnen, dafür andere Spalten zu opfern.
learn-four-suits-tidy = <b>Räum vor dem Geben auf.</b> Zehn neue Karten decken alles zu, und saubere Folgen legst du am leichtesten wieder frei.

learn-mistakes = Häufige Fehler
learn-mistakes-lead = Die meisten Niederlagen beginnen mit einem Zug, der harmlos aussah.
learn-mistakes-deal = <b>Zu früh geben.</b> Sieh dir alle zehn Spalten noch einmal an. Das Geben begräbt jeden Zug, den du übersehen hast.
learn-mistakes-move = <b>Ziehen, nur weil es geht.</b> Ein Zug, der nichts aufdeckt, verbindet oder öffnet, kostet bloß einen Punkt.
learn-mistakes-king = <b>Einen König in die einzige Lücke legen.</b> Er bleibt dort, bis seine ganze Folge abgeräumt ist. Tu es nur, wenn dabei etwas frei wird, das die Spalte wert ist.
learn-mistakes-ace = <b>Ein Ass auf eine nützliche Karte legen.</b> An diese Spalte passt nichts mehr, bis das Ass weg ist.
learn-mistakes-undo = <b>Zurücknehmen, ohne mitzuzählen.</b> Einmal Spicken kostet zwei Punkte. Für einen Sieg ist das wenig, in einem knappen Rennen viel.

learn-expect = Was dich erwartet
learn-expect-lead = Jedes Blatt hier ist lösbar, solange du das nicht abschaltest. Es gibt also einen Weg, aber nicht immer siehst du ihn: Der Computer kennt die verdeckten Karten.
learn-expect-one = <b>Eine Farbe:</b> Mit etwas Sorgfalt gewinnst du fast jedes Spiel.
learn-expect-two = <b>Zwei Farben:</b> Anfangs verlierst du oft, mit Übung gewinnst du meistens.
learn-expect-four = <b>Vier Farben:</b> Wer gut spielt, gewinnt ohne Zurücknehmen etwa jedes dritte Spiel. Verlieren ist normal, und im Rennen zählt trotzdem, wie weit du kommst.

### Model-translated from the English. Corrections are welcome: see docs/languages.md.

lesson-back = Zurück
lesson-show = Zeig’s mir
lesson-learn = Lernen
lesson-play-on = Weiterspielen

basics-offer = Neu bei Spider?
basics-offer-text = Lern es, solange du wartest. Du behältst deinen Platz, und die Lektion endet, wenn das Rennen startet.
basics-offer-challenge = Lern es zuerst. Deine Uhr läuft erst, wenn du auf „Spielen“ drückst.
basics-start = 1-Minuten-Lektion
basics-progress = Schritt { $step } von { $steps }
basics-return = Zurück zum Raum
basics-other-move = Das geht auch. Folge aber erst mal dem orangen Rahmen.
basics-move = Einen Wert höher
basics-move-text = Eine Karte passt auf jede nächsthöhere. Tippe auf die 5 oder zieh sie auf die 6. Die Karte darunter wird aufgedeckt.
basics-run = Folgen ziehen zusammen
basics-run-text = Geordnete Karten einer Farbe ziehen zusammen. Nimm die 6 samt der 5 und leg beide auf die 7.
basics-gap = In eine Lücke passt alles
basics-gap-text = Du hast eine Spalte geleert. Leg den König dorthin, um noch eine Karte aufzudecken.
basics-deal = Kein Zug mehr? Gib Karten
basics-deal-text = Drück auf den verdeckten Stapel über den Spalten. Er gibt jeder Spalte eine Karte, fünfmal pro Spiel.
basics-clear = Vom König bis zum Ass
basics-clear-text = Leg 3, 2 und Ass auf die Pik-4. Eine vollständige Folge in einer Farbe wird abgeräumt.
basics-end = Du bist bereit
basics-end-text = Räum solche Folgen ab, um zu gewinnen. Alle haben dieselben Karten, und jede aufgedeckte zählt, auch wenn du nicht fertig wirst.

opening-title = Eine erste Eröffnung
opening-no-cards = Keine Karten geladen
opening-progress = Blatt 13 · Zug { $step } von { $steps }
opening-score = Blatt 13 · Punkte: { $score }
opening-other-move = Erlaubt, aber es geht besser.
opening-suit = Zuerst Farbe auf Farbe
opening-suit-text = Eine Karte passt auf jede nächsthöhere, aber nur Karten einer Farbe ziehen zusammen weiter. Leg die Kreuz-4 auf die Kreuz-5.
opening-choice = Zwei Plätze, ein richtiger
opening-choice-text = Die Herz-9 passt auf beide Zehnen. Auf der Kreuz-10 würde sie diese blockieren. Auf der Herz-10 beginnt sie eine Folge.
opening-build = Bau weiter
opening-build-text = Ein Herz-Bube ist aufgetaucht: Merk ihn dir. Leg erst die Herz-8 an, dann hast du dreimal Herz in Folge.
opening-run = Die Folge zahlt sich aus
opening-run-text = 10, 9 und 8 sind alle Herz und ziehen zusammen. Fass sie an der 10 an und leg sie auf den Buben.
opening-free = Noch eine Karte gratis
opening-free-text = Die Karo-2 kommt auf die Karo-3. Ein Zug innerhalb der Farbe deckt eine Karte auf und kostet keinen Spielraum.
opening-clubs = Zurück zu Kreuz
opening-clubs-text = Unter den Herz-Karten lag eine Kreuz-6. Deine 5 und 4 ziehen zusammen dorthin und decken noch eine Karte auf.
opening-end = Sechs aufgedeckt, nichts gemischt
opening-end-text = Jetzt musst du mischen. Die vier Herz-Karten auf der Kreuz-Dame decken eine Karte auf und kosten wenig. Karo auf der Kreuz-4 deckt auch eine auf, begräbt aber dein Kreuz.

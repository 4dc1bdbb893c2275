### Model-translated from the English. Corrections are welcome: see docs/languages.md.

lesson-back = Atrás
lesson-show = Muéstrame
lesson-learn = Guía
lesson-play-on = Seguir jugando

basics-offer = ¿Primera vez en Spider?
basics-offer-text = Aprende mientras esperas. Conservas tu asiento, y la lección termina cuando empieza la carrera.
basics-offer-challenge = Aprende primero. Tu reloj solo arranca cuando pulsas Jugar.
basics-start = Lección de un minuto
basics-progress = Paso { $step } de { $steps }
basics-return = Volver a la sala
basics-other-move = Eso también vale. Por ahora, sigue el borde naranja.
basics-move = Un valor más alto
basics-move-text = Una carta va sobre cualquiera un valor más alta. Toca el 5 o arrástralo sobre el 6. La carta de debajo se destapa.
basics-run = Las escaleras van juntas
basics-run-text = Las cartas en orden de un mismo palo se mueven juntas. Toma el 6 y el 5 desde el 6 y ponlos sobre el 7.
basics-gap = Una columna vacía lo admite todo
basics-gap-text = Vaciaste una columna. Mueve allí el rey para destapar otra carta.
basics-deal = Si te atascas, reparte
basics-deal-text = Pulsa el mazo, encima de las columnas. Reparte una carta a cada columna, cinco veces por partida.
basics-clear = Del rey al as
basics-clear-text = Pon el 3, el 2 y el as sobre el 4 de picas. Una escalera completa de un solo palo sale de la mesa.
basics-end = Ya puedes jugar
basics-end-text = Completa escaleras como esa para ganar. Todos reciben las mismas cartas, y cada una que destapes cuenta, aunque no termines.

opening-title = Una primera apertura
opening-no-cards = No llegaron las cartas
opening-progress = Mano 13 · jugada { $step } de { $steps }
opening-score = Mano 13 · puntuación: { $score }
opening-other-move = Vale, pero hay algo mejor.
opening-suit = Empieza por el mismo palo
opening-suit-text = Una carta va sobre cualquiera un valor más alta, pero solo las del mismo palo se mueven juntas. Pon el 4 de tréboles sobre el 5 de tréboles.
opening-choice = Dos lugares, uno bueno
opening-choice-text = El 9 de corazones encaja en ambos dieces. Sobre el 10 de tréboles, lo bloquearía. Sobre el 10 de corazones, empieza una escalera.
opening-build = Sigue construyendo
opening-build-text = Apareció una jota de corazones: recuérdala. Antes añade el 8 de corazones, para tener tres seguidos.
opening-run = La escalera da fruto
opening-run-text = El 10, el 9 y el 8 son de corazones, así que van juntos. Tómalos desde el 10 y ponlos sobre la jota.
opening-free = Otra carta gratis
opening-free-text = El 2 de diamantes va sobre el 3 de diamantes. Una jugada del mismo palo destapa una carta sin quitarte libertad.
opening-clubs = De vuelta a los tréboles
opening-clubs-text = Al mover los corazones salió un 6 de tréboles. Tu 5 y tu 4 van allí juntos, y se destapa otra carta.
opening-end = Seis cartas destapadas, sin mezclar
opening-end-text = Ahora toca mezclar palos. Los cuatro corazones sobre la reina de tréboles destapan una carta y cuestan poco. Los diamantes sobre el 4 de tréboles también, pero entierran tus tréboles.

### Model-translated from the English. Corrections are welcome: see docs/languages.md.

learn-tab = Guía
learn-title = Aprende Spider
learn-lead = Las reglas llevan un minuto. Los cuatro palos, toda una vida.
learn-take-lesson = Hacer la lección
learn-chapters = Capítulos

learn-example-run = Un solo palo y en orden: las tres se mueven juntas.
learn-example-mixed = Los corazones pueden ir sobre la pica, pero esta no se mueve con ellos.
learn-example-broken = En desorden, tras un reparto: solo se puede mover la reina.

learn-rules = Las reglas
learn-rules-lead = De las 104 cartas, 54 están en diez columnas, casi todas boca abajo, y 50 esperan en el mazo. Para ganar, forma ocho escaleras del rey al as, cada una de un solo palo.
learn-rules-rank = <b>Una carta va sobre cualquiera un valor más alta.</b> Para eso no importa el palo. Sobre un as no va nada.
learn-rules-run = <b>Una escalera se mueve entera si es de un solo palo.</b> Puedes llevarla toda o solo su parte de abajo.
learn-rules-gap = <b>Una columna vacía lo admite todo.</b> Un rey no puede ir a ningún otro lugar.
learn-rules-turn = <b>Una carta boca abajo se destapa al quedar libre.</b> Al principio hay 44.
learn-rules-deal = <b>Un reparto pone una carta en cada columna.</b> Tienes cinco repartos. Antes llena las columnas vacías, salvo que queden menos de diez cartas.
learn-rules-clear = <b>Una escalera del rey al as de un solo palo se retira al instante.</b> Así se liberan las cartas de debajo.
learn-rules-undo = <b>Puedes deshacer sin límite.</b> Vale para jugadas, repartos y escaleras completadas. El anfitrión de una sala puede prohibir deshacer lo que mostró una carta nueva.

learn-scoring = Puntuación y carreras
learn-scoring-lead = Empiezas con 500. Cada jugada cuesta 1 y cada escalera completada da 100, así que ganar en 110 jugadas vale 1190.
learn-scoring-undo = <b>Deshacer también cuesta una jugada.</b> Mover y deshacer te deja en 498. Repartir es gratis, y al deshacer una escalera completada devuelves sus 100.
learn-scoring-same-cards = <b>En una carrera todos tienen las mismas cartas.</b> Nadie puede tocar las tuyas. Los ganadores se ordenan por puntuación y luego por tiempo, así que terminar antes no asegura el primer puesto.
learn-scoring-progress = <b>Avanzar vale más que esperar.</b> Quienes no terminan se ordenan por escaleras completadas, luego por menos cartas boca abajo y solo después por puntuación.
learn-scoring-closing = <b>La primera victoria inicia el tiempo de cierre.</b> Los demás suelen tener tres minutos más, o la mitad del tiempo del ganador si es mayor.
learn-scoring-par = <b>El par es la mejor puntuación del solucionador.</b> Como ve todas las cartas ocultas, acercarse ya es jugar muy bien.

learn-ways = Formas de competir
learn-ways-lead = Compitas como compitas, todos reciben la misma mano y el servidor comprueba cada jugada.
learn-ways-quick = <b>Una carrera rápida empieza en segundos.</b> Juegas con quien esté por aquí, y los bots ocupan los asientos libres. Cuenta para el ranking.
learn-ways-sprint = <b>Un sprint es una carrera rápida corta.</b> Gana quien complete antes tres escaleras. Con dos o cuatro palos, basta una.
learn-ways-friends = <b>Compite con amigos en tu propia sala.</b> Envíales el enlace y empieza cuando lleguen.
learn-ways-challenge = <b>En un reto no hace falta conectarse a la vez.</b> Cada cual juega una vez mientras está abierto, junto a las partidas de quienes jugaron antes.
learn-ways-series = <b>Una serie suma carreras hasta dar un campeón.</b> Ganas un punto por jugar y otro por cada persona que superes. Una liga es una serie de retos.
learn-ways-daily = <b>La mano del día es la misma para todos.</b> Vale tu primer intento, y el calendario guarda los días pasados.

learn-one-suit = Un palo
learn-one-suit-lead = Todas las escaleras se pueden mover, así que se trata de destapar cartas sin malgastar jugadas.
learn-one-suit-turn = <b>Elige la jugada que destapa una carta.</b> Si hay varias, ve por la columna con menos cartas boca abajo.
learn-one-suit-high = <b>Mueve primero las cartas altas.</b> Pon el 9 sobre el 10 antes que el 8 sobre el 9, y el 8 se moverá una sola vez.
learn-one-suit-gap = <b>Vacía pronto una columna.</b> Un hueco te permite apartar lo que estorba y poner orden.

learn-two-suits = Dos palos
learn-two-suits-lead = Ahora una carta sobre otro palo bloquea las de debajo. Mezcla solo si ganas algo con ello.
learn-two-suits-suit = <b>Haz primero las jugadas del mismo palo.</b> No te quitan libertad y pueden destapar algo mejor.
learn-two-suits-mess = <b>Deja el desorden en pocas columnas.</b> Echa las cartas sueltas en una o dos columnas largas, y mantén las cortas listas para vaciarlas.
learn-two-suits-sort = <b>Ordena mientras tengas un hueco.</b> Deja allí parte de una escalera mixta, pasa el resto a su palo y recupera el hueco.

learn-four-suits = Cuatro palos
learn-four-suits-lead = Solo una de cada cuatro cartas que encajan es del mismo palo. Tendrás que mezclar, y solo los huecos permiten volver a separar.
learn-four-suits-gap = <b>Un hueco vale más que una carta destapada.</b> Antes de ocuparlo definitivamente, haz todas las jugadas que lo usan y lo dejan libre otra vez.
learn-four-suits-high = <b>Si tienes que mezclar, empieza por arriba.</b> Una reina sobre un rey de otro palo aún admite una escalera larga. Un 2 sobre un 3 de otro palo, solo un as.
learn-four-suits-count = <b>Cuenta un palo antes de perseguirlo.</b> Si sus trece valores están a la vista, puede valer la pena desarmar otras columnas para completarlo.
learn-four-suits-tidy = <b>Ordena antes de cada reparto.</b> Diez cartas nuevas lo taparán todo, y las escaleras ordenadas son las más fáciles de rescatar.

learn-mistakes = Errores comunes
learn-mistakes-lead = Casi todas las derrotas vienen de una jugada que parecía inofensiva.
learn-mistakes-deal = <b>Repartir demasiado pronto.</b> Repasa una vez más las diez columnas. Un reparto entierra todas las jugadas que no viste.
learn-mistakes-move = <b>Mover por mover.</b> Una jugada que no destapa, no une ni abre nada solo cuesta un punto.
learn-mistakes-king = <b>Poner un rey en tu único hueco.</b> Se queda allí hasta completar su escalera. Hazlo cuando libere algo que valga la columna.
learn-mistakes-ace = <b>Tapar una carta útil con un as.</b> Esa columna no admite nada más hasta que muevas el as.
learn-mistakes-undo = <b>Deshacer sin llevar la cuenta.</b> Espiar cuesta dos puntos. Es poco por una victoria, y mucho en una carrera reñida.

learn-expect = Qué esperar
learn-expect-lead = Aquí las manos se pueden ganar, salvo que lo desactives. Eso asegura que hay un camino, no que puedas verlo: el solucionador conoce las cartas ocultas.
learn-expect-one = <b>Un palo:</b> con un poco de cuidado ganarás casi siempre.
learn-expect-two = <b>Dos palos:</b> al principio perderás a menudo, y con práctica ganarás la mayoría de las partidas.
learn-expect-four = <b>Cuatro palos:</b> alguien con experiencia gana cerca de una de cada tres partidas, sin deshacer. Perder es normal, y en una carrera cuenta hasta dónde llegaste.

import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  title: 'Aprender a jugar',
  lessons: 'Lecciones',
  count: 'Lección {number} de {total}',
  finished: '{title} (hecha)',
  'do.move': 'Muéstramelo',
  'do.choose': 'Elige por mí',
  'do.throw': 'Tirar los dados',
  'do.watch': 'Seguir jugando',
  'do.again': 'Otra vez',
  'do.next': 'Siguiente',
  'do.skip': 'Saltar',
  'hand.white': 'Tu carta',
  'hand.black': 'Carta rival',
  'miss.move': 'Es legal, pero prueba esto: de {from} a {to}.',
  'miss.card': 'Elige una pieza blanca que no sea el rey.',
  'pawn.title': 'El peón',
  'pawn.step.text':
    'Esto es ajedrez con piezas más ágiles, tres dados y un secreto. Primero, las piezas: el peón da un paso en cualquier dirección, incluso hacia atrás.',
  'pawn.step.ask': 'Da un paso de lado, hasta el aro de e4.',
  'pawn.take.text':
    'El peón solo captura en diagonal, pero en las cuatro diagonales. Los puntos señalan jugadas sin captura; las esquinas rojas, capturas.',
  'pawn.take.ask': 'Captura el caballo que tienes detrás, en f3.',
  'pawn.done':
    'Nadie está a salvo detrás de un peón. Sigue pudiendo avanzar dos casillas desde su fila inicial, y promociona en la última.',
  'knight.title': 'El caballo',
  'knight.slide.text':
    'Además de saltar, el caballo galopa como una dama por cualquier línea libre. Así no puede capturar: el peón de f5 está a salvo.',
  'knight.slide.ask': 'Galopa hasta b5.',
  'knight.take.text': 'Solo captura con su salto en L de siempre.',
  'knight.take.ask': 'Salta sobre la torre de d6.',
  'knight.done':
    'Primero galopa, luego golpea. Un caballo al otro lado del tablero puede estar a una jugada de amenazarte.',
  'bishop.title': 'El alfil',
  'bishop.step.text':
    'El alfil conserva sus diagonales y, además, puede dar un paso recto a una casilla vacía. Así cambia de color de casilla.',
  'bishop.step.ask': 'Da un paso a la casilla clara c2.',
  'bishop.take.text': 'Solo captura en diagonal, y ahora tiene diagonales nuevas.',
  'bishop.take.ask': 'Captura el caballo de g6.',
  'bishop.done': 'Aquí un solo alfil puede llegar a las 64 casillas.',
  'rook.title': 'La torre',
  'rook.step.text':
    'La torre conserva sus filas y columnas y, además, puede dar un paso en diagonal a una casilla vacía.',
  'rook.step.ask': 'Sal del rincón, a b2.',
  'rook.take.text': 'Solo captura por filas y columnas.',
  'rook.take.ask': 'Captura el alfil de b6.',
  'rook.done':
    'Esa es la pauta: caballo, alfil y torre ganan una forma nueva de desplazarse, y capturan igual que en el ajedrez.',
  'queen.title': 'La dama',
  'queen.take.text': 'La dama es la de siempre: cualquier distancia, en recto o en diagonal.',
  'queen.take.ask': 'Captura la torre de h5.',
  'queen.done':
    '¿No sabes qué amenaza una pieza? Tócala para ver su alcance, aquí o en una partida. Prueba con el rey negro.',
  'king.title': 'El rey',
  'king.take.text':
    'Este rey es un guerrero: mueve y captura como una dama. Lo único que no puede es detenerse en una casilla atacada.',
  'king.take.ask': 'Captura con tu rey el caballo de a5.',
  'king.done': 'El rey negro puede hacer lo mismo, así que vigila las líneas que parten de él.',
  'check.title': 'El rey en jaque',
  'check.step.text': 'El jaque frena al rey: solo puede huir una casilla.',
  'check.step.ask': 'Sal del jaque con un paso, a d1.',
  'check.take.text':
    '¡Otro jaque! Pero incluso en jaque captura a cualquier distancia, si llega a una casilla segura. Esta vez nadie defiende la torre.',
  'check.take.ask': 'Captura la torre de d8.',
  'check.done':
    'Así que defiende tu pieza antes de dar jaque por una línea. Fuera del jaque, el rey recupera todo su alcance.',
  'dice.title': 'Los dados',
  'dice.throw.text':
    'Cada pieza lleva un escudo con la letra de su columna inicial. En cada turno, tres dados dicen qué piezas pueden moverse.',
  'dice.throw.ask': 'Tira los dados.',
  'dice.move.text':
    'Los dados nombran el caballo b, el peón e y la torre h. La torre está encerrada, por eso su dado sale gris.',
  'dice.move.ask': 'Mueve el caballo b o el peón e, adonde quieras.',
  'dice.joker.text':
    'Las negras han tirado y movido, y en tu nueva tirada sale una estrella. Es el comodín: nombra todas las piezas.',
  'dice.joker.ask': 'Haz la jugada que quieras.',
  'dice.done':
    'Una tirada, una jugada; en la partida los dados ruedan solos. En jaque no se tira: cualquier pieza puede acudir al rescate.',
  'pass.title': 'Pasar el turno',
  'pass.throw.text':
    'Si una pieza nombrada puede moverse, tienes que mover. Pero los dados no siempre son tan amables.',
  'pass.throw.ask': 'Tira y verás.',
  'pass.done':
    'Las tres están encerradas, así que tu turno pasa solo. Les ocurre a ambos bandos, y más cuantas más piezas caen: sus caras siguen en los dados.',
  'card.title': 'Tu rey oculto',
  'card.choose.text':
    'La figura del rey es solo un doble. Antes de empezar, cada jugador elige en secreto otra pieza como rey verdadero.',
  'card.choose.ask': 'Elige en el tablero una de tus piezas.',
  'card.done':
    'Tu rey oculto: {card}. Solo tú ves la carta y el sello rojo. La pieza mueve como siempre; protégela sin delatarla.',
  'crowning.title': 'La coronación',
  'crowning.mate.text': 'El rey negro está encerrado entre sus propias piezas, y los dados nombran tu caballo.',
  'crowning.mate.ask': 'Da mate: caballo a f7.',
  'crowning.heir.text':
    '¡Mate, pero no es el final! La figura del rey se retira y se descubre la carta rival: el peón a era el rey oculto, y es coronado.',
  'crowning.heir.ask': 'Juegan las negras. Sigue jugando.',
  'crowning.win.text':
    'El nuevo rey sigue moviendo como peón, pero ahora es a él a quien hay que dar mate. Tu torre ya le corta la huida.',
  'crowning.win.ask': 'Da mate otra vez: dama a a4.',
  'crowning.done':
    'Has ganado: el rey verdadero de las negras ha recibido mate y el tuyo vive. Si hubieras capturado antes ese peón, habría bastado el primer mate.',
  'capture.title': 'Captura en silencio',
  'capture.take.text':
    'Otra partida, y tu rey oculto es el caballo b. Mientras no sea coronado, captura y puede ser capturado como cualquier pieza.',
  'capture.take.ask': 'Arriésgate: captura el alfil de d5.',
  'capture.done':
    '¡Un peón ha capturado a tu rey oculto! No se anuncia nada: solo tú lo sabes, y la partida sigue. ¿Era aquel alfil el rey oculto rival? Tampoco a ti te lo dicen.',
  'draw.title': 'Dos reyes muertos',
  'draw.mate.text':
    'La misma partida. Tu rey oculto ha muerto, así que un solo mate acabaría contigo. Disimula y golpea primero.',
  'draw.mate.ask': 'Da mate: caballo a f7.',
  'draw.done':
    'Aquel alfil era el rey oculto de las negras: no hay a quién coronar. Pero el tuyo también ha muerto, y solo un rey vivo gana por mate. Son tablas.',
  'end.title': '¡A jugar!',
  'end.pieces': 'Las piezas llegan más lejos que en el ajedrez. Toca cualquiera para ver su alcance.',
  'end.dice': 'Mueve una pieza que nombren los dados. En jaque, cualquiera.',
  'end.king': 'Para ganar, da mate hasta que no quede a quién coronar, y mantén vivo a tu rey oculto.',
  'end.back': 'Volver a tu partida',
  'end.computer': 'Jugar contra el ordenador',
  'end.friend': 'Jugar con un amigo',
  'end.friend.offline': 'Un enlace necesita conexión. Podéis jugar los dos en este dispositivo.',
  'end.rules': 'Leer todas las reglas',
  'end.restart': 'Volver a empezar',
  all: 'Todas las lecciones',
  'course.rules': 'Las reglas',
  'course.play': 'Jugar bien',
  'do.name': 'Muéstramelo',
  'do.puzzles': 'Tres problemas',
  'miss.name': 'Esa no. ¿Qué pieza negra ha huido?',
  'end.more': 'Aprender a jugar bien',
  'choice.title': '¿Qué carta elegir?',
  'choice.pick.text':
    'En {games} partidas del ordenador contra sí mismo, cada tipo de carta logró entre el {lowestScore} y el {highestScore}.',
  'choice.pick.ask': 'Así que elige cualquier pieza del tablero.',
  'choice.done':
    'Tu rey oculto: {card}. Un peón oculto cayó en el {pawnCardFalls} de sus partidas y una dama en el {queenCardFalls}, pero puntuaron igual. Cambia de carta, para que no te delate la costumbre.',
  'values.title': 'Lo que valen las piezas',
  'values.take.text':
    'Olvida los valores del ajedrez. Aquí un caballo vale {knight} peones; un alfil, {bishop}; una torre, {rook}; y una dama, {queen}.',
  'values.take.ask': 'Captura el alfil defendido de d5.',
  'values.done':
    'En ajedrez sería un mal cambio. Aquí la torre vale poco más que el alfil, y las negras aún necesitan la tirada justa para capturarla.',
  'throws.title': 'Contar tiradas',
  'throws.take.text':
    'Tu caballo puede capturar en d5 o en f5. Tres piezas defienden d5: 141 tiradas de 216. Una defiende f5: 91.',
  'throws.take.ask': 'Captura donde te alcancen menos tiradas.',
  'throws.done':
    'Un solo atacante obtuvo su tirada el {hitByOne} de las veces; uno de dos, el {hitByTwo}. Pero cuidado con dar jaque: quien está en jaque no necesita tirada.',
  'mobility.title': 'Conserva muchas piezas',
  'mobility.take.text':
    'Cada pieza es una cara de los dados. Con cuatro piezas o menos se pasó en el {passesWithFew} de las tiradas; con trece o más, en el {passesWithMany}.',
  'mobility.take.ask': 'Quítales una cara a las negras: captura en b4.',
  'mobility.done':
    'Los dados nombran justo a ese peón, y las negras pasan. Con material igualado según el ajedrez, el bando con dos piezas más logró el {morePiecesScores}.',
  'bluff.title': '¿Rescate o farol?',
  'bluff.stay.text': 'La dama ataca a tu rey oculto en d4. Pero está defendido, y las negras solo ven un peón.',
  'bluff.stay.ask': 'Farol: déjalo ahí y captura en h5.',
  'bluff.save.text': 'Ahora lo ataca un peón. Las negras cambiarían con gusto peón por peón: el peligro es real.',
  'bluff.save.ask': 'Rescátalo: captura en e5.',
  'bluff.done':
    'Sin defensa, un rey oculto atacado cayó al turno siguiente el {unguardedTaken} de las veces. Defendido, y atacado solo por piezas mayores, apenas el {poisonedTaken}.',
  'reading.title': 'Leer al rival',
  'reading.watch.text':
    'Los dados negros nombran al caballo, que puede capturar tu alfil, y al peón de b5, atacado por tu torre.',
  'reading.watch.ask': 'Mira qué hacen las negras.',
  'reading.name.text': 'Las negras renuncian a un alfil por salvar un simple peón. ¿Por qué?',
  'reading.name.ask': 'Toca la pieza de la que sospechas.',
  'reading.done':
    'Es un indicio, no una prueba. La pieza que huyó renunciando a un botín mayor era el rey oculto el {fledIsCard} de las veces; la que se dejó colgada, el {leftIsCard}. En partida, márcala con el ?.',
  'battler.title': 'Mate al rey batallador',
  'battler.mate.text':
    'En jaque el rey solo huye una casilla, pero captura de lejos. La pieza que da jaque necesita defensa.',
  'battler.mate.ask': 'Da mate: dama a h7.',
  'battler.done':
    'De los mates a la figura del rey, el {matesFromBeside} los dio una pieza defendida justo a su lado, y el {matesByQueen}, una dama. Solo el {matesOnEdge} fue en el borde: búscalos en todas partes.',
  'fallen.title': 'Con tu rey ya caído',
  'fallen.mate.text':
    'Tu rey oculto ha muerto y las negras tienen más piezas. No te rindas: no lo saben, y un mate aún da tablas.',
  'fallen.mate.ask': 'Da mate al peón coronado: dama a a4.',
  'fallen.done':
    'Tablas. Quienes perdieron a su rey oculto aún empataron el {drawsAfterFall} de sus partidas, y en el {otherFellToo} cayó también el otro. Sigue capturando, y que no se te note.',
} satisfies Translation<typeof en>;

export default {
  title: 'Learn to play',
  lessons: 'Lessons',
  count: 'Lesson {number} of {total}',
  finished: '{title} (done)',
  'do.move': 'Show me',
  'do.choose': 'Choose for me',
  'do.throw': 'Throw the dice',
  'do.watch': 'Play on',
  'do.again': 'Once more',
  'do.next': 'Next',
  'do.skip': 'Skip',
  'hand.white': 'Your card',
  'hand.black': 'Black’s card',
  'miss.move': 'Legal, but try this: from {from} to {to}.',
  'miss.card': 'Choose a white piece other than the king.',
  'pawn.title': 'The pawn',
  'pawn.step.text':
    'This is chess with livelier pieces, three dice and a secret. First the pieces: a pawn steps one square in any direction, even backwards.',
  'pawn.step.ask': 'Step sideways, into the ring on e4.',
  'pawn.take.text':
    'A pawn captures only diagonally, but on all four diagonals. Dots mark plain moves; red corners mark captures.',
  'pawn.take.ask': 'Capture the knight behind you, on f3.',
  'pawn.done':
    'Nothing is safe behind a pawn. It can still advance two squares from its starting rank, and it promotes on the last.',
  'knight.title': 'The knight',
  'knight.slide.text':
    'Besides leaping, a knight gallops like a queen along any open line. It can’t capture that way: the pawn on f5 is safe.',
  'knight.slide.ask': 'Gallop up to b5.',
  'knight.take.text': 'It captures only with its usual L-shaped leap.',
  'knight.take.ask': 'Leap onto the rook on d6.',
  'knight.done': 'Gallop, then strike. A knight on the far side of the board may be one move from threatening you.',
  'bishop.title': 'The bishop',
  'bishop.step.text':
    'A bishop keeps its diagonals, and may also take one straight step to an empty square. That changes the colour it travels on.',
  'bishop.step.ask': 'Step onto the light square c2.',
  'bishop.take.text': 'It captures only along diagonals, and now it has new ones.',
  'bishop.take.ask': 'Capture the knight on g6.',
  'bishop.done': 'Here one bishop can reach all 64 squares.',
  'rook.title': 'The rook',
  'rook.step.text': 'A rook keeps its ranks and files, and may also take one diagonal step to an empty square.',
  'rook.step.ask': 'Slip out of the corner, to b2.',
  'rook.take.text': 'It captures only along a rank or a file.',
  'rook.take.ask': 'Capture the bishop on b6.',
  'rook.done':
    'That is the pattern: knight, bishop and rook each gain a new way to travel, and capture just as in chess.',
  'queen.title': 'The queen',
  'queen.take.text': 'The queen is as you know her: any distance, straight or diagonally.',
  'queen.take.ask': 'Capture the rook on h5.',
  'queen.done': 'Unsure what a piece threatens? Touch it to see its reach, here or in a game. Try the black king.',
  'king.title': 'The king',
  'king.take.text':
    'This king is a fighter: he moves and captures like a queen. He only may not stop on an attacked square.',
  'king.take.ask': 'Capture the knight on a5 with your king.',
  'king.done': 'Black’s king can do the same, so watch the lines that lead from him.',
  'check.title': 'The king in check',
  'check.step.text': 'Check slows the king down: he may flee by one square only.',
  'check.step.ask': 'Step out of check, to d1.',
  'check.take.text':
    'Check again! But even in check he captures at any distance, if he lands safely. This time nothing protects the rook.',
  'check.take.ask': 'Capture the rook on d8.',
  'check.done':
    'So protect a piece before it gives check along a line. Out of check, the king has his full range again.',
  'dice.title': 'The dice',
  'dice.throw.text':
    'Each piece wears a badge with the letter of its starting file. Each turn, three dice say which pieces may move.',
  'dice.throw.ask': 'Throw the dice.',
  'dice.move.text': 'The dice name knight b, pawn e and rook h. The rook is shut in, so its die is grey.',
  'dice.move.ask': 'Move knight b or pawn e, anywhere.',
  'dice.joker.text':
    'Black has thrown and moved, and your next throw shows a star. That is the joker: it names every piece.',
  'dice.joker.ask': 'Make any move you like.',
  'dice.done':
    'One throw, one move; in a game the dice roll by themselves. In check there is no throw: any piece may come to the rescue.',
  'pass.title': 'A pass',
  'pass.throw.text': 'If a named piece can move, you must move. But the dice are not always so kind.',
  'pass.throw.ask': 'Throw, and see.',
  'pass.done':
    'All three are shut in, so your turn passes by itself. It happens to both sides, and more often as pieces are captured: their faces stay on the dice.',
  'card.title': 'Your hidden king',
  'card.choose.text':
    'The king figure is only a stand-in. Before the game, each player secretly picks another piece as the true king.',
  'card.choose.ask': 'Choose one of your pieces on the board.',
  'card.done':
    'Your hidden king: {card}. Only you see the card and the red seal. The piece moves as usual; keep it safe, without giving it away.',
  'crowning.title': 'A crowning',
  'crowning.mate.text': 'Black’s king is hemmed in by his own pieces, and the dice name your knight.',
  'crowning.mate.ask': 'Give checkmate: knight to f7.',
  'crowning.heir.text':
    'Checkmate, but not the end! The king figure leaves, and Black’s card turns over: pawn a was the hidden king, and is crowned.',
  'crowning.heir.ask': 'It is Black’s turn. Play on.',
  'crowning.win.text':
    'The new king still moves as a pawn, but now it is the one to checkmate. Your rook already cuts off its escape.',
  'crowning.win.ask': 'Checkmate again: queen to a4.',
  'crowning.done':
    'You win: Black’s true king is checkmated, and yours is alive. Had you captured that pawn earlier, the first checkmate would have been enough.',
  'capture.title': 'A silent capture',
  'capture.take.text':
    'A new game, and your hidden king is knight b. Until it is crowned, it can capture and be captured like any piece.',
  'capture.take.ask': 'Be reckless: capture the bishop on d5.',
  'capture.done':
    'A pawn has captured your hidden king! Nothing is announced: only you know, and the game goes on. Did the bishop you took hide Black’s king? You aren’t told either.',
  'draw.title': 'Both kings dead',
  'draw.mate.text':
    'The same game. Your hidden king is dead, so one checkmate would finish you. Keep a straight face and strike first.',
  'draw.mate.ask': 'Give checkmate: knight to f7.',
  'draw.done':
    'That bishop was Black’s hidden king, so there is nobody to crown. But yours is dead too, and only a living king can win by checkmate. The game is a draw.',
  'end.title': 'Ready to play',
  'end.pieces': 'Pieces travel farther than in chess. Touch any of them to see its reach.',
  'end.dice': 'Move a piece that the dice name. In check, move any.',
  'end.king': 'To win, checkmate until there is nobody left to crown, and keep your own hidden king alive.',
  'end.back': 'Back to your game',
  'end.computer': 'Play the computer',
  'end.friend': 'Play a friend',
  'end.friend.offline': 'A link needs the network. You can both play at this device.',
  'end.rules': 'Read the full rules',
  'end.restart': 'Start again',
  all: 'All lessons',
  'course.rules': 'The rules',
  'course.play': 'Good play',
  'do.name': 'Show me',
  'do.puzzles': 'Three puzzles',
  'miss.name': 'Not that one. Which black piece ran away?',
  'end.more': 'Learn to play well',
  'choice.title': 'Which card?',
  'choice.pick.text':
    'In {games} games of the computer against itself, every kind of card scored between {lowestScore} and {highestScore}.',
  'choice.pick.ask': 'So choose any piece on the board.',
  'choice.done':
    'Your hidden king: {card}. A hidden pawn was captured in {pawnCardFalls} of its games and a queen in {queenCardFalls}, yet both scored alike. Vary your card, so that no habit gives it away.',
  'values.title': 'What pieces are worth',
  'values.take.text':
    'Forget the values of chess. Here a knight is worth {knight} pawns, a bishop {bishop}, a rook {rook} and a queen {queen}.',
  'values.take.ask': 'Capture the protected bishop on d5.',
  'values.done':
    'In chess that would be a poor trade. Here the rook is worth little more than the bishop, and Black still needs the right throw to capture it.',
  'throws.title': 'Counting throws',
  'throws.take.text':
    'Your knight can capture on d5 or f5. Three pieces guard d5: 141 throws in 216. One guards f5: 91 throws.',
  'throws.take.ask': 'Capture where fewer throws can hit you.',
  'throws.done':
    'A lone attacker got its throw {hitByOne} of the time, and one of two {hitByTwo}. But beware of giving check: a player in check needs no throw at all.',
  'mobility.title': 'Keep many pieces',
  'mobility.take.text':
    'Each piece is a face on the dice. A side with four pieces or fewer passed on {passesWithFew} of its throws; with thirteen or more, on {passesWithMany}.',
  'mobility.take.ask': 'Take a face from Black: capture on b4.',
  'mobility.done':
    'Black’s dice name that very pawn, and the turn passes. Where chess would call the material even, the side with two more pieces scored {morePiecesScores}.',
  'bluff.title': 'Rescue or bluff?',
  'bluff.stay.text': 'The queen attacks your hidden king on d4. But he is protected, and Black sees only a pawn.',
  'bluff.stay.ask': 'Bluff: leave him, and capture on h5.',
  'bluff.save.text': 'Now a pawn attacks him. Black would gladly trade pawn for pawn, so this danger is real.',
  'bluff.save.ask': 'Rescue him: capture on e5.',
  'bluff.done':
    'Unprotected, an attacked hidden king fell on the next turn {unguardedTaken} of the time. Protected, and attacked only by bigger pieces, he fell just {poisonedTaken} of the time.',
  'reading.title': 'Reading your opponent',
  'reading.watch.text':
    'Black’s dice name the knight, which can capture your bishop, and the pawn on b5, which your rook attacks.',
  'reading.watch.ask': 'See what Black does.',
  'reading.name.text': 'Black passed up a bishop to save a mere pawn. Why?',
  'reading.name.ask': 'Touch the piece that you suspect.',
  'reading.done':
    'That is a clue, not proof. A piece that fled from a bigger prize was the hidden king {fledIsCard} of the time; one left to be captured, {leftIsCard}. In a game, mark your suspect with the ?.',
  'battler.title': 'Mating the fighting king',
  'battler.mate.text':
    'In check the king flees only one square, but captures from afar. So the piece that checks needs protection.',
  'battler.mate.ask': 'Checkmate: queen to h7.',
  'battler.done':
    'Of all mates to a king figure, {matesFromBeside} came from a protected piece right beside it, and {matesByQueen} from a queen. Only {matesOnEdge} were on the edge, so look for them everywhere.',
  'fallen.title': 'After your king has fallen',
  'fallen.mate.text':
    'Your hidden king is dead, and Black has more pieces. Don’t resign: Black doesn’t know, and a mate still draws.',
  'fallen.mate.ask': 'Checkmate the crowned pawn: queen to a4.',
  'fallen.done':
    'A draw. Sides that lost their hidden king still drew {drawsAfterFall} of their games, and in {otherFellToo} the other hidden king fell too. So keep capturing, and keep a straight face.',
} as const;

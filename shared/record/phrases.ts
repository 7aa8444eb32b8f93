/**
 * What the pages and the printed sheets call things, in their four languages, since people write down what they see.
 * Each entry lists its phrases with `|` between them. A test holds these against the client's catalogues.
 */
import type { DiceSetting, Kind, Reason, Score, Side } from '../rules/index.js';

const UMLAUTS: Partial<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' };

/** A pattern for any of the phrases, with or without their accents and spaces. It needs the flags `iu`. */
export const anyOf = (phrases: string): string =>
  `(?:${phrases
    .split('|')
    .sort((a, b) => b.length - a.length)
    .join('|')
    .replace(
      /[^ -~]/g,
      (letter) => `(?:${letter}|${UMLAUTS[letter] ?? letter}|${letter.normalize('NFD')[0] ?? ''}\\p{M}?)`,
    )
    .replaceAll("'", "'?")
    .replaceAll(' ', '\\s{0,3}')})`;

/** Makes a function that finds the entry which a whole text is a phrase of. */
export function lookUp<Key extends string>(table: Partial<Record<Key, string>>): (text: string) => Key | undefined {
  const entries = Object.entries(table) as [Key, string][];
  const patterns = entries.map(([key, phrases]) => [key, new RegExp(`^${anyOf(phrases)}$`, 'iu')] as const);
  return (text) => patterns.find(([, pattern]) => pattern.test(text))?.[0];
}

export const allOf = (table: Readonly<Partial<Record<string, string>>>): string => Object.values(table).join('|');

export const KINDS = {
  en: { pawn: 'pawn', knight: 'knight', bishop: 'bishop', rook: 'rook', queen: 'queen', king: 'king' },
  es: { pawn: 'peón', knight: 'caballo', bishop: 'alfil', rook: 'torre', queen: 'dama', king: 'rey' },
  fr: { pawn: 'pion', knight: 'cavalier', bishop: 'fou', rook: 'tour', queen: 'dame', king: 'roi' },
  de: { pawn: 'Bauer', knight: 'Springer', bishop: 'Läufer', rook: 'Turm', queen: 'Dame', king: 'König' },
} satisfies Record<string, Record<Kind, string>>;

/** As in "white pawn f". */
export const COLOURS = 'white|black|blanco|blanca|negro|negra|blanc|blanche|noir|noire|weißer|weiße|schwarzer|schwarze';

export const JOKER = 'joker|comodín|star|estrella|étoile|Stern';

/** The king's face, once its side has crowned. */
export const CROWN =
  'the crowned piece|la pieza coronada|la pièce couronnée|die gekrönte Figur|crown|corona|couronne|Krone';

export const PASSES =
  'pass|pasa|paso|passe|passt|passes|setzt aus|aussetzen|White passes|Black passes|Las blancas pasan|Las negras pasan|' +
  'Les Blancs passent|Les Noirs passent|Weiß setzt aus|Schwarz setzt aus';

/** What may stand before a throw. */
export const THROW_LABELS = 'dice|throw|throws|threw|roll|rolls|rolled|dados|tirada|dés|lancer|Wurf|Würfel|würfelt';

export const SIDE_NAMES: Record<Side, string> = {
  white: 'White|Blancas|Blancs|Weiß',
  black: 'Black|Negras|Noirs|Schwarz',
};

export const CARD_LABELS: Record<Side, string> = {
  white:
    "White card|White's card|Carta de las blancas|Carta blancas|Carta blanca|Carte des Blancs|Karte von Weiß|Karte Weiß",
  black:
    "Black card|Black's card|Carta de las negras|Carta negras|Carta negra|Carte des Noirs|Karte von Schwarz|Karte Schwarz",
};

export const TAG_LABELS = {
  dice: 'Dice|Dados|Dés|Würfel',
  result: 'Result|Resultado|Résultat|Ergebnis',
  reason: 'Reason|Motivo|Motif|Grund',
  fen: 'FEN',
};

export const SCORE_WORDS: Record<Score, string> = {
  '1-0': 'White wins|Ganan las blancas|Les Blancs gagnent|Weiß gewinnt',
  '0-1': 'Black wins|Ganan las negras|Les Noirs gagnent|Schwarz gewinnt',
  '1/2-1/2': 'Draw|Tablas|Partie nulle|Nulle|Remis',
  '*': 'Game aborted|Partida anulada|Partie annulée|Partie abgebrochen',
};

export const DICE_WORDS: Record<DiceSetting, string> = {
  pieces: 'pieces|by piece|Dice by piece|por pieza|Dados por pieza|par pièce|Dés par pièce|je Figur|Würfel je Figur',
  kinds: 'kinds|by kind|Dice by kind|por tipo|Dados por tipo|par type|Dés par type|je Art|Würfel je Art',
  off: 'off|none|no dice|sin dados|sans dés|ohne Würfel',
};

/** Besides each reason's own name. */
export const REASON_WORDS: Partial<Record<Reason, string>> = {
  checkmate: 'mate|jaque mate|mat|Matt',
  'both-kings-dead': 'the death of both kings|la muerte de ambos reyes|la mort des deux rois|den Tod beider Könige',
  stalemate: 'ahogado|pat|Patt',
  'bare-kings': 'reyes solos|rois dépouillés|blanke Könige',
  repetition: 'repetición|répétition|Stellungswiederholung',
  'fifty-moves':
    'the fifty-move rule|la regla de las cincuenta jugadas|la règle des cinquante coups|die Fünfzig-Züge-Regel',
  resignation: 'resigned|rendición|Aufgabe',
  timeout: 'time|tiempo|temps|Zeit',
  count: 'the count|recuento|el recuento|décompte|le décompte|Auszählung',
  agreement: 'acuerdo|accord|Einigung',
};

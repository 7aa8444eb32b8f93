/** The rules for players, as plain data: the rules page and the PDFs are both made from it. */
import type { Card, Side } from '../../../shared/rules/index.js';
import type en from '../locales/rules/en.js';
import { DIAGRAMS, type Diagram } from './diagrams.js';

export type Key = keyof typeof en;
type Named<Suffix extends string, Full = Key> = Full extends `${infer Name}.${Suffix}` ? Name : never;

/** The game's own text, the author's notes on his other games, and our rulings. */
export const STANDINGS = ['text', 'notes', 'house'] as const;
export type Standing = (typeof STANDINGS)[number];

export interface Rule {
  readonly text: Key;
  /** None for what is not a rule of the game. */
  readonly standing?: Standing;
  readonly why?: Key;
}

export interface Laid {
  readonly side: Side;
  readonly card: Card | null;
  readonly fate?: 'captured';
}

export type Picture =
  | { readonly kind: 'board'; readonly diagram: Diagram }
  | { readonly kind: 'cards'; readonly cards: readonly Laid[] }
  | { readonly kind: 'dice' };

export interface Topic {
  readonly name: Named<'title'>;
  readonly rules: readonly Rule[];
  readonly picture?: Picture;
  readonly caption?: Key;
}

export interface Chapter {
  readonly name: Named<'title'>;
  readonly intro?: Key;
  /** Sets the topics side by side, each under its diagram. */
  readonly gallery?: boolean;
  /** In print, it starts a page. */
  readonly apart?: boolean;
  readonly topics: readonly Topic[];
}

const stated = (text: Key): Rule => ({ text, standing: 'text' });
const noted = (text: Key): Rule => ({ text, standing: 'notes' });
/** The compiler refuses a ruling that has no reason. */
const ruled = (text: Named<'why'>): Rule => ({ text, standing: 'house', why: `${text}.why` });

const board = (name: keyof typeof DIAGRAMS): Picture => ({ kind: 'board', diagram: DIAGRAMS[name] });
const captioned = (name: keyof typeof DIAGRAMS & Named<'caption'>) =>
  ({ picture: board(name), caption: `${name}.caption` }) as const;
const cards = (...laid: Laid[]): Picture => ({ kind: 'cards', cards: laid });

const PIECES = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'] as const;

export const BOOK: readonly Chapter[] = [
  {
    name: 'pieces',
    intro: 'pieces.intro',
    gallery: true,
    topics: PIECES.map((name) => ({ name, rules: [stated(name)], picture: board(name) })),
  },
  {
    name: 'special',
    topics: [
      { name: 'check', rules: [stated('check.step'), noted('check.any'), ruled('check.cross')], ...captioned('check') },
      { name: 'pawns', rules: [ruled('double'), ruled('passant'), ruled('promotion')], ...captioned('passant') },
      { name: 'castling', rules: [ruled('castling'), noted('castling.king')], ...captioned('castling') },
    ],
  },
  {
    name: 'dice',
    topics: [
      {
        name: 'names',
        rules: [noted('names'), stated('faces'), ruled('layout')],
        picture: { kind: 'dice' },
        caption: 'faces.caption',
      },
      { name: 'turn', rules: [noted('throw'), ruled('one'), ruled('rescue')], ...captioned('throw') },
      { name: 'pass', rules: [noted('pass'), noted('vary')], ...captioned('pass') },
    ],
  },
  {
    name: 'secret',
    topics: [
      {
        name: 'card',
        rules: [stated('card'), ruled('fifteen'), stated('silence')],
        picture: cards({ side: 'white', card: 'Nb' }, { side: 'white', card: 'Pe' }, { side: 'white', card: null }),
        caption: 'card.caption',
      },
      { name: 'mate', rules: [stated('mate'), stated('crown')], ...captioned('mate') },
      { name: 'heir', rules: [ruled('heir'), ruled('heir.dice'), ruled('heir.pawn')], ...captioned('heir') },
    ],
  },
  {
    name: 'end',
    topics: [
      {
        name: 'beaten',
        rules: [stated('win'), stated('dead'), stated('wait')],
        picture: cards(
          { side: 'white', card: 'Nb', fate: 'captured' },
          { side: 'black', card: 'Bc', fate: 'captured' },
        ),
        caption: 'dead.caption',
      },
      { name: 'other', rules: (['stalemate', 'repetition', 'fifty', 'resign', 'agree', 'reveal'] as const).map(ruled) },
    ],
  },
  {
    name: 'fair',
    intro: 'fair.intro',
    apart: true,
    topics: [
      { name: 'limit.throws', rules: [{ text: 'limit.throws' }] },
      { name: 'limit.host', rules: [{ text: 'limit.host' }] },
    ],
  },
  {
    name: 'print',
    intro: 'print.intro',
    topics: [{ name: 'setup', rules: [{ text: 'setup' }], picture: board('setup') }],
  },
  { name: 'credit', intro: 'credit.intro', topics: [] },
];

/** Where a language's PDF is, from the site's root. */
export const pdfName = (language: string): string => `el-rey-oculto-${language}.pdf`;

/** What a chat app shows of a link. Its crawler runs no script, so these few sentences live on the server. */
import { LANGUAGES, type Language, type TournamentView, type View } from '../../../shared/protocol/index.js';

const GAME = 'El rey oculto';

type Texts = Record<
  'about' | 'invited' | 'watch' | 'review' | 'white' | 'black' | 'computer' | TournamentView['phase'],
  string
>;

const TEXTS: Record<Language, Texts> = {
  en: {
    about: 'Chess with three dice and a secret: any of your pieces may be the true king.',
    invited: 'A seat is waiting for you',
    watch: 'Watch the game live.',
    review: 'Replay the game with both cards on the table.',
    white: 'White',
    black: 'Black',
    computer: 'Computer',
    waiting: 'Join the tournament.',
    playing: 'Follow the tournament live.',
    over: 'See the tournament’s standings and games.',
  },
  es: {
    about: 'Ajedrez con tres dados y un secreto: cualquiera de tus piezas puede ser el verdadero rey.',
    invited: 'Hay un asiento esperándote',
    watch: 'Sigue la partida en directo.',
    review: 'Repasa la partida con las dos cartas sobre la mesa.',
    white: 'Blancas',
    black: 'Negras',
    computer: 'Ordenador',
    waiting: 'Apúntate al torneo.',
    playing: 'Sigue el torneo en directo.',
    over: 'Mira la clasificación y las partidas del torneo.',
  },
  fr: {
    about: 'Des échecs avec trois dés et un secret : chacune de vos pièces peut être le vrai roi.',
    invited: 'Une place vous attend',
    watch: 'Suivez la partie en direct.',
    review: 'Revoyez la partie, les deux cartes sur la table.',
    white: 'Blancs',
    black: 'Noirs',
    computer: 'Ordinateur',
    waiting: 'Inscrivez-vous au tournoi.',
    playing: 'Suivez le tournoi en direct.',
    over: 'Voyez le classement et les parties du tournoi.',
  },
  de: {
    about: 'Schach mit drei Würfeln und einem Geheimnis: Jede deiner Figuren kann der wahre König sein.',
    invited: 'Ein Platz wartet auf dich',
    watch: 'Verfolge die Partie live.',
    review: 'Spiele die Partie mit beiden Karten auf dem Tisch nach.',
    white: 'Weiß',
    black: 'Schwarz',
    computer: 'Computer',
    waiting: 'Mach beim Turnier mit.',
    playing: 'Verfolge das Turnier live.',
    over: 'Sieh dir die Tabelle und die Partien des Turniers an.',
  },
};

/** The most wanted of our languages in an `Accept-Language` header. */
export function languageFor(header = ''): Language {
  const wishes = header.split(',').map((wish) => ({
    language: LANGUAGES.find((language) => language === /[a-z]+/.exec(wish.toLowerCase())?.[0]),
    weight: Number(/;\s*q=([\d.]+)/.exec(wish)?.[1] ?? 1),
  }));
  const known = wishes.filter(({ language, weight }) => language && weight > 0);
  return known.sort((a, b) => b.weight - a.weight)[0]?.language ?? 'en';
}

/** What a page is about. */
export type Subject = View | TournamentView;

/** A crawler has no time zone, so the time is in the organiser's, which it names. */
function startText({ startsAt, timeZone }: TournamentView, language: Language): string[] {
  const parts = { weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;
  return startsAt === null
    ? []
    : [new Date(startsAt).toLocaleString(language, { ...parts, timeZone, timeZoneName: 'short' })];
}

export function previewOf(view: Subject | null, language: Language): { title: string; description: string } {
  const texts = TEXTS[language];
  if (!view) return { title: GAME, description: texts.about };
  if ('system' in view) {
    const title = [view.name, ...startText(view, language), GAME].join(' · ');
    return { title, description: `${texts[view.phase]} ${view.description ?? texts.about}` };
  }
  if (view.phase === 'waiting') return { title: `${texts.invited} · ${GAME}`, description: texts.about };
  const [white, black] = (['white', 'black'] as const).map((side) => {
    const player = view.players[side];
    return player?.name ?? texts[player?.bot ? 'computer' : side];
  });
  return {
    title: `${white ?? ''} – ${black ?? ''} · ${GAME}`,
    description: `${view.phase === 'over' ? texts.review : texts.watch} ${texts.about}`,
  };
}

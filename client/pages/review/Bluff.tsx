import type { HiddenKingStory, Review } from '../../../shared/engine/index.js';
import { opponent, type Side } from '../../../shared/rules/index.js';
import { Card, fateOf } from '../../board/Card.js';
import { cardLabels } from '../../content/labels.js';
import { game as words } from '../../content/locales/game/index.js';
import { review as t } from '../../content/locales/review/index.js';
import { percent } from '../../content/percent.js';
import { cardName } from '../../content/words.js';
import { lacksThrow, type ReviewedGame } from './source.js';
import type { Suspicions } from './useSuspicions.js';
import { written } from './words.js';

interface BluffProps {
  readonly game: ReviewedGame;
  readonly stories: Review['hiddenKings'];
  readonly suspicions: Suspicions;
  readonly side: Side;
  readonly ply: number;
  readonly onShow: (ply: number) => void;
}

const moveNumber = ({ steps }: ReviewedGame, ply: number) => steps[ply]?.before.fullMoves ?? 0;

/** What became of each hidden king, with a button for each turn in which he stood in danger. */
export function Bluff({ game, stories, suspicions, side, ply: shown, onShow }: BluffProps) {
  const end = game.steps.at(-1)?.after ?? game.start;
  return (
    <section class="panel stack bluff">
      <h2>{t('bluff')}</h2>
      {[side, opponent(side)].map((owner) => {
        const story = stories[owner];
        if (!story) return <p key={owner}>{t('bluff.unknown', { side: words(`in.${owner}`) })}</p>;
        const { card, dangers } = story;
        const giveaway = suspicions?.[owner].giveaway;
        const telling = giveaway && game.steps[giveaway.ply];
        const kept = suspicions && !giveaway && fateOf(game.start, owner, card) === 'hidden';
        return (
          <div key={owner} class="story" data-side={owner}>
            <Card labels={cardLabels} side={owner} card={card} fate={fateOf(end, owner, card)} position={end} />
            <h3>{t(owner === side ? 'bluff.own' : 'bluff.other', { card: cardName(card) })}</h3>
            <p>
              {sentences(game, owner, story).join(' ')} {kept && t('bluff.noTell')}
              {giveaway && t('bluff.tell', { before: percent(giveaway.before), after: percent(giveaway.after) })}
            </p>
            <div class="dangers">
              {giveaway && telling && (
                <button
                  type="button"
                  class="giveaway"
                  aria-current={giveaway.ply === shown}
                  onClick={() => onShow(giveaway.ply)}
                >
                  {t('bluff.giveaway', { number: moveNumber(game, giveaway.ply), move: written(telling) })}
                </button>
              )}
              {dangers.map(({ ply, risk, outcome }) => (
                <button
                  key={ply}
                  type="button"
                  class={outcome}
                  title={t(`danger.${outcome}`)}
                  aria-current={ply === shown}
                  onClick={() => onShow(ply)}
                >
                  {t('bluff.turn', { number: moveNumber(game, ply), chance: percent(risk) })}
                </button>
              ))}
            </div>
          </div>
        );
      })}
    </section>
  );
}

function sentences(game: ReviewedGame, owner: Side, story: HiddenKingStory): string[] {
  const { card, dangers, survival, fellAt, crownedAt } = story;
  const atStart = fateOf(game.start, owner, card);
  if (atStart !== 'hidden') return [t(atStart === 'captured' ? 'bluff.gone' : 'bluff.reigning')];

  // Without the throw, nobody can say that the capture was allowed.
  const spared = dangers.filter(({ outcome, ply }) => outcome === 'spared' && !lacksThrow(game, ply)).length;
  const movesAfter = game.steps.filter(({ piece }, ply) => ply > (fellAt ?? Infinity) && piece?.side === owner).length;
  return [
    dangers.length === 0 ? t('bluff.safe') : t('bluff.dangers', { count: dangers.length }),
    dangers.length > 0 && game.dice !== 'off' && t('bluff.odds', { chance: percent(survival) }),
    spared > 0 && t('bluff.spared', { count: spared }),
    crownedAt !== null && t('bluff.crowned', { number: moveNumber(game, crownedAt) }),
    fellAt !== null && t('bluff.fell', { number: moveNumber(game, fellAt) }),
    movesAfter > 0 && t('bluff.kept', { count: movesAfter }),
    crownedAt === null && fellAt === null && t('bluff.lived'),
  ].filter((sentence) => sentence !== false);
}

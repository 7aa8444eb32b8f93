/** The two moments at which cards are shown. The phone can't see the board, so the players say what stands on it. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { opponent, SIDES, type Side } from '../../../shared/rules/index.js';
import { Card } from '../../board/Card.js';
import { cardLabels } from '../../content/labels.js';
import { game as words } from '../../content/locales/game/index.js';
import { local as t } from '../../content/locales/local/index.js';
import { room } from '../../content/locales/room/index.js';
import { capitalize, cardName } from '../../content/words.js';
import { playSound } from '../../platform/sounds.js';
import { Link, useTitle } from '../../ui/navigation.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { crown, end, outOfTime, playOn, type WoodenGame, type WoodenProps } from './wooden-game.js';

export function Mated({ game, side, update }: WoodenProps & { side: Side }) {
  const crownIt = () => {
    playSound('crowning');
    update((now) => crown(now, side));
  };
  return (
    <div class="page device-page wooden-reveal">
      <Title text={t(`mate.${side}`)} />
      <ShownCard game={game} side={side} />
      <p>{t('mate.question')}</p>
      <SafeButton class="button primary" onClick={crownIt}>
        {t('mate.alive')}
      </SafeButton>
      <SafeButton class="button" onClick={() => update((now) => end(now, side))}>
        {t('mate.dead')}
      </SafeButton>
      <PlayOn update={update} label={t('mate.none')} />
    </div>
  );
}

export function Finished({ game, update, onNew }: WoodenProps & { onNew: () => void }) {
  const other = game.beaten && opponent(game.beaten);
  // A crowned piece can't be captured, so nothing is left to look for on the board.
  const sure = other && game.crowned.includes(other);
  const late = outOfTime(game);
  const winner = late ? opponent(late) : sure && other;
  return (
    <div class="page device-page wooden-reveal">
      <Title text={winner ? words(`wins.${winner}`) : game.beaten ? t(`beaten.${game.beaten}`) : t('wooden.over')} />
      <div class="row">
        {SIDES.map((side) => (
          <ShownCard key={side} game={game} side={side} />
        ))}
      </div>
      {late && <p>{capitalize(words('reason.timeout', { loser: words(`in.${late}`) }))}</p>}
      {other && !sure && <p>{t(`outcome.${other}`)}</p>}
      <SafeButton mayMove class="button primary" onClick={onNew}>
        {room('newGame')}
      </SafeButton>
      <Link
        to={`/analysis#dice=${game.dice}&white=${game.cards.white ?? ''}&black=${game.cards.black ?? ''}`}
        class="button"
      >
        {t('wooden.write')}
      </Link>
      <PlayOn update={update} label={late ? t('wooden.noClocks') : room('history.return')} />
    </div>
  );
}

function PlayOn({ update, label }: Pick<WoodenProps, 'update'> & { label: string }) {
  return (
    <SafeButton mayMove class="play-on" onClick={() => update(playOn)}>
      {label}
    </SafeButton>
  );
}

/** It takes the focus, which left with the button that led here. */
function Title({ text }: { text: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(text);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {text}
    </h1>
  );
}

function ShownCard({ game: { cards, crowned }, side }: { game: WoodenGame; side: Side }) {
  const card = cards[side];
  return (
    <figure>
      <Card labels={cardLabels} side={side} card={card} fate={crowned.includes(side) ? 'crowned' : 'hidden'} turning />
      <figcaption>
        {words(side)} <b>{card && capitalize(cardName(card))}</b>
      </figcaption>
    </figure>
  );
}

import type { ComponentChildren } from 'preact';
import type { MyGame } from '../../../shared/protocol/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { dateText, paceName } from '../../content/slow-words.js';
import { isolate } from '../../content/words.js';
import { ownState } from '../../session/own-state.js';
import { RatingChange } from '../../ui/Rating.js';
import { GameRow } from './GameRow.js';
import { TimeLeft } from './TimeLeft.js';

interface MyGameRowProps {
  readonly game: MyGame;
  /** Something that the player should know of this game. An offer that stands comes before it. */
  readonly note?: string | undefined;
  readonly children?: ComponentChildren;
}

export function MyGameRow({ game, note, children }: MyGameRowProps) {
  const { id, side, name, result, offer, tournament } = game;
  const rated = result ? game.ratingChange !== null : game.rated;
  const own = { name, bot: null };
  const other = game.opponent && { name: game.opponent.name, bot: game.opponent.bot };
  return (
    <GameRow
      id={id}
      players={side === 'white' ? { white: own, black: other } : { white: other, black: own }}
      side={side}
      status={t(`own.${ownState(game)}`)}
      detail={detailOf(game)}
      terms={[dayText(game.at), tournament ? isolate(tournament.name) : paceName({ ...game, rated })]}
      note={offer ? t(`offer.${offer.type}.${offer.by === side ? 'yours' : 'theirs'}`) : note}
      action={t((result ?? game.challenge === 'received') ? 'own.view' : 'own.resume')}
      urgent={game.yourTurn}
    >
      {children}
    </GameRow>
  );
}

function detailOf({ result, deadline, ratingChange }: MyGame) {
  if (result) return ratingChange !== null && <RatingChange change={ratingChange} />;
  return deadline && <TimeLeft deadline={deadline} />;
}

/** "28 Dec", with the year unless it is this one. */
function dayText(at: number): string {
  const thisYear = new Date(at).getFullYear() === new Date().getFullYear();
  return dateText(at, { day: 'numeric', month: 'short', year: thisYear ? undefined : 'numeric' });
}

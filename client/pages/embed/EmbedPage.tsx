/** A game in another site's frame: always a spectator's view, with no header and no player. */
import './embed.css';
import { useEffect, useState } from 'preact/hooks';
import { crownedCards } from '../../../shared/art/picture.js';
import { lastMoveOf, showPosition } from '../../../shared/art/squares.js';
import type { ServerEvents } from '../../../shared/protocol/index.js';
import type { Side } from '../../../shared/rules/index.js';
import { Board } from '../../board/Board.js';
import { Card, fateOf } from '../../board/Card.js';
import { Dice } from '../../board/Dice.js';
import { boardLabels, cardLabels, diceLabels } from '../../content/labels.js';
import { game } from '../../content/locales/game/index.js';
import { people as t } from '../../content/locales/people/index.js';
import { playerName, resultHeadline } from '../../content/words.js';
import { advance, restart, type GameState } from '../../game/state/game-state.js';
import { roomPath } from '../../platform/urls.js';
import { publicUrl } from '../../platform/public-url.js';
import { Connection } from '../../session/connection.js';
import { IconButton } from '../../ui/Icon.js';
import { SITE_NAME } from '../../ui/navigation.js';

function useWatchedGame(id: string) {
  const [state, setState] = useState<GameState | null>(null);
  const [trouble, setTrouble] = useState<'missing' | 'lost' | null>(null);
  useEffect(() => {
    const connection = new Connection<ServerEvents>('/', { gameId: id, watch: true });
    connection.socket.on('view', (view) =>
      setState((old) => (view.log.from === 0 ? restart : advance)(old, view, 0) ?? old),
    );
    const update = () =>
      setTrouble(connection.refusal.peek() ? 'missing' : connection.state.peek() === 'lost' ? 'lost' : null);
    const stops = [connection.state.subscribe(update), connection.refusal.subscribe(update)];
    return () => {
      for (const stop of stops) stop();
      connection.close();
    };
  }, [id]);
  return { state, trouble };
}

export default function EmbedPage({ id }: { id: string }) {
  const { state, trouble } = useWatchedGame(id);
  return (
    <main class="embed">
      <h1 class="visually-hidden">{SITE_NAME}</h1>
      {state && trouble !== 'missing' && <Replay state={state} isLive={!trouble} />}
      {trouble && (trouble === 'missing' || !state) && <p class="embed-bar">{t(`embed.${trouble}`)}</p>}
    </main>
  );
}

function Replay({ state: { view, start, steps }, isLive }: { state: GameState; isLive: boolean }) {
  /** Null follows the game. */
  const [chosen, setChosen] = useState<number | null>(null);
  const ply = Math.min(chosen ?? Infinity, steps.length);
  const atEnd = ply === steps.length;
  const goTo = (to: number) => () => setChosen(to >= steps.length ? null : to);
  const position = steps[ply - 1]?.after ?? start;
  const cards = atEnd && view.result ? view.cards : crownedCards(position, view.cards);
  const faces = atEnd ? view.throw : steps[ply]?.throw;
  const status = view.result ? resultHeadline(view.result) : t(isLive ? 'embed.live' : 'embed.lost');

  const bar = (side: Side) => (
    <div class="embed-bar">
      <bdi>{playerName(view.players[side]) ?? game(side)}</bdi>
      {faces && position.turn === side && (
        <Dice labels={diceLabels} faces={faces} position={position} setting={view.dice} />
      )}
      <Card
        labels={cardLabels}
        side={side}
        card={cards[side]}
        fate={cards[side] ? fateOf(position, side, cards[side]) : 'hidden'}
      />
    </div>
  );
  return (
    <>
      {bar('black')}
      <Board
        labels={boardLabels}
        {...showPosition(position)}
        lastMove={lastMoveOf(steps.slice(0, ply))}
        picture={t('embed.board')}
      />
      {bar('white')}
      <div class="embed-bar">
        <IconButton icon="first" label={game('history.first')} disabled={ply === 0} onClick={goTo(0)} />
        <IconButton icon="previous" label={game('history.previous')} disabled={ply === 0} onClick={goTo(ply - 1)} />
        <IconButton icon="next" label={game('history.next')} disabled={atEnd} onClick={goTo(ply + 1)} />
        <IconButton icon="last" label={game('history.last')} disabled={atEnd} onClick={goTo(Infinity)} />
        <a href={publicUrl(roomPath(view.id))} target="_blank" rel="noopener">
          {status}
        </a>
      </div>
    </>
  );
}

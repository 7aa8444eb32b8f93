import { IconButton } from '../../ui/Icon.js';
import { game } from '../../content/locales/game/index.js';
import type { History } from './history.js';
import { useKeys } from '../../ui/keyboard.js';

/** Flipping the board and stepping through the game, by button or key. */
export function HistoryControls({ history, onFlip }: { history: History; onFlip: () => void }) {
  const by = (turns: number) => () => history.goTo(history.ply.value + turns);
  const atStart = history.ply.value === 0;
  const atEnd = history.atEnd.value;
  useKeys({ ArrowLeft: by(-1), ArrowRight: by(1), Home: by(-Infinity), End: by(Infinity), f: onFlip });
  return (
    <div class="history-controls">
      <IconButton icon="flip" label={game('history.flip')} onClick={onFlip} />
      <IconButton icon="first" label={game('history.first')} disabled={atStart} onClick={by(-Infinity)} />
      <IconButton icon="previous" label={game('history.previous')} disabled={atStart} onClick={by(-1)} />
      <IconButton icon="next" label={game('history.next')} disabled={atEnd} onClick={by(1)} />
      <IconButton icon="last" label={game('history.last')} disabled={atEnd} onClick={by(Infinity)} />
    </div>
  );
}

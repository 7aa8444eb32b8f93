import { suggestLevel } from '../../../shared/engine/ladder.js';
import type { BotLevel, View } from '../../../shared/protocol/index.js';
import type { Result } from '../../../shared/rules/index.js';
import { computer as t } from '../../content/locales/computer/index.js';
import { levelName, winnerOf } from '../../content/words.js';
import { navigate } from '../../platform/router.js';
import { useNewGame } from '../../session/useNewGame.js';
import { notifyFailure } from '../../ui/messages.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { computerLevel } from '../terms/stored-terms.js';

export interface NextLevelProps {
  readonly view: View;
  readonly result: Result;
  /** The level that was played against. */
  readonly level: BotLevel;
  /** Whether the game ran on this device, as the next one then does. */
  readonly practice: boolean;
}

/** The step of the ladder that fits after this game. It starts a game there, on the same terms. */
export function NextLevel({ view, result, level, practice }: NextLevelProps) {
  const { busy, create } = useNewGame(notifyFailure);
  const winner = winnerOf(result);
  const next = suggestLevel(level, winner ? Number(winner === view.you) : 0.5);
  const { dice, clock } = view;

  const play = () => {
    if (practice) {
      navigate(`/practice#${new URLSearchParams({ level: String(next), dice })}`);
      return;
    }
    computerLevel.value = next;
    void create({ bot: next, dice, clock: clock && { initial: clock.initial, increment: clock.increment } });
  };

  return (
    <SafeButton mayMove class="next-level" aria-disabled={busy} onClick={play}>
      {t(next > level ? 'next.up' : next < level ? 'next.down' : 'next.same', { level: levelName(next) })}
    </SafeButton>
  );
}

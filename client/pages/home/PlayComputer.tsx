import { BOT_LEVELS, type BotLevel } from '../../../shared/protocol/constants.js';
import { storedChoice } from '../../platform/storage.js';
import { Choice } from '../../ui/fields.js';
import { computer as t } from '../../content/locales/computer/index.js';
import { useNewGame } from '../../session/useNewGame.js';
import { notifyFailure } from '../../ui/messages.js';

const level = storedChoice<BotLevel>('computer-level', BOT_LEVELS, 1);

/** A game on the usual terms, from the first screen: on a phone the form's own button is two screens down. */
export function PlayComputerNow() {
  const { busy, create } = useNewGame(notifyFailure);
  return (
    <button type="button" class="button" aria-disabled={busy} onClick={() => void create({ bot: level.value })}>
      {t('now')}
    </button>
  );
}

interface Props {
  readonly busy: boolean;
  readonly onPlay: (level: BotLevel) => void;
}

/** The new-game form's button for playing the computer, with its choice of level. */
export function PlayComputer({ busy, onPlay }: Props) {
  return (
    <>
      <Choice
        legend={t('level')}
        options={BOT_LEVELS.map((value) => ({ value, label: t(`level.${value}`) }))}
        hint={`${t(`hint.${level.value}`)} ${t('fair')}`}
        value={level.value}
        onChange={(value) => (level.value = value)}
      />
      <button
        type="button"
        class="button primary large"
        aria-disabled={busy}
        onClick={({ currentTarget: { form } }) => form?.reportValidity() && onPlay(level.value)}
      >
        {t('play')}
      </button>
    </>
  );
}

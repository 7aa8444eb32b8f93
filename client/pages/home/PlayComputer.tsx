import { useSignal } from '@preact/signals';
import { BOT_LEVELS, type BotLevel } from '../../../shared/protocol/constants.js';
import { notify } from '../../app/messages.js';
import { storedChoice } from '../../app/storage.js';
import { Choice } from '../../components/fields.js';
import { common } from '../../locales/common/index.js';
import { computer as t } from '../../locales/computer/index.js';
import { createGame } from '../../net/seats.js';

const level = storedChoice<BotLevel>('computer-level', BOT_LEVELS, 1);

/** A game on the usual terms, from the first screen: on a phone the form's own button is two screens down. */
export function PlayComputerNow() {
  const busy = useSignal(false);
  const play = async () => {
    if (busy.value) return;
    busy.value = true;
    const answer = await createGame({ bot: level.value });
    if (answer.ok) return;
    busy.value = false;
    notify(common(`error.${answer.error.code}`));
  };
  return (
    <button type="button" class="button" aria-disabled={busy.value} onClick={() => void play()}>
      {t('now')}
    </button>
  );
}

interface Props {
  readonly busy: boolean;
  readonly onPlay: (level: BotLevel) => void;
}

/** The second way out of the new-game form, whose other terms it shares. */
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

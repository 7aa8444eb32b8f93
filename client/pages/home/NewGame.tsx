import './new-game.css';
import { useState } from 'preact/hooks';
import { common } from '../../content/locales/common/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { ClockField } from '../../game/terms/ClockField.js';
import { ChatField, DiceField, RatedField, SideField } from '../../game/terms/fields.js';
import { LevelField } from '../../game/terms/LevelField.js';
import { computerLevel, isClock } from '../../game/terms/stored-terms.js';
import type { Failure } from '../../session/session.js';
import { useNewGame } from '../../session/useNewGame.js';
import { Dialog } from '../../ui/Dialog.js';
import { NicknameField, Toggle } from '../../ui/fields.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { terms, type Opponent } from './terms.js';

/** The second step of starting a game: its options, as they were last chosen. */
export function NewGame({ opponent, onClose }: { opponent: Opponent; onClose: () => void }) {
  const { dice, side, clock, days, rated, chat, listed } = terms[opponent];
  const person = opponent !== 'computer';
  const mayRate = person && dice.value === 'pieces';
  // Shown in the form, since a toast would lie behind the dialog.
  const [failure, setFailure] = useState<Failure | null>(null);
  const { busy, create } = useNewGame(setFailure);

  const submit = (event: Event) => {
    event.preventDefault();
    setFailure(null);
    void create({
      dice: dice.value,
      side: side.value,
      ...(person && days.value ? { days: days.value } : { clock: clock.value }),
      rated: mayRate && rated.value,
      chat: chat.value,
      listed: opponent === 'anyone' || listed.value,
      ...(opponent === 'computer' && { bot: computerLevel.value }),
    });
  };

  return (
    <Dialog title={t(opponent)} onClose={onClose}>
      <form class="stack terms new-game" onSubmit={submit}>
        {opponent === 'computer' && (
          <LevelField value={computerLevel.value} onChange={(value) => (computerLevel.value = value)} />
        )}
        <DiceField dice={dice} />
        <ClockField
          initial={clock.value}
          days={person ? days : undefined}
          onChange={(value) => {
            if (!value || isClock(value)) clock.value = value;
          }}
        />
        <SideField side={side} />
        {person && <NicknameField />}
        {person && <RatedField dice={dice} rated={rated} />}
        {opponent !== 'anyone' && (
          <Toggle
            label={t('new.listed')}
            hint={opponent === 'friend' ? t('new.listedHint') : undefined}
            state={listed}
          />
        )}
        {person && <ChatField chat={chat} />}
        {!person && listed.value && <NicknameField />}
        <div class="new-game-submit">
          <div role="alert">
            {failure && (
              <p class="warning">{failure === 'bad-key' ? t('new.ratedFailed') : common(`error.${failure}`)}</p>
            )}
          </div>
          <SafeButton type="submit" class="button primary large" aria-disabled={busy}>
            {t(`new.${opponent}`)}
          </SafeButton>
        </div>
      </form>
    </Dialog>
  );
}

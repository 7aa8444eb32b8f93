import { useSignal } from '@preact/signals';
import type { CreateRequest, TimeControl } from '../../../shared/protocol/index.js';
import { DICE_SETTINGS, type DiceSetting, type Side } from '../../../shared/rules/types.js';
import { PIECES } from '../../content/art/pieces.js';
import { Drawing } from '../../ui/Drawing.js';
import { Choice, NicknameField, Toggle } from '../../ui/fields.js';
import { game } from '../../content/locales/game/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { useNewGame } from '../../session/useNewGame.js';
import { notifyFailure } from '../../ui/messages.js';
import { ClockField } from './ClockField.js';
import { PlayComputer } from './PlayComputer.js';

export function NewGame() {
  const dice = useSignal<DiceSetting>('pieces');
  const side = useSignal<Side | 'random'>('random');
  const clock = useSignal<TimeControl | null>(null);
  const listed = useSignal(false);
  const { busy, create } = useNewGame(notifyFailure);

  /** Creates a game on the form's terms, and on any that `extra` adds. */
  const start = (extra: CreateRequest = {}) =>
    create({ dice: dice.value, side: side.value, clock: clock.value, listed: listed.value, ...extra });

  const army = (value: Side) => ({
    value,
    label: (
      <>
        <Drawing class="army" art={PIECES[value].king} />
        {game(value)}
      </>
    ),
  });

  return (
    <form
      class="panel stack new-game"
      onSubmit={(event) => {
        event.preventDefault();
        void start();
      }}
    >
      <h2>{t('new.title')}</h2>
      <Choice
        legend={t('new.dice')}
        options={DICE_SETTINGS.map((value) => ({ value, label: t(`new.dice.${value}`) }))}
        hint={game(`setting.${dice.value}.hint`)}
        value={dice.value}
        onChange={(value) => (dice.value = value)}
      />
      <ClockField clock={clock} />
      <Choice<Side | 'random'>
        legend={t('new.side')}
        options={[army('white'), { value: 'random', label: t('new.random') }, army('black')]}
        value={side.value}
        onChange={(value) => (side.value = value)}
      />
      <NicknameField />
      <Toggle label={t('new.listed')} hint={t('new.listedHint')} state={listed} />
      <button class="button primary large" aria-disabled={busy}>
        {t('new.create')}
      </button>
      <PlayComputer busy={busy} onPlay={(bot) => void start({ bot })} />
    </form>
  );
}

import './terms.css';
import { signal, type Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { DICE_SETTINGS, type Side } from '../../../shared/rules/types.js';
import { PIECES } from '../../../shared/art/pieces.js';
import { game } from '../../content/locales/game/index.js';
import { terms as t } from '../../content/locales/terms/index.js';
import { Drawing } from '../../ui/Drawing.js';
import { Choice, Toggle } from '../../ui/fields.js';
import type { StoredTerms } from './stored-terms.js';

export function DiceField({ dice }: Pick<StoredTerms, 'dice'>) {
  return (
    <Choice
      legend={t('dice')}
      options={DICE_SETTINGS.map((value) => ({ value, label: t(`dice.${value}`) }))}
      hint={game(`setting.${dice.value}.hint`)}
      value={dice.value}
      onChange={(value) => (dice.value = value)}
    />
  );
}

const army = (value: Side) => ({
  value,
  label: (
    <>
      <Drawing class="army" art={PIECES[value].king} />
      {game(value)}
    </>
  ),
});

export function SideField({ side }: { side: Signal<Side | 'random'> }) {
  return (
    <Choice<Side | 'random'>
      legend={t('side')}
      options={[army('white'), { value: 'random', label: t('side.random') }, army('black')]}
      value={side.value}
      onChange={(value) => (side.value = value)}
    />
  );
}

const UNRATED = signal(false);

export function RatedField({
  dice,
  rated,
  hint = 'ratedHint',
}: Pick<StoredTerms, 'dice' | 'rated'> & { hint?: 'ratedHint' | 'ratedComputer' }) {
  const mayRate = dice.value === 'pieces';
  return (
    <fieldset disabled={!mayRate}>
      <Toggle label={t('rated')} hint={t(mayRate ? hint : 'ratedDice')} state={mayRate ? rated : UNRATED} />
    </fieldset>
  );
}

export function ChatField({ chat }: Pick<StoredTerms, 'chat'>) {
  return <Toggle label={t('chat')} state={chat} />;
}

export function HelpsField({ helps }: { helps: Signal<boolean> }) {
  return <Toggle label={t('helps')} state={helps} />;
}

interface MoreOptionsProps extends Pick<StoredTerms, 'dice'> {
  readonly side?: Signal<Side | 'random'>;
  /** The choices other than dice and side that differ from the default. */
  readonly unusual?: readonly (string | false)[];
  readonly children: ComponentChildren;
}

/** Its heading names each choice that is not the default, so that none that is remembered goes unseen. */
export function MoreOptions({ dice, side, unusual = [], children }: MoreOptionsProps) {
  const chosen = [
    dice.value !== 'pieces' && game(`setting.${dice.value}`),
    side && side.value !== 'random' && game(side.value),
    ...unusual,
  ];
  return (
    <details class="more-options">
      <summary>
        {t('more')} <span class="hint">{chosen.filter(Boolean).join(' · ')}</span>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}

import type { ComponentChildren } from 'preact';
import { Die } from '../../board/Dice.js';
import { PIECES } from '../../../shared/art/pieces.js';
import { CROWN } from '../../../shared/art/emblems.js';
import { diceLabels } from '../../content/labels.js';
import { home as t } from '../../content/locales/home/index.js';
import { classes } from '../../ui/classes.js';
import { Drawing } from '../../ui/Drawing.js';
import { Icon } from '../../ui/Icon.js';
import { Link } from '../../ui/navigation.js';
import type { Opponent } from './terms.js';

interface WaysProps {
  /** Without the server, friends play at this device. */
  readonly offline: boolean;
  readonly onChoose: (opponent: Opponent) => void;
}

/** What there is to do, a tile for each. */
export function Ways({ offline, onChoose }: WaysProps) {
  const game = (name: 'friend' | 'computer', art: ComponentChildren) => {
    const style = classes('button way', { primary: name === 'friend' });
    const way = (
      <Way title={t(name)} hint={t(`${name}.${offline ? 'offline' : 'hint'}`)}>
        {art}
      </Way>
    );
    return offline && name === 'friend' ? (
      <Link to="/local" class={style}>
        {way}
      </Link>
    ) : (
      <button type="button" class={style} aria-haspopup="dialog" onClick={() => onChoose(name)}>
        {way}
      </button>
    );
  };
  return (
    <div class="ways">
      {game(
        'friend',
        <>
          <Drawing art={PIECES.white.king} />
          <Drawing art={PIECES.black.king} />
        </>,
      )}
      {game('computer', <Die labels={diceLabels} side="black" face="Nb" setting="kinds" />)}
      <Link to="/learn" class="button way">
        <Way title={t('learn')} hint={t('learn.hint')}>
          <Drawing art={CROWN} />
        </Way>
      </Link>
    </div>
  );
}

export function Way({ title, hint, children }: { title: string; hint: string; children: ComponentChildren }) {
  return (
    <>
      <span class="way-art" aria-hidden="true">
        {children}
      </span>
      <span class="way-text">
        <b>{title}</b> <small>{hint}</small>
      </span>
      <Icon name="next" />
    </>
  );
}

import type { ComponentChildren } from 'preact';
import { Die } from '../../board/Dice.js';
import { PIECES } from '../../content/art/pieces.js';
import { CROWN } from '../../content/art/emblems.js';
import { diceLabels } from '../../content/labels.js';
import { home as t } from '../../content/locales/home/index.js';
import { Drawing } from '../../ui/Drawing.js';
import { Icon } from '../../ui/Icon.js';
import { Link } from '../../ui/navigation.js';
import type { Opponent } from './terms.js';

/** What there is to do, a tile for each. */
export function Ways({ onChoose }: { onChoose: (opponent: Opponent) => void }) {
  return (
    <div class="ways">
      <button type="button" class="button primary way" aria-haspopup="dialog" onClick={() => onChoose('friend')}>
        <Way name="friend">
          <Drawing art={PIECES.white.king} />
          <Drawing art={PIECES.black.king} />
        </Way>
      </button>
      <button type="button" class="button way" aria-haspopup="dialog" onClick={() => onChoose('computer')}>
        <Way name="computer">
          <Die labels={diceLabels} side="black" face="Nb" setting="kinds" />
        </Way>
      </button>
      <Link to="/learn" class="button way">
        <Way name="learn">
          <Drawing art={CROWN} />
        </Way>
      </Link>
    </div>
  );
}

function Way({ name, children }: { name: 'friend' | 'computer' | 'learn'; children: ComponentChildren }) {
  return (
    <>
      <span class="way-art" aria-hidden="true">
        {children}
      </span>
      <span class="way-text">
        <b>{t(name)}</b> <small>{t(`${name}.hint`)}</small>
      </span>
      <Icon name="next" />
    </>
  );
}

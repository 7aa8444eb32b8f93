import './local.css';
import { bySide, SIDES } from '../../../shared/rules/index.js';
import { game } from '../../content/locales/game/index.js';
import { local as t } from '../../content/locales/local/index.js';
import { DevicePage } from '../../device/DevicePage.js';
import { ClockField } from '../../game/terms/ClockField.js';
import { DiceField, MoreOptions } from '../../game/terms/fields.js';
import { storedTerms } from '../../game/terms/stored-terms.js';
import { stored } from '../../platform/storage.js';
import { NicknameField } from '../../ui/fields.js';
import { seating, SeatingField } from './seating.js';
import { SharedTable } from './SharedTable.js';

const { dice, clock } = storedTerms('local');
const names = bySide((side) => stored(`local-${side}`, '', (value) => typeof value === 'string'));

const setup = () => ({ dice: dice.value, clock: clock.value, names: bySide((side) => names[side].value) });

export default function LocalPage() {
  return <DevicePage kind="local" fields={<Fields />} setup={setup} Game={SharedTable} />;
}

function Fields() {
  const unusual = [seating.value === 'flipping' && t('seating.flipping'), names.white.value, names.black.value];
  return (
    <>
      <ClockField clock={clock} />
      <MoreOptions dice={dice} unusual={unusual}>
        <DiceField dice={dice} />
        <SeatingField />
        <fieldset class="names">
          <legend>{t('names')}</legend>
          {SIDES.map((side) => (
            <NicknameField
              key={side}
              label={game(side)}
              dir="auto"
              value={names[side].value}
              onInput={(text) => (names[side].value = text)}
            />
          ))}
        </fieldset>
      </MoreOptions>
    </>
  );
}

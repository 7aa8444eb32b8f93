import './practice.css';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { BOT_LEVELS, type BotLevel } from '../../../shared/protocol/constants.js';
import { isUsualStart } from '../../../shared/record/start.js';
import { opponent, SIDES, UNKNOWN_CARDS, type Side } from '../../../shared/rules/index.js';
import { local as t } from '../../content/locales/local/index.js';
import { DevicePage } from '../../device/DevicePage.js';
import { DiceField, HelpsField, MoreOptions, SideField } from '../../game/terms/fields.js';
import { LevelField } from '../../game/terms/LevelField.js';
import { storedTerms } from '../../game/terms/stored-terms.js';
import type { Setup } from '../../local/setup.js';
import { randomItem } from '../../platform/random.js';
import type { PageProps } from '../../platform/router.js';
import { storedChoice } from '../../platform/storage.js';
import { signal } from '@preact/signals';
import { PositionField } from './PositionField.js';
import { PracticeTable } from './PracticeTable.js';
import { readPosition, readRequest, type PracticeRequest } from './request.js';

const lastChosen = {
  dice: storedTerms('practice').dice,
  side: storedChoice<Side | 'random'>('practice-side', [...SIDES, 'random'], 'white'),
  level: storedChoice<BotLevel>('practice-level', BOT_LEVELS, 1),
};

/** What the address gives holds for this form alone. The rest is as it was last chosen. */
const formFor = (request: PracticeRequest | null) => ({
  dice: request?.dice ? signal(request.dice) : lastChosen.dice,
  side: request?.side ? signal<Side | 'random'>(request.side) : lastChosen.side,
  level: request?.level ? signal(request.level) : lastChosen.level,
  helps: signal(request?.helps !== 'off'),
  fen: signal(request?.fen ?? ''),
});

export default function PracticePage({ params }: PageProps) {
  const [request, setRequest] = useState(() => readRequest(location.hash));
  // The router gives new `params` whenever the address changes, even if only in its fragment.
  useEffect(() => setRequest(readRequest(location.hash)), [params]);
  const { dice, side, level, helps, fen } = useMemo(() => formFor(request), [JSON.stringify(request)]);

  // The address's cards belong to its position.
  const cards = request?.fen === fen.value ? request.cards : UNKNOWN_CARDS;
  const position = readPosition(fen.value, cards);

  const setup = (): Setup | null => {
    if (!position.ok) return null;
    const person = side.value === 'random' ? randomItem(SIDES) : side.value;
    const start = isUsualStart(position.value) ? undefined : position.value.fenWithNames;
    const computer = { side: opponent(person), level: level.value };
    return { dice: dice.value, computer, unaided: !helps.value, start, cards };
  };

  const fields = (
    <>
      {request && request.ignored.length > 0 && (
        <p class="warning ignored">{t('request.ignored', { parts: request.ignored.join(', ') })}</p>
      )}
      <LevelField value={level.value} onChange={(value) => (level.value = value)} />
      <HelpsField helps={helps} />
      <MoreOptions dice={dice} side={side}>
        <DiceField dice={dice} />
        <SideField side={side} />
      </MoreOptions>
      <PositionField
        fen={fen}
        position={position}
        cards={cards}
        orientation={side.value === 'black' ? 'black' : 'white'}
      />
    </>
  );

  return (
    <DevicePage
      kind="practice"
      fields={fields}
      setup={setup}
      requested={request !== null}
      begin={request?.begin}
      onSettled={() => setRequest(null)}
      Game={PracticeTable}
    />
  );
}

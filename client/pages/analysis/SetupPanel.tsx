import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { countTurns, replant, type Setup } from '../../../shared/record/tree.js';
import { DICE_SETTINGS, SIDES, withSide, type Card as CardName, type Side } from '../../../shared/rules/index.js';
import { Card, fateOf } from '../../board/Card.js';
import { cardLabels } from '../../content/labels.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { game } from '../../content/locales/game/index.js';
import { cardName } from '../../content/words.js';
import { crowningNews } from '../../game/history/sentences.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { announce } from '../../ui/messages.js';
import { Link } from '../../ui/navigation.js';
import { CardDialog } from './CardDialog.js';
import type { AnalysisProps } from './controller.js';

/** The cards and the dice setting, and playing on from the position on show. */
export function SetupPanel({ controller, choosing }: AnalysisProps & { choosing: Signal<Side | null> }) {
  const analysis = controller.analysis.value;
  const { start, cards, dice, root } = analysis;
  const node = controller.node.value;
  const { position } = node;
  const [asking, setAsking] = useState<{ text: string; apply: () => void } | null>(null);

  /** Another card may change what follows a checkmate, and other dice what a throw allows. */
  const change = (changes: Partial<Omit<Setup, 'start'>>) => {
    const changed = replant(root, { ...analysis, ...changes });
    const lost = countTurns(root) - countTurns(changed);
    const apply = () => {
      const waited = node.game.cardNeeded;
      controller.edit({ ...changes, root: changed });
      const now = controller.node.value;
      const { cardNeeded } = now.game;
      if (waited && cardNeeded !== waited) choosing.value = cardNeeded;
      const news = waited && now.step && crowningNews(now.step);
      if (news) announce(news);
    };
    if (lost > 0) setAsking({ text: t('lose.turns', { count: lost }), apply });
    else if (changes.dice === 'off' && controller.pgn.value.includes('[%dice '))
      setAsking({ text: t('lose.throws'), apply });
    else apply();
  };
  const setCard = (side: Side, card: CardName | null) => {
    if (card !== cards[side]) change({ cards: withSide(cards, side, card) });
  };

  const practice = new URLSearchParams({ fen: position.fenWithNames, side: position.turn, dice });
  for (const side of SIDES) if (cards[side]) practice.set(side, cards[side]);
  const side = choosing.value;

  return (
    <section class="panel stack" aria-label={t('setup.title')}>
      <div class="card-buttons">
        {SIDES.map((owner) => {
          const card = cards[owner];
          return (
            <button
              key={owner}
              type="button"
              class="button"
              disabled={start.isCrowned(owner)}
              onClick={() => (choosing.value = owner)}
            >
              <span aria-hidden="true">
                <Card
                  labels={cardLabels}
                  side={owner}
                  card={card}
                  position={position}
                  fate={card ? fateOf(position, owner, card) : undefined}
                />
              </span>
              <span>
                {t(`card.${owner}`)} <span class="hint">{card ? cardName(card) : t('card.open')}</span>
              </span>
            </button>
          );
        })}
      </div>
      <select
        aria-label={t('setup.dice')}
        value={dice}
        onChange={({ currentTarget }) => change({ dice: DICE_SETTINGS[currentTarget.selectedIndex] })}
      >
        {DICE_SETTINGS.map((setting) => (
          <option key={setting} value={setting}>
            {game(`setting.${setting}`)}
          </option>
        ))}
      </select>
      {node.game.goesOn ? (
        <Link to={`/practice#${practice}`} class="button">
          {t('practice')}
        </Link>
      ) : (
        <button type="button" class="button" disabled>
          {t('practice')}
        </button>
      )}
      {side && (
        <CardDialog
          key={side}
          side={side}
          card={cards[side]}
          position={position}
          needed={node.game.cardNeeded === side}
          onSet={(card) => setCard(side, card)}
          onClose={() => {
            if (choosing.value === side) choosing.value = null;
          }}
        />
      )}
      {asking && (
        <ConfirmDialog
          title={t('lose.title')}
          action={t('lose.do')}
          onConfirm={asking.apply}
          onClose={() => setAsking(null)}
        >
          {asking.text}
        </ConfirmDialog>
      )}
    </section>
  );
}

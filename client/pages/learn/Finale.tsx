import type { ComponentChildren } from 'preact';
import { Link } from '../../ui/navigation.js';
import { navigate, page } from '../../platform/router.js';
import { roomPath } from '../../platform/urls.js';
import { Card } from '../../board/Card.js';
import { classes } from '../../ui/classes.js';
import { learn as t } from '../../content/locales/learn/index.js';
import { terms } from '../../content/locales/terms/index.js';
import { playComputerOnDevice } from '../../game/terms/on-device.js';
import { useNewGame } from '../../session/useNewGame.js';
import { cardLabels } from '../../content/labels.js';
import { notify, notifyFailure } from '../../ui/messages.js';

const RECAP = ['pieces', 'dice', 'king'] as const;

function playComputerHere(): void {
  notify(terms('onDevice.offline'));
  playComputerOnDevice({ level: 1, dice: 'pieces', side: 'random', helps: true });
}

function playFriendHere(): void {
  notify(t('end.friend.offline'));
  navigate('/local');
}

interface FinaleProps {
  readonly heading: ComponentChildren;
  readonly onRestart: () => void;
  /** Goes on to the lessons in good play. */
  readonly onMore: () => void;
}

export function Finale({ heading, onRestart, onMore }: FinaleProps) {
  const { busy, create } = useNewGame(notifyFailure);
  // Most learners come from an invitation, and a friend is waiting for them there.
  const room = page.value?.from?.startsWith(roomPath('')) ? page.value.from : null;

  return (
    <section class="finale">
      <div class="finale-cards" aria-hidden="true">
        <Card labels={cardLabels} side="black" card={null} />
        <Card labels={cardLabels} side="white" card="Pc" fate="crowned" />
        <Card labels={cardLabels} side="black" card={null} />
      </div>
      {heading}
      <ul>
        {RECAP.map((point) => (
          <li key={point}>{t(`end.${point}`)}</li>
        ))}
      </ul>
      <div class="finale-buttons">
        {room && (
          <Link to={room} class="button primary large">
            {t('end.back')}
          </Link>
        )}
        <button
          type="button"
          class={classes('button large', { primary: !room })}
          aria-disabled={busy}
          onClick={() => void create({ bot: 1 }, playComputerHere)}
        >
          {t('end.computer')}
        </button>
        <button type="button" class="button large" aria-disabled={busy} onClick={() => void create({}, playFriendHere)}>
          {t('end.friend')}
        </button>
      </div>
      <p class="row">
        <button type="button" onClick={onMore}>
          {t('end.more')}
        </button>
        <Link to="/rules">{t('end.rules')}</Link>
        <button type="button" onClick={onRestart}>
          {t('end.restart')}
        </button>
      </p>
    </section>
  );
}

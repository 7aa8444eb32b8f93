import './notify-prompt.css';
import { slow as t } from '../content/locales/slow/index.js';
import { requestPersistentStorage } from '../platform/persistence.js';
import { navigate } from '../platform/router.js';
import { CODE_FRAGMENT } from '../platform/urls.js';
import { SafeButton } from '../ui/SafeButton.js';
import { myGames } from './my-games.js';
import { codeSeenBy, codeUnseenSince, me, noteCodeSeen } from './player.js';

/** Asks a player with a rating or a slow game to keep their code. It is empty once they have seen it, or declined. */
export function KeepCodePrompt() {
  const player = me.value;
  if (!player) return null;
  if (codeUnseenSince.value) return <Prompt id={player.id} text={t('code.changed')} />;
  const atStake = player.rating.games > 0 || myGames.value?.games.some(({ days, result }) => days && !result);
  return atStake && codeSeenBy.value !== player.id ? <Prompt id={player.id} text={t('code.keep')} /> : null;
}

function Prompt({ id, text }: { id: string; text: string }) {
  const answer = (show: boolean) => {
    requestPersistentStorage();
    if (show) navigate(`/me${CODE_FRAGMENT}`);
    else noteCodeSeen(id);
  };
  return (
    <div class="notify-prompt keep-code">
      <p role="status">{text}</p>
      <div class="row">
        <SafeButton class="button primary" mayMove onClick={() => answer(true)}>
          {t('code.show')}
        </SafeButton>
        <SafeButton class="button" mayMove onClick={() => answer(false)}>
          {t('code.decline')}
        </SafeButton>
      </div>
    </div>
  );
}

import { useState } from 'preact/hooks';
import type { Me } from '../../../shared/protocol/index.js';
import { common } from '../../content/locales/common/index.js';
import { me as t } from '../../content/locales/me/index.js';
import { hasLobby } from '../../platform/lobby-setting.js';
import { siteUrl } from '../../platform/urls.js';
import { linkedGames } from '../../session/adoption.js';
import { myGames } from '../../session/my-games.js';
import { renamePlayer } from '../../session/player.js';
import { ConfirmDialog } from '../../ui/ConfirmDialog.js';
import { Icon } from '../../ui/Icon.js';
import { notifyFailure } from '../../ui/messages.js';
import { Link } from '../../ui/navigation.js';
import { forgetMe } from './account.js';
import { NicknameField } from '../../ui/fields.js';
import { Section } from '../../session/Section.js';

function NameForm({ player }: { player: Me }) {
  const name = player.name ?? '';
  const [draft, setDraft] = useState<string | null>(null);
  const [saved, setSaved] = useState(false);
  const [busy, setBusy] = useState(false);

  const save = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    const answer = await renamePlayer(draft ?? name);
    setBusy(false);
    setSaved(answer.ok);
    if (answer.ok) setDraft((latest) => (latest === draft ? null : latest));
    else notifyFailure(answer.error.code);
  };

  return (
    <>
      <form class="field-and-button" onSubmit={(event) => void save(event)}>
        <NicknameField value={draft ?? name} onInput={setDraft} />
        <button class="button" aria-disabled={busy}>
          {t('name.save')}
        </button>
      </form>
      <p class="hint" role="status">
        {t(saved && draft === null ? 'name.saved' : 'name.hint')}
      </p>
      {player.nameHidden && hasLobby && <p class="warning">{t('name.hidden')}</p>}
    </>
  );
}

export function YourData({ player, onForgotten }: { player: Me; onForgotten: () => void }) {
  const [asking, setAsking] = useState(false);
  const [busy, setBusy] = useState(false);

  const forget = async () => {
    setBusy(true);
    const answer = await forgetMe();
    setBusy(false);
    if (answer.ok) onForgotten();
    else notifyFailure(answer.error.code);
  };

  return (
    <Section title={t('data.title')}>
      <NameForm player={player} />
      <div class="row">
        {myGames.value?.games.length !== 0 && (
          <a class="button" href={siteUrl('/api/me/games.pgn')} download>
            <Icon name="download" />
            {t('data.download')}
          </a>
        )}
        <button type="button" class="button" aria-disabled={busy} onClick={() => setAsking(!busy)}>
          {t('forget.open')}
        </button>
      </div>
      <Link to="/about">{common('nav.about')}</Link>
      {asking && (
        <ConfirmDialog
          title={t('forget.title')}
          action={t('forget.action')}
          onClose={() => setAsking(false)}
          onConfirm={() => void forget()}
        >
          {t('forget.text')} {linkedGames.value.length > 0 && t('forget.linked')}
        </ConfirmDialog>
      )}
    </Section>
  );
}

import { useRef, useState } from 'preact/hooks';
import { people as t } from '../../content/locales/people/index.js';
import { saveFile } from '../../platform/download.js';
import { publicUrl } from '../../platform/public-url.js';
import { Icon } from '../../ui/Icon.js';
import type { TableProps } from '../state/controller.js';
import { gifOf, pngOf } from './pictures.js';
import { CopyButton } from './Sharing.js';

const embedCode = (id: string) =>
  `<iframe src="${publicUrl(`/embed/${id}`)}" title="El rey oculto" width="400" height="540" style="border:0;max-width:100%"></iframe>`;

export function MoreSharing({ controller, state }: TableProps) {
  const field = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState<'png' | 'gif' | null>(null);
  const [failed, setFailed] = useState(false);
  const orientation = controller.side ?? 'white';

  const save = async (format: 'png' | 'gif') => {
    setBusy(format);
    const making =
      format === 'png' ? pngOf(state, controller.history.ply.value, orientation) : gifOf(state, orientation);
    const file = await making.catch(() => null);
    if (file) saveFile(`rey-oculto-${state.view.id}.${format}`, file, `image/${format}`);
    setFailed(!file);
    setBusy(null);
  };

  return (
    <>
      <div class="row">
        {(['png', 'gif'] as const).map((format) => (
          <button
            key={format}
            type="button"
            class="button"
            aria-disabled={busy !== null}
            onClick={() => busy ?? void save(format)}
          >
            <Icon name="download" />
            {t(busy === format ? 'share.making' : `share.${format}`)}
          </button>
        ))}
      </div>
      {failed && (
        <p class="warning" role="alert">
          {t('share.failed')}
        </p>
      )}
      <details>
        <summary>{t('share.embed')}</summary>
        <div class="joined">
          <input ref={field} readOnly value={embedCode(state.view.id)} aria-label={t('share.embed')} />
          <CopyButton field={field} class="button" />
        </div>
        <p class="hint">{t('share.embedHint')}</p>
      </details>
    </>
  );
}

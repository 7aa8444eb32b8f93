import { useEffect, useRef, useState } from 'preact/hooks';
import { recordFileName } from '../../../shared/record/file-name.js';
import { bySide } from '../../../shared/rules/index.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { records } from '../../content/locales/records/index.js';
import { room } from '../../content/locales/room/index.js';
import { CopyButton, SharedLink } from '../../game/sharing/Sharing.js';
import { saveFile } from '../../platform/download.js';
import { publicUrl } from '../../platform/public-url.js';
import { Dialog } from '../../ui/Dialog.js';
import { Icon } from '../../ui/Icon.js';
import type { AnalysisProps } from './controller.js';
import { packBoard } from './link.js';
import { saveBoard } from './saved.js';

export function ShareDialog({ controller, onClose }: AnalysisProps & { onClose: () => void }) {
  const [url, setUrl] = useState<string | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    void packBoard(saveBoard(controller)).then((packed) => setUrl(publicUrl(`/analysis#board=${packed}`)));
  }, []);
  if (!url) return null;
  return (
    <Dialog title={room('share.title')} onClose={onClose}>
      <SharedLink url={url} label={t('share.link')} text={t('share.text')} />
      <label class="field">
        <span>{records('import.box')}</span>
        <textarea ref={box} class="record-code" rows={4} readOnly value={controller.pgn.value} />
      </label>
      <div class="row">
        <CopyButton field={box} class="button" />
        <DownloadButton controller={controller} />
      </div>
    </Dialog>
  );
}

export function DownloadButton({ controller }: AnalysisProps) {
  const { names, date } = controller.analysis.value;
  const players = bySide((side) => ({ name: names[side], bot: null }));
  const day = /^\d{4}\.\d\d\.\d\d$/.test(date ?? '') ? date?.replaceAll('.', '-') : '';
  const name = recordFileName({ id: '', date: day ?? '', players });
  return (
    <button type="button" class="button" onClick={() => saveFile(name, controller.pgn.value)}>
      <Icon name="download" />
      {room('about.download')}
    </button>
  );
}

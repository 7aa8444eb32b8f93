import '../../game/table.css';
import './analysis.css';
import './dialogs.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { newAnalysis } from '../../../shared/record/analysis.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { common } from '../../content/locales/common/index.js';
import { records } from '../../content/locales/records/index.js';
import type { PageProps } from '../../platform/router.js';
import { pathOf, roomPath, siteUrl } from '../../platform/urls.js';
import { Link, useTitle } from '../../ui/navigation.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { AnalysisTable } from './AnalysisTable.js';
import { RecordBox } from './check/RecordBox.js';
import { AnalysisController, type AnalysisProps } from './controller.js';
import { draftOf } from './draft.js';
import { EarlierBoards } from './EarlierBoards.js';
import { Editor } from './Editor.js';
import { openFragment, openSaved, type NotOpened, type Opened, type Opening } from './opening.js';
import { boardInTab, draftInTab, earlierBoards, keepSaving, listBoard, saveBoard } from './saved.js';
import { DownloadButton } from './ShareDialog.js';
import { titleOf } from './words.js';

type Shown = NotOpened | (Opened & { readonly controller: AnalysisController });

const show = (opening: Opening): Shown =>
  'board' in opening ? { ...opening, controller: new AnalysisController(opening.board) } : opening;

/** This tab's board, or else the last one that was worked on. */
async function resume(): Promise<Opened> {
  const saved = boardInTab.peek() ?? earlierBoards.peek()[0];
  const opening = saved && (await openSaved(saved));
  if (opening && 'board' in opening) return opening;
  return {
    board: { analysis: newAnalysis() },
    warnings: opening && [() => t('open.notResumed', { why: opening.why() })],
  };
}

/** Once the board is no longer the link's, a reload must not open the link again. */
function leaveLink(): void {
  if (location.hash) history.replaceState(history.state, '', location.pathname + location.search);
}

/** The page is at this path while the record's box is showing. */
const BOX_PATH = '/import';

export default function AnalysisPage({ params }: PageProps) {
  const [shown, setShown] = useState<Shown | null>(null);
  const [boxShown, setBoxShown] = useState(false);
  const controller = shown && 'controller' in shown ? shown.controller : null;
  const draft = draftInTab.value;
  const guard = useDoubleTapGuard(`${draft === null} ${boxShown}`);
  useTitle(boxShown ? records('import.title') : t('title'));

  // The router makes new `params` at every change of the address.
  useLayoutEffect(() => {
    let current = true;
    const fragment = location.hash.slice(1);
    setBoxShown(pathOf(location) === BOX_PATH);
    if (fragment) draftInTab.value = null;
    const opening = fragment ? openFragment(fragment) : controller ? null : resume();
    void opening?.then((opened) => current && setShown(show(opened)));
    return () => (current = false);
  }, [params]);

  useLayoutEffect(() => {
    if (!controller) return undefined;
    return keepSaving(controller, (board, previous) => {
      listBoard(board, titleOf(controller.analysis.peek()), previous);
      leaveLink();
    });
  }, [controller]);

  if (!shown)
    return (
      <p class="page opening" role="status">
        {t('open.busy')}
      </p>
    );
  if ('why' in shown) return <Refusal {...shown} />;

  const open = (opening: Opened) => {
    const next = { ...opening, controller: new AnalysisController(opening.board) };
    draftInTab.value = null;
    leaveLink();
    setShown(next);
    return next.controller;
  };
  const showBox = (showing: boolean) => {
    history.replaceState(history.state, '', siteUrl(showing ? BOX_PATH : '/analysis') + location.search);
    setBoxShown(showing);
    scrollTo(0, 0);
  };
  const openAlone = (opening: Opened) => {
    showBox(false);
    return open(opening);
  };
  const { analysis, node, bottom } = shown.controller;

  return (
    <div {...guard}>
      {boxShown && (
        <RecordBox onOpen={open} onClose={() => showBox(false)}>
          <EarlierBoards controller={shown.controller} onOpen={openAlone} />
        </RecordBox>
      )}
      {draft ? (
        <Editor
          draft={draft}
          bottom={bottom}
          onChange={(changed) => (draftInTab.value = changed)}
          onClose={(start) => {
            draftInTab.value = null;
            if (!start) return;
            const made = newAnalysis({ ...analysis.value, start });
            listBoard(saveBoard(openAlone({ board: { analysis: made, side: bottom.value } })), titleOf(made));
          }}
        />
      ) : (
        <AnalysisTable
          key={shown.controller}
          controller={shown.controller}
          warnings={shown.warnings ?? []}
          onOpen={openAlone}
          onShowBox={() => showBox(true)}
          onEdit={() => {
            showBox(false);
            draftInTab.value = draftOf(node.value.position);
          }}
        />
      )}
      <Unsaved controller={shown.controller} />
    </div>
  );
}

/** Says so while the browser refuses to store the work on show. */
function Unsaved({ controller }: AnalysisProps) {
  const editing = draftInTab.value !== null;
  const saved = editing ? draftInTab.durable.value : boardInTab.durable.value && earlierBoards.durable.value;
  if (saved) return null;
  return (
    <div class="warning analysis-warnings unsaved" role="alert">
      <p>{t(editing ? 'editor.unsaved' : 'unsaved')}</p>
      {!editing && <DownloadButton controller={controller} />}
    </div>
  );
}

function Refusal({ why, inPlay }: NotOpened) {
  return (
    <div class="dead-end">
      <h1>{t(inPlay ? 'inPlay.title' : 'link.title')}</h1>
      <p>{why()}</p>
      <Link to={inPlay ? roomPath(inPlay) : '/analysis'} class="button primary">
        {inPlay ? common('back.label') : t('link.onward')}
      </Link>
    </div>
  );
}

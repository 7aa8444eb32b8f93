import '../../game/table.css';
import './analysis.css';
import './dialogs.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { newAnalysis } from '../../../shared/record/analysis.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { common } from '../../content/locales/common/index.js';
import type { PageProps } from '../../platform/router.js';
import { roomPath } from '../../platform/urls.js';
import { Link, useTitle } from '../../ui/navigation.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import { AnalysisTable } from './AnalysisTable.js';
import { AnalysisController } from './controller.js';
import { draftOf } from './draft.js';
import { Editor } from './Editor.js';
import { openFragment, openSaved, type NotOpened, type Opened, type Opening } from './opening.js';
import { boardInTab, draftInTab, earlierBoards, keepSaving, listBoard, saveBoard } from './saved.js';
import { titleOf } from './words.js';

type Shown = NotOpened | (Opened & { readonly controller: AnalysisController });

const show = (opening: Opening): Shown =>
  'board' in opening ? { ...opening, controller: new AnalysisController(opening.board) } : opening;

/** This tab's board, or else the last one that was worked on. */
function resume(): Opened {
  const saved = boardInTab.peek() ?? earlierBoards.peek()[0];
  const opening = saved && openSaved(saved);
  return opening && 'board' in opening ? opening : { board: { analysis: newAnalysis() } };
}

/** Once the board is no longer the link's, a reload must not open the link again. */
function leaveLink(): void {
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
}

export default function AnalysisPage({ params }: PageProps) {
  const [shown, setShown] = useState<Shown | null>(null);
  const controller = shown && 'controller' in shown ? shown.controller : null;
  const draft = draftInTab.value;
  const guard = useDoubleTapGuard(draft === null);
  useTitle(t('title'));

  // The router makes new `params` at every change of the address.
  useLayoutEffect(() => {
    let current = true;
    const fragment = location.hash.slice(1);
    if (fragment) {
      draftInTab.value = null;
      void openFragment(fragment).then((opening) => current && setShown(show(opening)));
    } else if (!controller) setShown(show(resume()));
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
    leaveLink();
    setShown(next);
    scrollTo(0, 0);
    return next.controller;
  };
  const { analysis, node, bottom } = shown.controller;

  return (
    <div {...guard}>
      {draft ? (
        <Editor
          draft={draft}
          bottom={bottom}
          onChange={(changed) => (draftInTab.value = changed)}
          onClose={(start) => {
            draftInTab.value = null;
            if (!start) return;
            const made = newAnalysis({ ...analysis.value, start });
            listBoard(saveBoard(open({ board: { analysis: made, side: bottom.value } })), titleOf(made));
          }}
        />
      ) : (
        <AnalysisTable
          key={shown.controller}
          controller={shown.controller}
          warnings={shown.warnings ?? []}
          onOpen={open}
          onEdit={() => {
            leaveLink();
            draftInTab.value = draftOf(node.value.position);
          }}
        />
      )}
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

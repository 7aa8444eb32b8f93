import './puzzles.css';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { OWN_PUZZLE } from '../../../shared/protocol/constants.js';
import { dailyPuzzle } from '../../../shared/puzzles/daily.js';
import { isUnmask } from '../../../shared/puzzles/puzzle.js';
import { common } from '../../content/locales/common/index.js';
import { puzzles as t } from '../../content/locales/puzzles/index.js';
import { navigate, type PageProps } from '../../platform/router.js';
import { catalogue } from '../../progress/catalogue.js';
import { progressIsRead } from '../../progress/progress.js';
import { Link, useTitle } from '../../ui/navigation.js';
import { pathOfNew, puzzlePath, readSeries, type Series } from './address.js';
import { MoveSolver } from './MoveSolver.js';
import { ownPuzzle, shippedPuzzle } from './source.js';
import { UnmaskSolver } from './UnmaskSolver.js';

await progressIsRead;

export default function PuzzlesPage({ params }: PageProps) {
  const [id] = params;
  // The router gives new `params` whenever the address changes, even if only in its fragment.
  const series = useMemo(readSeries, [params]);
  const unnamed = !id || id === 'daily';
  useTitle(t('title'));
  // Every puzzle is shown at its own address, so that a reload or Back brings the same one.
  useLayoutEffect(() => {
    if (unnamed) navigate(id ? puzzlePath(dailyPuzzle(catalogue, Date.now())) : pathOfNew(series), { replace: true });
  }, []);
  if (unnamed) return null;
  if (!id.startsWith(OWN_PUZZLE)) return <Shipped id={id} series={series} />;
  const own = ownPuzzle(id);
  return own ? <MoveSolver puzzle={own} series={series} /> : <Missing text={t('missing.own')} />;
}

function Shipped({ id, series }: { id: string; series: Series }) {
  const [found, setFound] = useState<Awaited<ReturnType<typeof shippedPuzzle>> | 'failed' | null>(null);
  useEffect(() => void shippedPuzzle(id).then(setFound, () => setFound('failed')), []);
  if (found === null) return null;
  if (found === undefined) return <Missing text={t('missing')} />;
  if (found === 'failed') {
    return (
      <div class="dead-end">
        <h1>{common('page.failed')}</h1>
        <p>{common('page.reload')}</p>
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t('again')}
        </button>
      </div>
    );
  }
  return isUnmask(found) ? (
    <UnmaskSolver puzzle={found} series={series} />
  ) : (
    <MoveSolver puzzle={found} series={series} />
  );
}

function Missing({ text }: { text: string }) {
  return (
    <div class="dead-end">
      <h1>{t('title')}</h1>
      <p>{text}</p>
      <Link to="/puzzles" class="button primary">
        {t('another')}
      </Link>
    </div>
  );
}

import { useMemo } from 'preact/hooks';
import type { Verdict } from '../../../shared/record/index.js';
import { rewritePgn } from '../../../shared/record/rewrite.js';
import { records as t } from '../../content/locales/records/index.js';
import { Link } from '../../ui/navigation.js';

interface OnwardProps {
  readonly verdict: Extract<Verdict, { ok: true }>;
  /** The game as it was written, whose comments and variations an analysis board keeps. */
  readonly original: string | null;
}

const withPgn = (path: string, pgn: string) => `${path}#${new URLSearchParams({ pgn }).toString()}`;

/** Links that take a game that holds to its review and to the analysis board. */
export function Onward({ verdict, original }: OnwardProps) {
  const pgn = useMemo(() => rewritePgn(verdict), [verdict]);
  return (
    <div class="row">
      {verdict.game.turns.length > 0 && (
        <Link to={withPgn('/review', pgn)} class="button primary">
          {t('import.review')}
        </Link>
      )}
      <Link to={withPgn('/analysis', original ?? pgn)} class="button">
        {t('import.analyse')}
      </Link>
    </div>
  );
}

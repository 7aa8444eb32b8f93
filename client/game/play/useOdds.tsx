import { useState } from 'preact/hooks';
import type { Piece } from '../../../shared/rules/index.js';
import { useModule } from '../../platform/lazy.js';
import { settings } from '../../platform/settings.js';
import type { OddsProps } from './Odds.js';

/** Odds at a touch: give `onTouch` to a board, and put `odds` beside it. Nothing is fetched before the first touch. */
export function useOdds(props: Omit<OddsProps, 'piece'>) {
  const [piece, onTouch] = useState<Piece | null>(null);
  const [used, setUsed] = useState(false);
  const wanted = settings.showOdds.value && props.dice !== 'off';
  if (wanted && piece && !used) setUsed(true);
  return { onTouch, odds: wanted && used && <LazyOdds {...props} piece={piece} /> };
}

function LazyOdds(props: OddsProps) {
  const module = useModule(() => import('./Odds.js'));
  return module && module !== 'failed' ? <module.Odds {...props} /> : null;
}

import './engine.css';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Analysis as Ranking, AnalysisRequest, Chances } from '../../../shared/engine/index.js';
import { takeStep, type Move } from '../../../shared/rules/index.js';
import { arrowOf } from '../../board/Shapes.js';
import { analysis as t } from '../../content/locales/analysis/index.js';
import { game } from '../../content/locales/game/index.js';
import { records } from '../../content/locales/records/index.js';
import { percent } from '../../content/percent.js';
import { moveSentence, turnText } from '../../content/words.js';
import { analyse } from '../../engine/engine.js';
import { storedInTab } from '../../platform/storage.js';
import { useReachesOwnGame } from '../../session/in-play.js';
import { Toggle } from '../../ui/fields.js';
import { useDoubleTapGuard } from '../../ui/presses.js';
import type { AnalysisController, AnalysisProps } from './controller.js';

const DEPTH = 4;
const MOVES_SHOWN = 3;
/** Stopping a search costs its worker, so none is begun for a position that is only stepped through. */
const WAIT_MS = 150;

const engineOn = storedInTab('analysis-engine', false, (value) => typeof value === 'boolean');

/** What the engine has found so far in the position on show, and never in another. */
export function useLines({ analysis, history, node, thrown }: AnalysisController) {
  const { start, dice, cards } = analysis.value;
  const barred = useReachesOwnGame([start, ...history.played.value.map(({ after }) => after)]);
  const wanted = engineOn.value && node.value.game.goesOn && !barred;
  const request = useMemo((): AnalysisRequest | null => {
    if (!wanted) return null;
    const turns = history.played.value.map(({ move }) => ({ move, throw: null }));
    return { start: start.fenWithNames, dice, cards, turns, throw: thrown.value, depth: DEPTH };
  }, [wanted, node.value.game, thrown.value]);
  const [answer, setAnswer] = useState<{ request: AnalysisRequest; found: Ranking | 'failed' } | null>(null);

  useEffect(() => {
    if (!request) return undefined;
    const work = new AbortController();
    const onProgress = (found: Ranking | 'failed') => setAnswer({ request, found });
    const begin = () => analyse(request, { signal: work.signal, onProgress }).catch(() => onProgress('failed'));
    const timer = setTimeout(() => void begin(), WAIT_MS);
    return () => {
      clearTimeout(timer);
      work.abort();
    };
  }, [request]);

  const found = answer?.request === request ? answer.found : null;
  const ranking = found === 'failed' ? null : found;
  const best = ranking?.moves.slice(0, MOVES_SHOWN) ?? [];
  const arrows = best.flatMap(({ move }, place) => arrowOf(move, 'blue', place > 0));
  return { wanted, barred, failed: found === 'failed', ranking, best, arrows };
}

/** White's chances in whole percents that add up to a hundred. */
function outcomesOf({ win, draw }: Chances) {
  const [won, notLost] = [Math.round(100 * win), Math.round(100 * (win + draw))];
  return [
    { name: 'white', label: game('wins.white'), chance: won / 100 },
    { name: 'draw', label: game('result.draw'), chance: (notLost - won) / 100 },
    { name: 'black', label: game('wins.black'), chance: (100 - notLost) / 100 },
  ];
}

interface EngineLinesProps extends AnalysisProps {
  readonly lines: ReturnType<typeof useLines>;
  readonly onMove: (move: Move) => void;
}

export function EngineLines({ controller, lines, onMove }: EngineLinesProps) {
  const { wanted, barred, failed, ranking, best } = lines;
  const { position, game: played } = controller.node.value;
  const { cards } = controller.analysis.value;
  // The other side's best move appears under the finger that played this one.
  const guard = useDoubleTapGuard(position);
  const unthrown = played.needsThrow && !controller.thrown.value;
  const outcomes = ranking && outcomesOf(ranking.chances);

  return (
    <section class="engine" aria-label={t('engine.title')} aria-busy={wanted && !failed && ranking?.depth !== DEPTH}>
      <div class="engine-head">
        <Toggle label={t('engine.title')} state={engineOn} />
        {outcomes && (
          <ul class="engine-chances">
            {outcomes.map(({ name, label, chance }) => (
              <li key={name} class={name} title={label} style={{ flexGrow: chance }}>
                <span class="visually-hidden">{label}: </span>
                {name === 'draw' && <span aria-hidden="true">= </span>}
                {percent(chance)}
              </li>
            ))}
          </ul>
        )}
      </div>
      {engineOn.value && (
        <>
          <div class="engine-moves" {...guard}>
            {best.map(({ move, score }) => {
              const step = takeStep(position, { move, throw: null }, cards);
              return (
                <button key={move} type="button" class="button" title={moveSentence(step)} onClick={() => onMove(move)}>
                  {turnText(step)} <span class="hint">{percent(score)}</span>
                </button>
              );
            })}
            {barred && <p class="hint">{records('ownGame')}</p>}
            {!ranking && !barred && (
              <p class="hint">{t(failed ? 'engine.failed' : wanted ? 'engine.busy' : 'engine.idle')}</p>
            )}
          </div>
          <p class="hint engine-key">
            {wanted && t(unthrown ? 'engine.anyThrow' : 'engine.key', { side: game(`in.${position.turn}`) })}
          </p>
        </>
      )}
    </section>
  );
}

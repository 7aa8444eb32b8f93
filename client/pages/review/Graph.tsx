import './graph.css';
import { useId } from 'preact/hooks';
import { review as t } from '../../content/locales/review/index.js';
import { percent } from '../../content/percent.js';
import type { SeenMoment } from './findings.js';
import { MomentMark } from './Moments.js';

/** A tap this near a moment, in pixels, means that moment: in a long game a turn is narrower than a finger. */
const SNAP = 10;

interface GraphProps {
  /** The reviewed side's chances before each turn, and at the end. */
  readonly chances: readonly number[];
  readonly moments: readonly SeenMoment[];
  readonly ply: number;
  /** Names the turn on show. */
  readonly place: string;
  readonly onSeek: (ply: number) => void;
}

/** The chances through the game. It is a slider over the turns, for a finger, a mouse or the keys. */
export function Graph({ chances, moments, ply, place, onSeek }: GraphProps) {
  const help = useId();
  const last = chances.length - 1;
  const plies = moments.map(({ turn }) => turn.ply);
  const line = chances.map((chance, at) => `${at},${((1 - chance) * 100).toFixed(1)}`).join(' ');
  const spot = (at: number) => ({ left: `${(at / last) * 100}%`, top: `${(1 - (chances[at] ?? 0.5)) * 100}%` });
  const value = t('graph.value', { chance: percent(chances[ply] ?? 0.5) });

  const seek = ({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }, snap: number) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const touched = ((clientX - left) / width) * last;
    const [near] = plies
      .filter((at) => (Math.abs(at - touched) / last) * width < snap)
      .sort((a, b) => Math.abs(a - touched) - Math.abs(b - touched));
    onSeek(near ?? Math.round(touched));
  };

  const press = (event: KeyboardEvent) => {
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: ply - 1,
      ArrowDown: ply - 1,
      ArrowRight: ply + 1,
      ArrowUp: ply + 1,
      PageUp: plies.findLast((at) => at < ply) ?? 0,
      PageDown: plies.find((at) => at > ply) ?? last,
      Home: 0,
      End: last,
    };
    const target = targets[event.key];
    if (target === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    onSeek(target);
  };

  return (
    <>
      <p class="graph-caption" aria-hidden="true">
        <b>{value}</b> {place}
      </p>
      <div
        class="graph"
        role="slider"
        tabIndex={0}
        aria-label={t('graph')}
        aria-describedby={help}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={ply}
        aria-valuetext={`${place}. ${value}`}
        onKeyDown={press}
        // Not on the press, which may be the start of a scroll.
        onClick={(event) => seek(event, SNAP)}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={(event) =>
          event.buttons === 1 && Math.abs(event.movementX) > Math.abs(event.movementY) && seek(event, 0)
        }
      >
        <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} ${last},100`} />
          <line x2={last} y1={50} y2={50} />
          <polyline points={line} />
        </svg>
        <span class="graph-cursor" style={{ left: spot(ply).left }} />
        {moments.map((moment) => (
          <span key={`${moment.kind} ${moment.turn.ply}`} class="graph-spot" style={spot(moment.turn.ply)}>
            <MomentMark moment={moment} />
          </span>
        ))}
      </div>
      <p id={help} hidden>
        {t('graph.help')}
      </p>
    </>
  );
}

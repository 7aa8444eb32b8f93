import { CROWN, SEAL } from '../../../shared/art/emblems.js';
import { review as t } from '../../content/locales/review/index.js';
import { Drawing } from '../../ui/Drawing.js';
import { points, type SeenMoment } from './findings.js';
import { turnName, written } from './words.js';

/** The same mark on the graph and in the list: its shape tells the kind, and its colour whom it helped. */
export function MomentMark({ moment: { kind, gain } }: { moment: SeenMoment }) {
  if (kind === 'fall' || kind === 'crowning')
    return <Drawing class="moment-mark" art={kind === 'fall' ? SEAL : CROWN} />;
  const shape = kind === 'mistake' ? 'of-move' : 'of-throw';
  return <span class={`moment-mark ${shape} ${gain < 0 ? 'down' : 'up'}`} aria-hidden="true" />;
}

interface MomentsProps {
  readonly moments: readonly SeenMoment[];
  readonly ply: number;
  readonly onShow: (ply: number) => void;
  readonly onRetry: (ply: number) => void;
}

/** No row names the better move, so that a mistake can be tried again unspoilt. */
export function Moments({ moments, ply, onShow, onRetry }: MomentsProps) {
  return (
    <section class="panel moments">
      <h2>{t('moments')}</h2>
      {moments.length === 0 && <p class="hint">{t('moments.none')}</p>}
      <ol>
        {moments.map((moment) => {
          const { kind, whose, turn, gain } = moment;
          return (
            <li key={`${kind} ${turn.ply}`} data-moment={`${kind} ${whose}`}>
              <button type="button" class="moment" aria-current={turn.ply === ply} onClick={() => onShow(turn.ply)}>
                <MomentMark moment={moment} />
                <span>
                  <b>{t(`${kind}.${whose}`)}</b>
                  <small>
                    {turnName(turn.step)} · {written(turn.step)}
                  </small>
                </span>
                {points(gain) > 0 && (
                  <b class={gain < 0 ? 'down' : 'up'}>
                    {gain < 0 ? '−' : '+'}
                    {points(gain)}
                  </b>
                )}
              </button>
              {kind === 'mistake' && whose === 'own' && (
                <button type="button" class="button" onClick={() => onRetry(turn.ply)}>
                  {t('retry')}
                </button>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

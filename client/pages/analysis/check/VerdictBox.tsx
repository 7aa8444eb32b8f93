import type { Verdict } from '../../../../shared/record/index.js';
import { Icon } from '../../../ui/Icon.js';
import { records as t } from '../../../content/locales/records/index.js';
import { faultSentence, sentence } from '../../../game/proof/faults.js';

export const verdictState = (verdict: Verdict): 'proven' | 'unproven' | 'refused' =>
  verdict.ok ? (verdict.game.proof === 'proven' ? 'proven' : 'unproven') : 'refused';

interface VerdictProps {
  readonly verdict: Verdict;
  readonly tooLong: boolean;
  readonly onShowLine: ((line: number) => void) | null;
}

export function VerdictBox({ verdict, tooLong, onShowLine }: VerdictProps) {
  const state = verdictState(verdict);
  return (
    <div class={`verdict ${state}`} data-verdict={state}>
      <h2>
        <Icon name={verdict.ok ? 'check' : 'close'} />
        {t(`verdict.${state}`)}
      </h2>
      {!verdict.ok && <p>{faultSentence(verdict.fault)}</p>}
      {!verdict.ok && onShowLine && (
        <button type="button" class="link" onClick={() => onShowLine(verdict.fault.line)}>
          {t('import.showLine')}
        </button>
      )}
      {verdict.ok && <p>{t(`meaning.${verdict.game.proof}`)}</p>}
      {verdict.ok && verdict.game.notes.length > 0 && (
        <ul>
          {verdict.game.notes.map((note, index) => (
            <li key={index}>{sentence(note)}</li>
          ))}
        </ul>
      )}
      {verdict.ok && tooLong && <p>{t('import.tooLong', { score: verdict.game.score, fen: verdict.game.fen })}</p>}
    </div>
  );
}

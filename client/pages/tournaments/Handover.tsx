import { useState } from 'preact/hooks';
import { tournament as t } from '../../content/locales/tournament/index.js';
import { networkUrl } from '../../platform/public-url.js';
import { handOver } from '../../session/handover.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { Problem } from './useAction.js';
import { failureText } from './words.js';

/** For an organiser whose page is at another address than the one in the tournament's links. */
export function Handover({ id }: { id: string }) {
  const [problem, setProblem] = useState<string | null>(null);
  if (!networkUrl.value) return null;
  const { host } = new URL(networkUrl.value);
  const go = async () => {
    const answer = await handOver(id);
    setProblem(answer.ok ? null : failureText(answer.error.code));
  };
  return (
    <>
      <p class="hint">{t('handover.why', { host })}</p>
      <SafeButton class="button" onClick={() => void go()}>
        {t('handover.do', { host })}
      </SafeButton>
      <Problem text={problem} />
    </>
  );
}

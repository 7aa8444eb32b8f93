import { timeLeft, untilText } from '../../content/slow-words.js';
import { useNow } from '../../platform/now.js';

export function TimeLeft({ deadline }: { deadline: number }) {
  return <span title={untilText(deadline)}>{timeLeft(deadline - useNow())}</span>;
}

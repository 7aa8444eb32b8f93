import { deepen } from './deepening.js';
import { halve } from './halving.js';
import type { Answer, Question, Style } from './question.js';

/** With no budget, either way, each move is valued once by the threats that it leaves. */
export const search = (question: Question, style: Style): Answer =>
  question.memory.dice === 'off' && style.nodes > 0 ? deepen(question, style) : halve(question, style);

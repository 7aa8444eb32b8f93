/** The reader's refusals and notes in the page's language. */
import {
  worded,
  type Cause,
  type Fault,
  type Note,
  type Values,
  type Vocabulary,
} from '../../../shared/record/fault.js';
import type { BOARD_REASONS, Kind, Side } from '../../../shared/rules/index.js';
import { language } from '../../platform/language.js';
import { game } from '../../content/locales/game/index.js';
import { records as t } from '../../content/locales/records/index.js';
import { capitalize } from '../../content/words.js';

const VOCABULARY: Vocabulary = {
  side: (side) => game(`in.${side as Side}`),
  kind: (kind) => game(`kind.${kind as Kind}`),
  reason: (reason) => t(`by.${reason as (typeof BOARD_REASONS)[number]}`),
  languages(alphabets) {
    const names = new Intl.DisplayNames(language.value, { type: 'language' });
    const list = new Intl.ListFormat(language.value, { type: 'disjunction' });
    return list.format(alphabets.map((code) => names.of(code) ?? code));
  },
};

/** The reader has already matched each code with its values. */
const translate = t as (code: (Cause | Note)['code'], values: Values) => string;

export const sentence = ({ code, values }: Cause | Note): string => translate(code, worded(values, VOCABULARY));

/** `withLine` is false when the viewer has no file in which to look the line up. */
export function faultSentence(fault: Fault, withLine = true): string {
  const { line, move, text, hint } = fault;
  const place = [withLine && t('at.line', { line }), move && t('at.move', { move }), text].filter(Boolean).join(', ');
  const said = place ? t('at', { place, cause: sentence(fault) }) : sentence(fault);
  return `${capitalize(said)}.${hint ? ` ${sentence(hint)}` : ''}`;
}

/** The figures in the lessons' texts, as `npm run lessons:measure` found them. */
import { percent } from '../../content/percent.js';
import { language } from '../../platform/language.js';
import { games, shares, values } from './figures.json';

const formatted = <Name extends string>(figures: Record<Name, number>, format: (figure: number) => string) =>
  Object.fromEntries(Object.entries<number>(figures).map(([name, figure]) => [name, format(figure)])) as Record<
    Name,
    string
  >;

export function claims() {
  const scores = Object.entries(shares).flatMap(([name, share]) => (name.endsWith('CardScores') ? share : []));
  return {
    ...formatted({ ...shares, lowestScore: Math.min(...scores), highestScore: Math.max(...scores) }, percent),
    ...formatted({ ...values, games }, (figure) => figure.toLocaleString(language.value)),
  };
}

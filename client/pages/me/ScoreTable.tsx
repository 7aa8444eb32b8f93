import type { ComponentChildren } from 'preact';
import { me as t } from '../../content/locales/me/index.js';

interface Row {
  readonly key: string;
  readonly name: ComponentChildren;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export function ScoreTable({ heading, rows }: { heading: string; rows: readonly Row[] }) {
  return (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">{t('scores.wins')}</th>
          <th scope="col">{t('scores.draws')}</th>
          <th scope="col">{t('scores.losses')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, name, wins, draws, losses }) => (
          <tr key={key}>
            <th scope="row">{name}</th>
            <td>{wins}</td>
            <td>{draws}</td>
            <td>{losses}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A tournament game's table. Other games' rooms don't load it. */
import { room } from '../content/locales/room/index.js';
import { tournament as t } from '../content/locales/tournament/index.js';
import { tournamentPath } from '../platform/urls.js';
import { Icon } from '../ui/Icon.js';
import { Link } from '../ui/navigation.js';
import { Ending } from './ending/Ending.js';
import { Panels } from './OnlineTable.js';
import { Actions } from './play/Actions.js';
import { Tray } from './play/Tray.js';
import { Preparation } from './preparation/Preparation.js';
import type { OnlineProps } from './state/controller.js';
import { Column, Field, Table } from './Table.js';
import { OwnRound } from './tournament/OwnRound.js';
import {
  CardDeadline,
  FixtureNote,
  FixturePanel,
  PauseSign,
  whyDecided,
  type FixtureProps,
} from './tournament/parts.js';

export function TournamentTable(props: OnlineProps & FixtureProps) {
  const { state, fixture } = props;
  const { result, you } = state.view;
  const path = tournamentPath(fixture.id);
  const ownRound = <OwnRound id={fixture.id} />;
  const back = (
    <Link to={path} class="to-tournament">
      <Icon name="previous" />
      {t('table.backShort')}
    </Link>
  );
  const footer = (
    <div class="table-section panel-title">
      <p class="hint">
        {/* The rules open over the table, while the lessons would leave it as the time runs out. */}
        {room('learn.ask')} <Link to="/rules">{room('about.rules')}</Link>
      </p>
      {back}
    </div>
  );
  const actions = you === 'spectator' && !result ? <div class="actions">{back}</div> : <Actions {...props} />;

  return (
    <Table {...props}>
      {(table) => (
        <>
          {table.beforePlay && (
            <Preparation {...table} footer={footer}>
              <CardDeadline {...props} />
              {ownRound}
            </Preparation>
          )}
          <Field
            {...table}
            why={whyDecided(state, fixture)}
            layer={fixture.paused && !table.beforePlay && <PauseSign />}
          />
          <Column {...table} actions={actions}>
            {result ? (
              <Ending {...table} result={result}>
                {ownRound}
                <Link to={path} class="button primary">
                  {t('table.back')}
                </Link>
              </Ending>
            ) : (
              <Tray {...props}>
                <FixtureNote {...props} />
                {ownRound}
              </Tray>
            )}
          </Column>
          {table.whole && (
            <Panels {...props}>
              <FixturePanel {...props} />
            </Panels>
          )}
        </>
      )}
    </Table>
  );
}

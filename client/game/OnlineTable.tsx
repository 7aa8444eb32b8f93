import type { ComponentChildren } from 'preact';
import { room as t } from '../content/locales/room/index.js';
import { Link } from '../ui/navigation.js';
import { Chat } from './chat/Chat.js';
import { Ending, Rematch } from './ending/Ending.js';
import { LazyProofPanel } from './ending/LazyProofPanel.js';
import { Actions } from './play/Actions.js';
import { Tray } from './play/Tray.js';
import { Footer, Preparation } from './preparation/Preparation.js';
import { About } from './sharing/About.js';
import { slowParts } from './slow/lazy.js';
import type { OnlineProps } from './state/controller.js';
import { Column, Field, Table } from './Table.js';

export function OnlineTable(props: OnlineProps) {
  const { result } = props.state.view;
  const slow = slowParts.value;
  return (
    <Table {...props}>
      {(table) => (
        <>
          {table.beforePlay && <Preparation {...table} footer={<Footer {...props} />} />}
          {slow && <slow.NoShow {...props} />}
          <Field {...table} />
          <Column {...table} actions={<Actions {...props} />}>
            {result ? (
              <Ending {...table} result={result}>
                <Rematch {...props} />
                <Link to="/" class="button">
                  {t('newGame')}
                </Link>
              </Ending>
            ) : (
              <Tray {...props} />
            )}
          </Column>
          {table.whole && <Panels {...props} />}
        </>
      )}
    </Table>
  );
}

/** Around a game on the server: the terms and links, the proof and the chat, after any `children`. */
export function Panels({ children, ...props }: OnlineProps & { children?: ComponentChildren }) {
  const { result } = props.state.view;
  return (
    <div class="table-around">
      {children}
      {result ? <LazyProofPanel {...props} /> : <About {...props} />}
      <Chat {...props} />
      {result && <About {...props} />}
    </div>
  );
}

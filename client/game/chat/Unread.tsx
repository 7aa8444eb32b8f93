import { connection } from '../../content/locales/connection/index.js';
import { settings } from '../../platform/settings.js';
import { stored } from '../../platform/storage.js';
import { Icon } from '../../ui/Icon.js';
import type { GameController } from '../state/controller.js';

const GAMES_KEPT = 100;

/** The last message that was seen, in each of the latest games with a chat. */
const read = stored<readonly { id: string; seq: number }[]>(
  'chat-read',
  [],
  (value) => Array.isArray(value) && value.every(Boolean),
);

export function markRead(id: string, seq: number): void {
  read.value = [{ id, seq }, ...read.peek().filter((game) => game.id !== id)].slice(0, GAMES_KEPT);
}

export const hasRead = (id: string): boolean => read.value.some((game) => game.id === id);

export function showChat(): void {
  const log = document.querySelector('.chat-log');
  log?.scrollTo({ top: log.scrollHeight });
  log?.scrollIntoView({ block: 'center' });
}

/** Counts the opponent's messages that have not been on the screen, and leads to them. */
export function Unread({ controller: { session, server, side } }: { controller: GameController }) {
  const seen = read.value.find(({ id }) => id === session.id)?.seq ?? -1;
  const count = server?.chat.value?.filter(({ seq, from }) => seq > seen && from !== side).length;
  if (!count || settings.muteChat.value) return null;
  return (
    <button type="button" class="unread" aria-label={connection('chat.unread', { count })} onClick={showChat}>
      <Icon name="chat" />
      {count}
    </button>
  );
}

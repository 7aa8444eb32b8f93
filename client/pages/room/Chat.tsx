import './chat.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_CHAT_LENGTH } from '../../../shared/protocol/constants.js';
import { settings } from '../../app/settings.js';
import { Toggle } from '../../components/fields.js';
import { Icon } from '../../components/Icon.js';
import { game } from '../../locales/game/index.js';
import { room as t } from '../../locales/room/index.js';
import { randomHex } from '../../net/api.js';
import { playerName } from '../../table/words.js';
import type { Room, RoomProps } from './room.js';

export function Chat({ room, known: { view } }: RoomProps) {
  const log = useRef<HTMLDivElement>(null);
  const channel = room.side ? 'players' : 'spectators';
  const muted = settings.muteChat.value;
  const messages = room.chat.value;

  useLayoutEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }), [messages.length, muted]);

  return (
    <section class="panel chat">
      <div class="panel-title">
        <h2>{t(`chat.${channel}`)}</h2>
        <Toggle label={t('chat.mute')} state={settings.muteChat} />
      </div>
      {!muted && (
        <>
          <div ref={log} class="chat-log" role="log" aria-label={t(`chat.${channel}`)} tabIndex={0}>
            {messages.length === 0 && <p class="hint">{t(`chat.${channel}.hint`)}</p>}
            {messages.map(({ seq, from, text }) => (
              <p key={seq}>
                <bdi class="chat-from">
                  {from ? (playerName(view.players[from]) ?? game(from)) : t('chat.spectator')}
                </bdi>{' '}
                <bdi class="chat-text">{text}</bdi>
              </p>
            ))}
          </div>
          <ChatForm room={room} />
        </>
      )}
    </section>
  );
}

function ChatForm({ room }: { room: Room }) {
  const [draft, setDraft] = useState('');

  const send = async (event: Event) => {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    setDraft('');
    // A refused message goes back into the field, unless another has been begun there.
    if (!(await room.ask('chat', { text, key: randomHex() }))) setDraft((typed) => typed || text);
  };

  return (
    <form class="joined" onSubmit={(event) => void send(event)}>
      <input
        value={draft}
        maxLength={MAX_CHAT_LENGTH}
        autocomplete="off"
        enterkeyhint="send"
        aria-label={t('chat.message')}
        placeholder={t('chat.message')}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      <button class="icon-button" aria-label={t('chat.send')} title={t('chat.send')}>
        <Icon name="send" />
      </button>
    </form>
  );
}

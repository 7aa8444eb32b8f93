import './chat.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_CHAT_LENGTH, type Channel } from '../../../shared/protocol/constants.js';
import type { ChatMessage, View } from '../../../shared/protocol/index.js';
import { settings } from '../../platform/settings.js';
import { Toggle } from '../../components/fields.js';
import { Icon } from '../../components/Icon.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { randomHex } from '../../net/api.js';
import { playerName } from '../../content/words.js';
import type { Room, RoomProps } from './room.js';

const PEEK_MS = 6000;

export function Chat({ room, known: { view } }: RoomProps) {
  const channel = room.side ? 'players' : 'spectators';
  const messages = room.chat.value;
  return (
    <section class="panel chat">
      <div class="panel-title">
        <h2>{t(`chat.${channel}`)}</h2>
        <Toggle label={t('chat.mute')} state={settings.muteChat} />
      </div>
      {!settings.muteChat.value && (
        <>
          {/* It appears with its history, which a screen reader would otherwise read out as news. */}
          {messages && <ChatLog key={channel} channel={channel} messages={messages} view={view} />}
          <ChatForm room={room} />
        </>
      )}
    </section>
  );
}

function ChatLog({ channel, messages, view }: { channel: Channel; messages: readonly ChatMessage[]; view: View }) {
  const log = useRef<HTMLDivElement>(null);
  const latest = messages.at(-1);
  const first = useRef(latest?.seq);
  const [peeking, setPeeking] = useState(false);
  const author = ({ from }: ChatMessage) =>
    from ? (playerName(view.players[from]) ?? game(from)) : t('chat.spectator');

  useLayoutEffect(() => {
    if (!log.current) return undefined;
    log.current.scrollTo({ top: log.current.scrollHeight });
    // On a phone the chat is below the fold, where the opponent's greeting would go unseen.
    const unseen = latest?.seq !== first.current && log.current.getBoundingClientRect().top > innerHeight;
    setPeeking(unseen && channel === 'players' && latest?.from !== view.you);
    const timer = setTimeout(() => setPeeking(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, [latest?.seq]);

  return (
    <>
      <div ref={log} class="chat-log" role="log" aria-label={t(`chat.${channel}`)} tabIndex={0}>
        {messages.length === 0 && <p class="hint">{t(`chat.${channel}.hint`)}</p>}
        {messages.map((message) => (
          <p key={message.seq}>
            <bdi class="chat-from">{author(message)}</bdi> <bdi class="chat-text">{message.text}</bdi>
          </p>
        ))}
      </div>
      {peeking && latest && (
        <button type="button" class="chat-peek" onClick={() => log.current?.scrollIntoView({ block: 'center' })}>
          <bdi class="chat-from">{author(latest)}</bdi> <bdi>{latest.text}</bdi>
        </button>
      )}
    </>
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

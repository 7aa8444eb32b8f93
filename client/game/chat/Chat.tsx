import './chat.css';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_CHAT_LENGTH, type Channel } from '../../../shared/protocol/constants.js';
import type { ChatMessage, View } from '../../../shared/protocol/index.js';
import { settings } from '../../platform/settings.js';
import { Toggle } from '../../ui/fields.js';
import { Icon } from '../../ui/Icon.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { randomHex } from '../../platform/random.js';
import { playerName } from '../../content/words.js';
import type { GameController, TableProps } from '../state/controller.js';

const PEEK_MS = 6000;

export function Chat({ controller, state: { view } }: TableProps) {
  const channel = controller.side ? 'players' : 'spectators';
  const messages = controller.session.chat.value;
  return (
    <section class="panel chat">
      <div class="panel-title">
        <h2>{t(`chat.${channel}`)}</h2>
        <Toggle label={t('chat.mute')} state={settings.muteChat} />
      </div>
      {!settings.muteChat.value && (
        <>
          {/* Rendered only once the history is in, or a screen reader would read it all out as new. */}
          {messages && <ChatLog key={channel} channel={channel} messages={messages} view={view} />}
          <ChatForm controller={controller} />
        </>
      )}
    </section>
  );
}

function ChatLog({ channel, messages, view }: { channel: Channel; messages: readonly ChatMessage[]; view: View }) {
  const list = useRef<HTMLDivElement>(null);
  const latest = messages.at(-1);
  const first = useRef(latest?.seq);
  const [peeking, setPeeking] = useState(false);
  const author = ({ from }: ChatMessage) =>
    from ? (playerName(view.players[from]) ?? game(from)) : t('chat.spectator');

  useLayoutEffect(() => {
    if (!list.current) return undefined;
    list.current.scrollTo({ top: list.current.scrollHeight });
    // On a phone the chat is below the fold, where the opponent's greeting would go unseen.
    const unseen = latest?.seq !== first.current && list.current.getBoundingClientRect().top > innerHeight;
    setPeeking(unseen && channel === 'players' && latest?.from !== view.you);
    const timer = setTimeout(() => setPeeking(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, [latest?.seq]);

  return (
    <>
      <div ref={list} class="chat-log" role="log" aria-label={t(`chat.${channel}`)} tabIndex={0}>
        {messages.length === 0 && <p class="hint">{t(`chat.${channel}.hint`)}</p>}
        {messages.map((message) => (
          <p key={message.seq}>
            <bdi class="chat-from">{author(message)}</bdi> <bdi class="chat-text">{message.text}</bdi>
          </p>
        ))}
      </div>
      {peeking && latest && (
        <button type="button" class="chat-peek" onClick={() => list.current?.scrollIntoView({ block: 'center' })}>
          <bdi class="chat-from">{author(latest)}</bdi> <bdi>{latest.text}</bdi>
        </button>
      )}
    </>
  );
}

function ChatForm({ controller }: { controller: GameController }) {
  const [draft, setDraft] = useState('');

  const send = async (event: Event) => {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    setDraft('');
    // A refused message goes back into the field, unless another has been begun there.
    if (!(await controller.send('chat', { text, key: randomHex() }))) setDraft((typed) => typed || text);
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

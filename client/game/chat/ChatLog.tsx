import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Channel } from '../../../shared/protocol/constants.js';
import type { ChatMessage, Payload, View } from '../../../shared/protocol/index.js';
import { connection } from '../../content/locales/connection/index.js';
import { game } from '../../content/locales/game/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { playerName } from '../../content/words.js';
import { tabVisible } from '../../platform/visibility.js';
import { isBlocked } from '../../session/blocks.js';
import { PlayerMenu } from '../conduct/PlayerMenu.js';
import { hasRead, markRead, showChat } from './Unread.js';

const PEEK_MS = 6000;
/** A list that is scrolled this near to its end follows new messages. */
const NEAR_END_PX = 12;

interface ChatLogProps {
  readonly channel: Channel;
  readonly messages: readonly ChatMessage[];
  readonly unsent: readonly Payload<'chat'>[];
  readonly view: View;
}

export function ChatLog({ channel, messages, unsent, view }: ChatLogProps) {
  const list = useRef<HTMLDivElement>(null);
  const latest = messages.at(-1);
  const first = useRef(latest?.seq);
  /** The list's height before the latest change, by which to tell whether the reader was at its end. */
  const height = useRef(0);
  const [behind, setBehind] = useState(false);
  const [peeking, setPeeking] = useState(false);
  const [onScreen, setOnScreen] = useState(false);

  const amongStrangers = view.listed || view.challenge !== undefined || view.tournament?.listed;
  // Among strangers, the opponent's words wait for a tap, unless the reader has spoken or read on before.
  const veiled =
    amongStrangers && channel === 'players' && !hasRead(view.id) && messages.every(({ from }) => from !== view.you);
  const shown = veiled ? [] : messages.filter(({ player }) => !isBlocked(player));

  const reaches = (bottom: number) =>
    !list.current || list.current.scrollTop + list.current.clientHeight >= bottom - NEAR_END_PX;
  const toEnd = () => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
    setBehind(false);
  };

  useLayoutEffect(() => {
    if (!list.current) return undefined;
    if (reaches(Math.min(height.current, list.current.scrollHeight))) toEnd();
    else setBehind(true);
    // On a phone the chat is below the fold, where the opponent's greeting would go unseen.
    const unseen = latest?.seq !== first.current && list.current.getBoundingClientRect().top > innerHeight;
    setPeeking(unseen && !amongStrangers && channel === 'players' && latest?.from !== view.you);
    const timer = setTimeout(() => setPeeking(false), PEEK_MS);
    return () => clearTimeout(timer);
  }, [latest?.seq]);

  useLayoutEffect(() => {
    // The latest message is at the list's end, so its top edge is not enough.
    const observer = new IntersectionObserver(
      (changes) => setOnScreen((changes.at(-1)?.intersectionRatio ?? 0) >= 0.9),
      { threshold: 0.9 },
    );
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);

  const reading = onScreen && !veiled && !behind && tabVisible.value;
  useEffect(() => {
    if (reading && latest && channel === 'players') markRead(view.id, latest.seq);
  }, [reading, latest?.seq]);

  // Whoever writes wants to see it.
  const writing = unsent.at(-1)?.key;
  useLayoutEffect(() => {
    if (writing) toEnd();
  }, [writing]);

  useLayoutEffect(() => {
    height.current = list.current?.scrollHeight ?? 0;
  });

  const onScroll = () => {
    height.current = list.current?.scrollHeight ?? 0;
    if (reaches(height.current)) setBehind(false);
  };

  return (
    <>
      <div ref={list} class="chat-log" role="log" aria-label={t(`chat.${channel}`)} tabIndex={0} onScroll={onScroll}>
        {messages.length + unsent.length === 0 && <p class="hint">{t(`chat.${channel}.hint`)}</p>}
        {veiled && latest && (
          <button type="button" class="button" onClick={() => markRead(view.id, latest.seq)}>
            {connection('chat.veiled')}
          </button>
        )}
        {shown.map((message) => (
          <p key={message.seq}>
            <Author message={message} view={view} /> <bdi class="chat-text">{message.text}</bdi>
            <PlayerMenu id={message.player} name={message.name ?? t('chat.spectator')} gameId={view.id} />
          </p>
        ))}
        {unsent.map(({ key, text }) => (
          <p key={key} class="chat-unsent" aria-live="off">
            <bdi>{text}</bdi> <i>({connection('chat.unsent')})</i>
          </p>
        ))}
      </div>
      {behind && (
        <div class="chat-more">
          <button type="button" class="button" onClick={toEnd}>
            {connection('chat.new')} <span aria-hidden="true">↓</span>
          </button>
        </div>
      )}
      {peeking && latest && (
        <button type="button" class="chat-peek" onClick={showChat}>
          <Author message={latest} view={view} /> <bdi>{latest.text}</bdi>
        </button>
      )}
    </>
  );
}

/** A spectator's name always follows a badge, so that no choice of name passes for a player's. */
function Author({ message: { from, name }, view }: { message: ChatMessage; view: View }) {
  if (from) return <bdi class="chat-from">{playerName(view.players[from]) ?? game(from)}</bdi>;
  return (
    <>
      <span class="chat-role">{t('chat.spectator')}</span> {name && <bdi class="chat-from">{name}</bdi>}
    </>
  );
}

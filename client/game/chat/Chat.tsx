import './chat.css';
import { MAX_CHAT_LENGTH } from '../../../shared/protocol/constants.js';
import { opponent } from '../../../shared/rules/index.js';
import { settings } from '../../platform/settings.js';
import { stored } from '../../platform/storage.js';
import { NicknameField, Toggle } from '../../ui/fields.js';
import { Icon } from '../../ui/Icon.js';
import { connection } from '../../content/locales/connection/index.js';
import { room as t } from '../../content/locales/room/index.js';
import { randomHex } from '../../platform/random.js';
import type { OnlineProps } from '../state/controller.js';
import { ChatLog } from './ChatLog.js';

/** What a spectator signs with, if it is not their nickname. It renames nobody. */
const signature = stored<string | null>('chat-name', null, (value) => typeof value === 'string');
const spectatorName = () => signature.value ?? settings.nickname.value;

export function Chat({ controller, state: { view } }: OnlineProps) {
  const againstComputer = controller.side && view.players[opponent(controller.side)]?.bot;
  if (!view.chat || againstComputer) return null;
  const channel = controller.side ? 'players' : 'spectators';
  const messages = controller.session.chat.value;
  const unsent = controller.session.unanswered.value.flatMap((command) =>
    command.name === 'chat' ? command.payload : [],
  );
  return (
    <section class="panel chat">
      <div class="panel-title">
        <h2>{t(`chat.${channel}`)}</h2>
        <Toggle label={t('chat.mute')} state={settings.muteChat} />
      </div>
      {!settings.muteChat.value && (
        <>
          {/* Rendered only once the history is in, or a screen reader would read it all out as new. */}
          {messages && <ChatLog key={channel} channel={channel} messages={messages} unsent={unsent} view={view} />}
          <ChatForm controller={controller} />
          {!controller.side && (
            <NicknameField
              class="chat-name"
              label={connection('chat.name')}
              dir="auto"
              value={spectatorName()}
              onInput={(text) => (signature.value = text)}
            />
          )}
        </>
      )}
    </section>
  );
}

function ChatForm({ controller }: Pick<OnlineProps, 'controller'>) {
  const { draft } = controller.session;

  const send = (event: Event) => {
    event.preventDefault();
    const typed = draft.value.trim();
    if (!typed || controller.session.closed) return;
    // Messages that came back unsent may have made it longer than one.
    draft.value = typed.slice(MAX_CHAT_LENGTH);
    const name = controller.side ? undefined : spectatorName();
    void controller.say({ text: typed.slice(0, MAX_CHAT_LENGTH), key: randomHex(), name });
  };

  return (
    <form class="joined" onSubmit={send}>
      <input
        dir="auto"
        value={draft.value}
        maxLength={MAX_CHAT_LENGTH}
        autocomplete="off"
        enterkeyhint="send"
        aria-label={t('chat.message')}
        placeholder={t('chat.message')}
        onInput={(event) => (draft.value = event.currentTarget.value)}
      />
      <button class="icon-button" aria-label={t('chat.send')} title={t('chat.send')}>
        <Icon name="send" />
      </button>
    </form>
  );
}

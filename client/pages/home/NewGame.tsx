import './new-game.css';
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../content/locales/common/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { terms as words } from '../../content/locales/terms/index.js';
import { ClockField } from '../../game/terms/ClockField.js';
import { ChatField, DiceField, HelpsField, MoreOptions, RatedField, SideField } from '../../game/terms/fields.js';
import { LevelField } from '../../game/terms/LevelField.js';
import { playComputerOnDevice } from '../../game/terms/on-device.js';
import { computerLevel } from '../../game/terms/stored-terms.js';
import { hasLobby } from '../../platform/lobby-setting.js';
import { openGames } from '../../session/my-games.js';
import { isSeeking } from '../../session/own-state.js';
import type { Failure } from '../../session/session.js';
import { useNewGame } from '../../session/useNewGame.js';
import { Dialog } from '../../ui/Dialog.js';
import { NicknameField, Toggle } from '../../ui/fields.js';
import { notify } from '../../ui/messages.js';
import { Link } from '../../ui/navigation.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { helps, terms, type Opponent } from './terms.js';

interface NewGameProps {
  readonly opponent: Opponent;
  readonly offline: boolean;
  readonly onClose: () => void;
}

/** The second step of starting a game: its options, as they were last chosen. */
export function NewGame({ opponent, offline, onClose }: NewGameProps) {
  // Shown in the form, since a toast would lie behind the dialog.
  const [failure, setFailure] = useState<Failure | null>(null);
  const { busy, create } = useNewGame(setFailure);

  const form = (start: () => unknown, fields: ComponentChildren) => (
    <form
      class="stack terms new-game"
      onSubmit={(event) => {
        event.preventDefault();
        setFailure(null);
        start();
      }}
    >
      {fields}
      <div class="new-game-submit">
        <div role="alert">
          {failure && (
            <p class="warning">{failure === 'bad-key' ? t('new.ratedFailed') : common(`error.${failure}`)}</p>
          )}
        </div>
        <SafeButton type="submit" class="button primary large" aria-disabled={busy}>
          {t(`new.${opponent}`)}
        </SafeButton>
      </div>
    </form>
  );

  return (
    <Dialog title={t(opponent)} onClose={onClose}>
      {opponent === 'computer'
        ? form(() => startComputerGame(create, offline), <ComputerFields offline={offline} />)
        : form(() => create(termsFor(opponent)), <PersonFields opponent={opponent} />)}
    </Dialog>
  );
}

type Person = Exclude<Opponent, 'computer'>;

const isListed = (listed: ReadonlySignal<boolean>) => hasLobby && listed.value;

function termsFor(opponent: Person) {
  const { dice, side, clock, days, rated, chat, listed } = terms[opponent];
  return {
    dice: dice.value,
    side: side.value,
    ...(days.value ? { days: days.value } : { clock: clock.value }),
    rated: dice.value === 'pieces' && rated.value,
    chat: chat.value,
    listed: opponent === 'anyone' || isListed(listed),
  };
}

function PersonFields({ opponent }: { opponent: Person }) {
  const { dice, side, clock, days, rated, chat, listed } = terms[opponent];
  const unusual = [
    termsFor(opponent).rated && words('rated'),
    opponent === 'friend' && isListed(listed) && words('listed'),
    !chat.value && words('noChat'),
  ];
  return (
    <>
      <ClockField clock={clock} days={days} />
      <MoreOptions dice={dice} side={side} unusual={unusual}>
        <DiceField dice={dice} />
        <SideField side={side} />
        <NicknameField />
        <RatedField dice={dice} rated={rated} />
        {opponent === 'friend' && hasLobby && (
          <Toggle label={t('new.listed')} hint={t('new.listedHint')} state={listed} />
        )}
        <ChatField chat={chat} />
      </MoreOptions>
    </>
  );
}

const isRated = () => terms.computer.rated.value && terms.computer.dice.value === 'pieces';

/**
 * Only the device gives hints and takebacks. It also stands in for a server that is out of reach, and its game waits for a
 * player who is called away to their seek.
 */
const playsOnDevice = (offline: boolean) => helps.value || offline || (!isRated() && openGames.value.some(isSeeking));

function startComputerGame(create: ReturnType<typeof useNewGame>['create'], offline: boolean): void {
  const { dice, side, clock, listed } = terms.computer;
  const both = { dice: dice.value, side: side.value };
  const onDevice = () => playComputerOnDevice({ ...both, level: computerLevel.value, helps: helps.value });
  const instead = () => {
    notify(words('onDevice.offline'));
    onDevice();
  };
  if (playsOnDevice(offline)) onDevice();
  else
    void create(
      { ...both, bot: computerLevel.value, clock: clock.value, listed: isListed(listed), rated: isRated() },
      isRated() ? undefined : instead,
    );
}

function ComputerFields({ offline }: { offline: boolean }) {
  const { dice, side, clock, listed } = terms.computer;
  const onServer = !playsOnDevice(offline);
  return (
    <>
      <LevelField value={computerLevel.value} onChange={(value) => (computerLevel.value = value)} />
      <HelpsField helps={helps} />
      {onServer ? <ClockField clock={clock} /> : <p class="hint">{words(offline ? 'onDevice.offline' : 'onDevice')}</p>}
      <MoreOptions
        dice={dice}
        side={side}
        unusual={[onServer && isRated() && words('rated'), onServer && isListed(listed) && words('listed')]}
      >
        <DiceField dice={dice} />
        <SideField side={side} />
        {!helps.value && !offline && <RatedField dice={dice} rated={terms.computer.rated} hint="ratedComputer" />}
        {onServer && hasLobby && <Toggle label={t('new.listed')} state={listed} />}
        {onServer && isListed(listed) && <NicknameField />}
        <Link to="/practice#fen=">{words('onDevice.more')}</Link>
      </MoreOptions>
    </>
  );
}

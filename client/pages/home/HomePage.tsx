import './home.css';
import { useState } from 'preact/hooks';
import type { BotLevel } from '../../../shared/protocol/index.js';
import { Link, SITE_NAME, useTitle } from '../../ui/navigation.js';
import { Card } from '../../board/Card.js';
import { Die } from '../../board/Dice.js';
import { common } from '../../content/locales/common/index.js';
import { home as t } from '../../content/locales/home/index.js';
import { diceLabels, cardLabels } from '../../content/labels.js';
import { Events, useListedEvents } from '../../game/list/Events.js';
import { ShutOut } from '../../game/list/ShutOut.js';
import { computerLevel } from '../../game/terms/stored-terms.js';
import { useModule } from '../../platform/lazy.js';
import { hasLobby } from '../../platform/lobby-setting.js';
import { progressBegun } from '../../progress/begun.js';
import { KeepCodePrompt } from '../../session/KeepCodePrompt.js';
import { openGames } from '../../session/my-games.js';
import { isOnClock } from '../../session/own-state.js';
import { readPeople } from '../../session/people.js';
import { me } from '../../session/player.js';
import { NO_ANSWER } from '../../session/retry.js';
import { useFetched } from '../../session/useFetched.js';
import { useLobby } from '../../session/useLobby.js';
import { useDeviceGames } from './DeviceGames.js';
import { EndedGames } from './EndedGames.js';
import { FeaturedGame, useFeatured } from './FeaturedGame.js';
import { FindOpponent } from './FindOpponent.js';
import { Lobby } from './Lobby.js';
import { MoreWays } from './MoreWays.js';
import { NewGame } from './NewGame.js';
import type { NextStepProps } from './NextStep.js';
import { OwnGames } from './OwnGames.js';
import type { Opponent } from './terms.js';
import { useOffline } from './useOffline.js';
import { Ways } from './Ways.js';

const EVENTS_SHOWN = 3;

export default function HomePage() {
  const [opponent, setOpponent] = useState<Opponent | null>(null);
  const lobby = useLobby();
  const featured = useFeatured(lobby.games);
  const offline = useOffline(lobby);
  const [finding, setFinding] = useState(false);
  const people = useFetched(
    () => (hasLobby && lobby.games ? readPeople() : Promise.resolve(NO_ANSWER)),
    String(lobby.games?.length),
  ).value;
  const others = people?.others;
  const events = useListedEvents();
  const onDevice = useDeviceGames();
  const isReturning = progressBegun.value || Boolean(me.value);
  // Such a game is the next step, and leads the list of games.
  const gameWaits = onDevice.length > 0 || openGames.value.some((game) => game.yourTurn || isOnClock(game));
  const playLevel = (level: BotLevel) => {
    computerLevel.value = level;
    setOpponent('computer');
  };
  useTitle(null);
  return (
    <div class="page home">
      <ShutOut />
      {isReturning && !gameWaits && <LazyNextStep onLevel={playLevel} />}
      <OwnGames lobby={lobby.lost ? null : lobby.games} onDevice={onDevice} />
      <KeepCodePrompt />
      <div class="home-column">
        <section class="hero">
          <div class="hero-text">
            <h1 lang="es">{SITE_NAME}</h1>
            <p class="tagline">{t('tagline')}</p>
          </div>
          <Ways offline={offline} onChoose={setOpponent} />
        </section>
        {hasLobby && <Lobby {...lobby} offline={offline} others={others} onFind={() => setFinding(true)} />}
        {events.length > 0 && (
          <section class="panel stack">
            <h2>{common('nav.events')}</h2>
            <Events events={events.slice(0, EVENTS_SHOWN)} />
          </section>
        )}
        <MoreWays offline={offline} />
      </div>
      <div class="home-column">
        {featured ? (
          <FeaturedGame id={featured.id} entry={featured} />
        ) : (
          people?.recentGame && <FeaturedGame id={people.recentGame} />
        )}
        <CardsAndDice />
        <p class="pitch">{t('pitch')}</p>
        <EndedGames />
      </div>
      <p class="hint credit">
        {t('credit')} · <Link to="/about">{common('nav.about')}</Link>
      </p>
      {finding && (
        <FindOpponent
          onClose={() => setFinding(false)}
          onList={() => {
            setFinding(false);
            setOpponent('anyone');
          }}
        />
      )}
      {opponent && <NewGame key={opponent} opponent={opponent} offline={offline} onClose={() => setOpponent(null)} />}
    </div>
  );
}

/** Its room is kept while it is fetched, so that nothing moves under a finger. */
function LazyNextStep(props: NextStepProps) {
  const module = useModule(() => import('./NextStep.js'));
  return module === 'failed' ? null : <div class="next-step">{module && <module.NextStep {...props} />}</div>;
}

function CardsAndDice() {
  return (
    <div class="hero-art" aria-hidden="true">
      <div class="fan">
        <Card labels={cardLabels} side="black" card="Nb" />
        <Card labels={cardLabels} side="white" card="Pc" />
        <Card labels={cardLabels} side="white" card={null} />
        <Card labels={cardLabels} side="white" card="Qd" />
        <Card labels={cardLabels} side="black" card="Rh" />
      </div>
      <span class="dice roll">
        <Die labels={diceLabels} side="white" face="Ra" />
        <Die labels={diceLabels} side="white" face="Bf" />
        <Die labels={diceLabels} side="white" face="J" />
      </span>
    </div>
  );
}

import './home.css';
import { Link } from '../../app/Link.js';
import { SITE_NAME, useTitle } from '../../app/title.js';
import { Card } from '../../components/Card.js';
import { Die } from '../../components/Dice.js';
import { home as t } from '../../content/locales/home/index.js';
import { Lobby } from './Lobby.js';
import { NewGame } from './NewGame.js';
import { OwnGames } from './OwnGames.js';
import { PlayComputerNow } from './PlayComputer.js';

export default function HomePage() {
  useTitle(null);
  return (
    <div class="page home">
      <section class="hero">
        <div class="hero-art" aria-hidden="true">
          <div class="fan">
            <Card side="black" card="Nb" />
            <Card side="white" card="Pc" />
            <Card side="white" card={null} />
            <Card side="white" card="Qd" />
            <Card side="black" card="Rh" />
          </div>
          <span class="dice roll">
            <Die side="white" face="Ra" />
            <Die side="white" face="Bf" />
            <Die side="white" face="J" />
          </span>
        </div>
        <h1 lang="es">{SITE_NAME}</h1>
        <p class="tagline">{t('tagline')}</p>
        <p class="pitch">{t('pitch')}</p>
        <Link to="/learn" class="button">
          {t('learn')}
        </Link>
        <PlayComputerNow />
      </section>
      <NewGame />
      <OwnGames />
      <Lobby />
      <p class="hint credit">
        <Link to="/import">{t('import')}</Link>
        <br />
        {t('credit')}
      </p>
    </div>
  );
}

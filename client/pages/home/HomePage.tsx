import './home.css';
import { Link, SITE_NAME, useTitle } from '../../ui/navigation.js';
import { Card } from '../../board/Card.js';
import { Die } from '../../board/Dice.js';
import { home as t } from '../../content/locales/home/index.js';
import { diceLabels, cardLabels } from '../../content/labels.js';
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

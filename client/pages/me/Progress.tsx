import './progress.css';
import { useEffect } from 'preact/hooks';
import { factsOf } from '../../../shared/progress/facts.js';
import { levelsBeaten, lossPerMove, nextLevel, resultsByCard } from '../../../shared/progress/games.js';
import { lessonsDone, PLAY_LESSONS, RULES_LESSONS } from '../../../shared/progress/lessons.js';
import { openMistakes, ratingHistory, weakestTheme } from '../../../shared/progress/puzzles.js';
import { BOT_LEVELS, type BotLevel } from '../../../shared/protocol/constants.js';
import { me as t } from '../../content/locales/me/index.js';
import { progress } from '../../content/locales/progress/index.js';
import { capitalize, cardName, levelName } from '../../content/words.js';
import { computerLevel } from '../../game/terms/stored-terms.js';
import { playComputerOnDevice } from '../../game/terms/on-device.js';
import { language } from '../../platform/language.js';
import { useNow } from '../../platform/now.js';
import { noteMissedGames } from '../../progress/games.js';
import { facts, streakAt } from '../../progress/progress.js';
import { endedGames } from '../../session/my-games.js';
import { useNewGame } from '../../session/useNewGame.js';
import { classes } from '../../ui/classes.js';
import { Icon } from '../../ui/Icon.js';
import { notifyFailure } from '../../ui/messages.js';
import { Link } from '../../ui/navigation.js';
import { SafeButton } from '../../ui/SafeButton.js';
import { RatingGraph } from '../../ui/RatingGraph.js';
import { ScoreTable } from './ScoreTable.js';
import { Section } from '../../session/Section.js';

/** The latest reviews, which are set against those before them. */
const LATELY = 5;

/** All that follows from the player's facts. `beaten` are the levels that the server knows to have been beaten. */
export function Progress({ beaten = [] }: { beaten?: readonly BotLevel[] }) {
  const ended = endedGames.value;
  useEffect(() => void noteMissedGames(ended), [ended.map(({ id }) => id).join()]);
  return (
    <>
      <Puzzles />
      <Ladder beaten={[...beaten, ...levelsBeaten(facts.value)]} />
      <Play />
    </>
  );
}

function Puzzles() {
  const ratings = ratingHistory(facts.value);
  const weakest = weakestTheme(facts.value);
  const streak = streakAt(useNow());
  const waiting = openMistakes(facts.value).length;
  const done = lessonsDone(facts.value);
  const lessons = [...RULES_LESSONS, ...PLAY_LESSONS];
  const latest = ratings.at(-1);
  return (
    <Section title={t('puzzles.title')}>
      {latest ? (
        <p>
          <b class="my-rating">{Math.round(latest.value)}</b> {t('puzzles.count', { count: ratings.length })}
          {streak > 1 && ` · ${progress('streak', { count: streak })}`}
        </p>
      ) : (
        <p class="hint">{t('puzzles.none')}</p>
      )}
      <RatingGraph ratings={ratings} label={(values) => t('puzzles.graph', values)} />
      {weakest && (
        <div class="panel-title">
          <p>
            {t('puzzles.weakest', {
              theme: progress(`theme.${weakest.theme}`),
              solved: weakest.solved,
              tried: weakest.tried,
            })}
          </p>
          <Link to={`/puzzles#theme=${weakest.theme}`} class="button primary">
            {t('puzzles.train')}
          </Link>
        </div>
      )}
      {waiting > 0 && <p class="hint">{t('puzzles.own', { count: waiting })}</p>}
      <div class="row">
        <Link to="/puzzles" class="button">
          {t('puzzles.solve')}
        </Link>
        <Link to="/learn" class="button">
          {t('lessons', { done: lessons.filter((name) => done.has(name)).length, total: lessons.length })}
        </Link>
      </div>
    </Section>
  );
}

function Ladder({ beaten }: { beaten: readonly BotLevel[] }) {
  const { busy, create } = useNewGame(notifyFailure);
  const next = nextLevel(beaten);
  const play = (level: BotLevel) => {
    computerLevel.value = level;
    void create({ bot: level }, () => playComputerOnDevice({ level, dice: 'pieces', side: 'random', helps: false }));
  };
  return (
    <Section title={t('ladder.title')}>
      <ol class="rungs">
        {BOT_LEVELS.map((level) => (
          <li key={level} class={classes('rung', { beaten: beaten.includes(level) })}>
            {beaten.includes(level) && <Icon name="check" />}
            {levelName(level)}
            {beaten.includes(level) && <span class="visually-hidden"> {t('ladder.beaten')}</span>}
          </li>
        ))}
      </ol>
      <p class="hint">{t('ladder.text')}</p>
      {next && (
        <SafeButton mayMove class="button" aria-disabled={busy} onClick={() => play(next)}>
          {progress('next.beat', { level: levelName(next) })}
        </SafeButton>
      )}
    </Section>
  );
}

const pointsText = (reviews: Parameters<typeof lossPerMove>[0]) =>
  (100 * lossPerMove(reviews)).toLocaleString(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

function Play() {
  const reviews = factsOf(facts.value, 'review');
  const guesses = factsOf(facts.value, 'guess');
  const cards = resultsByCard(facts.value);
  return (
    <Section title={t('play.title')}>
      {reviews.length === 0 ? (
        <p class="hint">{t('loss.none')}</p>
      ) : (
        <p>
          {t('loss.all', { count: reviews.length, points: pointsText(reviews) })}{' '}
          {reviews.length > LATELY && t('loss.lately', { games: LATELY, points: pointsText(reviews.slice(-LATELY)) })}
        </p>
      )}
      {guesses.length === 0 ? (
        <p class="hint">{t('guesses.none')}</p>
      ) : (
        <p>{t('guesses', { right: guesses.filter(({ right }) => right).length, total: guesses.length })}</p>
      )}
      {cards.length > 0 && (
        <ScoreTable
          heading={t('cards')}
          rows={cards.map(({ card, ...score }) => ({ key: card, name: capitalize(cardName(card)), ...score }))}
        />
      )}
    </Section>
  );
}

import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { required } from '../../../shared/common/required.js';
import { INTRODUCED } from '../../../shared/progress/next-puzzle.js';
import { firstAttempts } from '../../../shared/progress/puzzles.js';
import type { Explanation } from '../../../shared/puzzles/explain.js';
import { gameOf, positionOf } from '../../../shared/puzzles/puzzle.js';
import {
  allowedIn,
  beginSolving,
  outcomeOf,
  play,
  proceed,
  showAnswer,
  type Solving,
} from '../../../shared/puzzles/solving.js';
import { replay, type Step } from '../../../shared/rules/index.js';
import { Card, fateOf } from '../../board/Card.js';
import { Dice } from '../../board/Dice.js';
import { arrowOf, Shapes } from '../../board/Shapes.js';
import { litSquares } from '../../../shared/art/squares.js';
import { cardLabels, diceLabels } from '../../content/labels.js';
import { puzzles as t } from '../../content/locales/puzzles/index.js';
import { moveSentence, throwSentenceAt } from '../../content/words.js';
import { hiddenKings } from '../../game/history/history.js';
import { PositionBoard } from '../../game/play/PositionBoard.js';
import { playSound, soundOfStep } from '../../platform/sounds.js';
import { facts } from '../../progress/progress.js';
import { useTemporaryFocus } from '../../ui/keyboard.js';
import { announce } from '../../ui/messages.js';
import { Link } from '../../ui/navigation.js';
import type { Series } from './address.js';
import { Button, Frame, NextButton } from './Frame.js';
import { Line, type LineTurn } from './Line.js';
import { ShareButton } from './ShareButton.js';
import type { PlayablePuzzle } from './source.js';
import { Task } from './Task.js';
import { useAttempt } from './useAttempt.js';
import { useExplanation } from './useExplanation.js';
import { aboutSentence, chancesSentence, hintOf, refutationSentence, solutionSentences } from './words.js';

/** Long enough to see one move before the next. */
const REPLY_MS = 900;

/** The solution's turns, and where it is a single move, how play is likely to go on. */
function lineOf({ puzzle, steps }: Solving, explanation: Explanation | null): LineTurn[] {
  const [first, second] = steps as [Step, Step?];
  const likely = explanation && !second && !first.mate ? explanation.line : [];
  const after = replay(
    likely.map(({ move }) => ({ move, throw: null })),
    gameOf(puzzle).cards,
    first.after,
  );
  return [
    ...steps.map((step) => ({ step })),
    ...after.map((step, at) => ({ step, throws: required(likely[at]).throws })),
  ];
}

function analysisPath({ fen, throw: thrown, card, dice = 'pieces' }: PlayablePuzzle): string {
  const side = positionOf({ fen }).turn;
  return `/analysis#${new URLSearchParams({ fen, dice, [side]: card, side, ...(thrown && { throw: thrown.join(' ') }) })}`;
}

/** Sounds and announces each turn as it is made, and each new throw. */
function useNarration({ steps, wrong, decision }: Solving): void {
  const latest = wrong ?? steps.at(-1);
  const told = useRef(new Set<Step>());
  useLayoutEffect(() => {
    if (!latest || told.current.has(latest)) return;
    told.current.add(latest);
    announce(moveSentence(latest));
    playSound(soundOfStep(latest));
  }, [latest]);
  useLayoutEffect(() => {
    if (decision.throw) announce(throwSentenceAt(positionOf(decision), decision.throw, decision.dice ?? 'pieces'));
  }, [decision]);
}

interface SolverBoardProps {
  readonly solving: Solving;
  /** The turn after which the board stands, if any has been made. */
  readonly last: Step | undefined;
  readonly explanation: Explanation | null;
  readonly onChange: (solving: Solving) => void;
}

function SolverBoard({ solving, last, explanation, onChange }: SolverBoardProps) {
  const { phase, decision, wrong } = solving;
  const { position: asked, cards, dice } = gameOf(decision);
  const position = last?.after ?? asked;
  const moves = allowedIn(solving);
  const refuting = wrong && explanation?.line[0];
  const played =
    phase === 'over' && last ? arrowOf(last.move, last.before.turn === asked.turn ? 'green' : 'blue', true) : [];
  return (
    <PositionBoard
      position={position}
      played={last ? [...solving.steps, last] : []}
      dice={dice}
      orientation={asked.turn}
      moves={moves}
      lit={litSquares(position, moves, decision.throw)}
      sealed={hiddenKings(position, cards)}
      crowning={last?.crowned && { from: last.before.royal(last.crowned.side).square, to: last.crowned.square }}
      onMove={(move) => onChange(play(solving, move))}
    >
      <Shapes shapes={refuting ? arrowOf(refuting.move, 'red') : played} />
    </PositionBoard>
  );
}

/** The solver's card and throw, with the task or the verdict. */
function Turn({ solving: { phase, decision, missed, shown }, last }: { solving: Solving; last: Step | undefined }) {
  const { position: asked, dice } = gameOf(decision);
  const [side, position] = [asked.turn, last?.after ?? asked];
  const heading = {
    asking: t(`ask.${side}`),
    replying: t('verdict.onward'),
    refuted: t('verdict.wrong'),
    over: t(shown ? 'verdict.shown' : missed ? 'verdict.found' : 'verdict.solved'),
  };
  return (
    <div class="puzzle-turn">
      <Card
        labels={cardLabels}
        side={side}
        card={decision.card}
        fate={fateOf(position, side, decision.card)}
        position={position}
      />
      {decision.throw && (
        <Dice key={decision.fen} labels={diceLabels} faces={decision.throw} position={asked} setting={dice} roll />
      )}
      <h2 class={phase === 'refuted' ? 'wrong' : phase === 'asking' ? undefined : 'right'} aria-live="polite">
        {heading[phase]}
      </h2>
    </div>
  );
}

/** It takes the focus, and gives it back to the board. */
function TryAgain({ onClick }: { onClick: () => void }) {
  return (
    <button ref={useTemporaryFocus()} type="button" class="button primary" onClick={onClick}>
      {t('again')}
    </button>
  );
}

export function MoveSolver({ puzzle: given, series }: { puzzle: PlayablePuzzle; series: Series }) {
  const [puzzle] = useState(given);
  const { id, rating, themes } = puzzle;
  const [solving, setSolving] = useState(() => beginSolving(puzzle));
  const [isNewcomer] = useState(() => firstAttempts(facts.peek()).size < INTRODUCED);
  const [hinted, setHinted] = useState(isNewcomer || series.theme !== undefined || themes.length === 0);
  const [picked, setPicked] = useState<number | null>(null);
  const { phase, decision, steps, wrong } = solving;
  const over = phase === 'over';
  const attempt = useAttempt({ puzzle: id, rating, themes }, outcomeOf(solving));
  const found = useExplanation(over ? puzzle : decision, over ? steps[0]?.move : wrong?.move);
  const explanation = found === 'failed' ? null : found;
  useNarration(solving);
  useEffect(() => {
    const timer = phase === 'replying' ? setTimeout(() => setSolving(proceed), REPLY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [solving]);

  const line = over ? lineOf(solving, explanation) : [];
  const shown = picked ?? steps.length - 1;
  const last = wrong ?? line[shown]?.step ?? steps.at(-1);
  const board = <SolverBoard solving={solving} last={last} explanation={explanation} onChange={setSolving} />;
  const buttons = over ? (
    <>
      {rating !== null && <ShareButton id={id} />}
      <Link to={analysisPath(puzzle)} class="button">
        {t('analyse')}
      </Link>
      <NextButton id={id} series={series} />
    </>
  ) : (
    <>
      {hinted || solving.missed ? (
        <Button label={t('answer')} onClick={() => phase !== 'replying' && setSolving(showAnswer(solving))} />
      ) : (
        <Button label={t('hint')} onClick={() => setHinted(true)} />
      )}
      {wrong && <TryAgain onClick={() => setSolving(proceed)} />}
    </>
  );

  return (
    <Frame {...{ id, series, attempt, board, buttons }} phase={phase} hinted={hinted}>
      <Turn solving={solving} last={last} />
      <div class="puzzle-text" aria-live="polite">
        {phase === 'asking' && (
          <Task
            solving={solving}
            hint={hinted || solving.missed ? hintOf(puzzle, series.theme) : null}
            isNewcomer={isNewcomer}
          />
        )}
        {wrong && explanation && (
          <p>{`${refutationSentence(explanation, wrong)} ${chancesSentence(explanation, wrong)}`}</p>
        )}
        {over && <p>{solutionSentences(puzzle, steps).join(' ')}</p>}
        {found === 'failed' && <p class="warning">{t('noEngine')}</p>}
      </div>
      {line.length > 1 && <Line turns={line} shown={shown} onShow={setPicked} />}
      {over && explanation && <p>{chancesSentence(explanation, required(steps[0]))}</p>}
      {line.some(({ throws }) => throws) && <p class="hint">{t('line.help')}</p>}
      {over && <p class="hint">{aboutSentence(puzzle, attempt.repeated)}</p>}
    </Frame>
  );
}

import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { required } from '../../../shared/common/required.js';
import { positionOf, type UnmaskPuzzle } from '../../../shared/puzzles/puzzle.js';
import { opponent, replay, UNKNOWN_CARDS, type Card as CardName, type Square } from '../../../shared/rules/index.js';
import { Card } from '../../board/Card.js';
import { Dice } from '../../board/Dice.js';
import { arrowOf, Shapes } from '../../board/Shapes.js';
import { litSquares } from '../../../shared/art/squares.js';
import { cardLabels, diceLabels } from '../../content/labels.js';
import { puzzles as t } from '../../content/locales/puzzles/index.js';
import { cardName, moveSentence, throwSentenceAt, turnText } from '../../content/words.js';
import { PositionBoard } from '../../game/play/PositionBoard.js';
import { useKeys } from '../../ui/keyboard.js';
import { announce } from '../../ui/messages.js';
import type { Series } from './address.js';
import { Button, Frame, NextButton } from './Frame.js';
import { Line } from './Line.js';
import { ShareButton } from './ShareButton.js';
import { useAttempt } from './useAttempt.js';
import { tellSentence } from './words.js';

/** Each turn is shown before it is made, with its throw and an arrow, so that what else it allowed can be seen. */
export function UnmaskSolver({ puzzle, series }: { puzzle: UnmaskPuzzle; series: Series }) {
  const { id, answer, tell } = puzzle;
  const steps = useMemo(() => replay(puzzle.turns, UNKNOWN_CARDS, positionOf(puzzle)), []);
  const side = required(steps[0]).before.turn;
  const [ply, setPly] = useState(0);
  const [suspect, setSuspect] = useState<CardName | null>(null);
  const [over, setOver] = useState(false);
  const attempt = useAttempt({ puzzle: id, rating: null, themes: ['unmask'] }, over ? suspect === answer : null);

  const step = steps[ply];
  const position = step?.before ?? required(steps.at(-1)).after;
  const asking = !over && !step;
  const goTo = (wanted: number) => setPly(Math.max(0, Math.min(steps.length, wanted)));
  useKeys({ ArrowLeft: () => goTo(ply - 1), ArrowRight: () => goTo(ply + 1) });
  useLayoutEffect(() => {
    if (step) announce(`${step.throw ? throwSentenceAt(step.before, step.throw, 'pieces') : ''} ${moveSentence(step)}`);
  }, [ply]);

  const squareOf = (card: CardName | null) => [(card && position.piece(side, card)?.square) ?? []].flat();
  const pick = (square: Square) => {
    const piece = position.pieceAt(square);
    if (piece?.side === side && piece.name !== 'Ke') setSuspect(piece.name);
  };
  const finish = () => {
    setOver(true);
    setPly(tell.ply);
  };

  const board = (
    <PositionBoard
      position={position}
      played={steps.slice(0, ply)}
      dice="pieces"
      orientation={opponent(side)}
      lit={step ? litSquares(position, position.moves(step.throw), step.throw) : []}
      sealed={over ? squareOf(answer) : []}
      suspected={over && suspect === answer ? [] : squareOf(suspect)}
      onPick={asking ? pick : undefined}
    >
      <Shapes
        shapes={[
          ...(step ? arrowOf(step.move, 'blue') : []),
          ...(over && ply === tell.ply ? arrowOf(tell.instead, 'yellow') : []),
        ]}
      />
    </PositionBoard>
  );

  const buttons = over ? (
    <>
      <ShareButton id={id} />
      <NextButton id={id} series={series} />
    </>
  ) : (
    <>
      <Button label={t(asking ? 'unmask.again' : 'unmask.back')} onClick={() => goTo(asking ? 0 : ply - 1)} />
      {asking && !suspect ? (
        <Button label={t('answer')} onClick={finish} />
      ) : (
        <Button
          label={asking && suspect ? t('unmask.name', { card: cardName(suspect) }) : t('unmask.forward')}
          primary
          onClick={asking ? finish : () => goTo(ply + 1)}
        />
      )}
    </>
  );

  const verdict = suspect === answer ? 'verdict.solved' : suspect ? 'unmask.wrong' : 'verdict.shown';
  return (
    <Frame {...{ id, series, attempt, board, buttons }} phase={over ? 'over' : asking ? 'asking' : 'watching'}>
      <div class="puzzle-turn">
        <Card labels={cardLabels} side={side} card={over ? answer : null} position={position} />
        {step?.throw && <Dice labels={diceLabels} faces={step.throw} position={step.before} />}
        <h2 class={over ? (verdict === 'unmask.wrong' ? 'wrong' : 'right') : undefined} aria-live="polite">
          {over ? t(verdict) : step ? turnText(step) : t('unmask.ask')}
        </h2>
      </div>
      <div class="puzzle-text" aria-live="polite">
        <p>
          {over
            ? `${t('unmask.answer', { card: cardName(answer) })} ${tellSentence(puzzle, required(steps[tell.ply]))}`
            : asking
              ? t('unmask.touch')
              : t(`unmask.watch.${side}`)}
        </p>
      </div>
      <Line turns={steps.map((one) => ({ step: one }))} shown={ply} onShow={setPly} />
    </Frame>
  );
}

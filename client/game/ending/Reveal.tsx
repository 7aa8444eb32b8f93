import './ending.css';
import type { Result } from '../../../shared/rules/index.js';
import { classes } from '../../ui/classes.js';
import { IconButton } from '../../ui/Icon.js';
import { useKeys } from '../../ui/keyboard.js';
import { room as t } from '../../content/locales/room/index.js';
import { resultHeadline, scoreText, winnerOf } from '../../content/words.js';
import type { TableProps } from '../state/controller.js';
import { Explained } from './Explained.js';
import { explain } from './explanation.js';
import { ShownCards } from './ShownCards.js';
import type { RevealState } from './useReveal.js';

interface RevealProps extends TableProps {
  readonly result: Result;
  readonly reveal: RevealState;
  /** In place of the usual explanation. */
  readonly why?: string;
}

/** The result, over the board: both cards turn over, and a line says why it ended so. A tap beside a link does nothing. */
export function Reveal({ controller, state, result, reveal, why }: RevealProps) {
  const { side, history } = controller;
  const winner = winnerOf(result);
  const outcome = side && winner && (side === winner ? 'won' : 'lost');
  const showTurn = (ply: number) => {
    history.goTo(ply);
    reveal.putAside();
  };
  useKeys({ Escape: reveal.putAside });

  return (
    <section class={classes('reveal', { lost: outcome === 'lost', drawn: !winner })} aria-label={t('end.title')}>
      <div class="result" data-reason={result.reason}>
        <h2>
          <span>{outcome ? t(`end.${outcome}`) : resultHeadline(result)}</span>
          {result.score !== '*' && (
            <span class="score">
              {outcome && ` ${resultHeadline(result)}`} {scoreText(result.score)}
            </span>
          )}
        </h2>
        <ShownCards
          cards={state.view.cards}
          steps={state.steps}
          gameId={state.view.id}
          you={side}
          winner={winner}
          onTurn={showTurn}
          turning
        />
        <p class="explanation">{why ?? <Explained {...explain(state, result)} onTurn={showTurn} />}</p>
      </div>
      <IconButton icon="close" label={t('end.aside')} onClick={reveal.putAside} />
    </section>
  );
}

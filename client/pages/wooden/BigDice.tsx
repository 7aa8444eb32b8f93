import { DICE } from '../../../shared/rules/index.js';
import { Die } from '../../board/Dice.js';
import { PIECES } from '../../../shared/art/pieces.js';
import { diceLabels } from '../../content/labels.js';
import { local as t } from '../../content/locales/local/index.js';
import { room } from '../../content/locales/room/index.js';
import { faceName } from '../../content/words.js';
import { Drawing } from '../../ui/Drawing.js';
import type { WoodenGame, WoodenTurn } from './wooden-game.js';

/** Whose turn it is, and their throw, to be read from both sides of a table. */
export function BigDice({ game: { dice, turn, next, crowned } }: { game: WoodenGame }) {
  const side = turn?.side ?? next;
  const isCrowned = crowned.includes(side);
  return (
    <section class={`wooden-turn ${side}`}>
      <h2>
        <Drawing art={PIECES[side].king} />
        {dice !== 'off' && turn && !turn.faces && `${room('turn.check')} `}
        {room(`turn.${side}`)}
      </h2>
      {dice !== 'off' && (
        <div key={`${side} ${String(turn?.faces)}`} class="big-dice roll">
          {DICE.map((_, index) => {
            const face = turn?.faces?.[index];
            return (
              <figure key={index}>
                {face ? (
                  <Die labels={diceLabels} face={face} side={side} setting={dice} crowned={isCrowned} />
                ) : (
                  <span class="no-die" />
                )}
                <figcaption aria-hidden="true">{face && faceName(face, dice, isCrowned)}</figcaption>
              </figure>
            );
          })}
        </div>
      )}
      <p>{dice === 'off' ? t('wooden.press') : advice(turn)}</p>
    </section>
  );
}

function advice(turn: WoodenTurn | null): string {
  if (!turn) return t('wooden.first');
  if (!turn.faces) return room('note.check');
  return turn.faces.includes('J') ? room('note.joker') : t('wooden.named');
}

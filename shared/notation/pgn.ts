import type { View } from '../protocol/index.js';
import { replay, type Step } from '../rules/step.js';
import { writeMove } from './move.js';

/** PGN's export format keeps lines under 80 characters. */
const LINE_LENGTH = 79;

/** A tag's value is one line, in which only the quote and the backslash are escaped. */
const quote = (value: string): string => `"${value.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').replace(/["\\]/g, '\\$&')}"`;

/** The record of a game, from a spectator's view with its whole log. `site` is the game's address. */
export function writePgn(view: View, site: string): string {
  const tags = Object.entries(tagsOf(view, site)).flatMap(([name, value]) =>
    value ? `[${name} ${quote(value)}]` : [],
  );
  const turns = replay(view.log.turns, view.cards).map(writeTurn);
  return `${tags.join('\n')}\n\n${wrap([...turns, view.result?.score ?? '*'])}\n`;
}

function tagsOf({ id, date, players, result, dice, clock, cards, proof }: View, site: string) {
  return {
    Event: 'El rey oculto',
    Site: site,
    Date: date.replaceAll('-', '.'),
    Round: '-',
    White: players.white?.name ?? '?',
    Black: players.black?.name ?? '?',
    Result: result?.score ?? '*',
    Variant: 'El rey oculto',
    Dice: dice,
    TimeControl: clock && `${clock.initial}+${clock.increment}`,
    WhiteCard: cards.white,
    BlackCard: cards.black,
    ...(result && {
      Reason: result.reason,
      GameId: id,
      Seed: proof.seed,
      SeedHash: proof.seedHash,
      WhiteSalt: proof.salts.white,
      BlackSalt: proof.salts.black,
      WhiteCommitment: proof.commitments.white,
      BlackCommitment: proof.commitments.black,
    }),
  };
}

/** Black's move repeats its number only after a comment, which a throw is. */
function writeTurn(step: Step, ply: number, steps: readonly Step[]): string {
  const number = Math.floor(ply / 2) + 1;
  const label = ply % 2 === 0 ? `${number}. ` : steps[ply - 1]?.throw ? `${number}... ` : '';
  return `${label}${writeMove(step)}${step.throw ? ` {[%dice ${step.throw.join(' ')}]}` : ''}`;
}

function wrap(items: readonly string[]): string {
  const lines: string[] = [];
  for (const item of items) {
    const line = lines.at(-1);
    if (line !== undefined && line.length + 1 + item.length <= LINE_LENGTH) lines[lines.length - 1] = `${line} ${item}`;
    else lines.push(item);
  }
  return lines.join('\n');
}

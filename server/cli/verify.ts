/** `verify`: each game's final position, result and proof. */
import { describeNote, type RecordedGame } from '../../shared/record/index.js';
import { readArguments, type CliCommand } from './command.js';
import { printGames, textFormat } from './records.js';

function proofLine({ proof, dice, turns }: RecordedGame): string {
  if (proof === 'none') return 'unproven (the record carries no fairness proof)';
  if (proof === 'incomplete') return 'unproven (the fairness proof is incomplete)';
  if (turns.length === 0) return 'valid (proven: the seed and any chosen card match their hashes)';
  const throws = dice === 'off' ? 'the Dice tag says that there were no throws' : 'every throw follows from them';
  return `valid (proven: the seed and both cards match their hashes, and ${throws})`;
}

function report(game: RecordedGame): string {
  const reason = game.reason ?? (game.score === '*' ? '(unfinished)' : '(no reason given)');
  const notes = game.notes.map((note) => `Note: ${describeNote(note)}\n`);
  return `FEN: ${game.fen}\nResult: ${game.score} ${reason}\nProof: ${proofLine(game)}\n${notes.join('')}`;
}

export const verify: CliCommand = (args) =>
  printGames(readArguments(args, {}, 'FILE, or - for standard input').operand, textFormat(report));

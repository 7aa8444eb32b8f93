import { afterAll, describe, expect, test, vi } from 'vitest';
import { AnalysisController } from '../../client/pages/analysis/controller.js';
import * as editor from '../../client/pages/analysis/draft.js';
import { newAnalysis } from '../../shared/record/analysis.js';
import { Position, unwrap } from '../../shared/rules/index.js';
import positions from '../vectors/positions.json';

vi.stubGlobal('addEventListener', () => undefined);
afterAll(() => void vi.unstubAllGlobals());
const { packBoard, unpackBoard } = await import('../../client/pages/analysis/link.js');

const movesOf = ({ pgn }) => pgn.value.split('\n\n')[1].replaceAll('\n', ' ');

function boardWith(...moves) {
  const board = new AnalysisController({ analysis: newAnalysis() });
  for (const move of moves) board.play(move);
  return board;
}

describe('the analysis board', () => {
  test('follows a move that it has, and makes a variation of any other', () => {
    const board = boardWith('e2e4', 'e7e5');
    board.history.goTo(0);
    for (const move of ['e2e4', 'd7d5', 'e4d5']) board.play(move);
    expect(movesOf(board)).toBe('1. e2-e4 e7-e5 (1... d7-d5 2. e4xd5) *');
  });

  test('promotes, deletes and undoes, and stays on the turn', () => {
    const board = boardWith('e2e4', 'e7e5');
    board.history.goTo(1);
    for (const move of ['d7d5', 'e4d5']) board.play(move);
    board.history.goTo(2);
    board.promote();
    expect([movesOf(board), board.node.value.step.move]).toEqual(['1. e2-e4 d7-d5 (1... e7-e5) 2. e4xd5 *', 'd7d5']);
    board.remove();
    expect([movesOf(board), board.node.value.step.move]).toEqual(['1. e2-e4 e7-e5 *', 'e2e4']);
    board.describe({ names: { white: 'Ana', black: null } });
    board.undo();
    board.undo();
    expect([movesOf(board), board.node.value.step.move]).toEqual(['1. e2-e4 e7-e5 (1... d7-d5 2. e4xd5) *', 'd7d5']);
    expect(board.analysis.value.names.white).toBe('Ana');
  });

  test('offers a turn’s throw to its variations, and never changes it for another', () => {
    const board = boardWith();
    board.setThrow(['Pa', 'Pe', 'Rh']);
    board.play('e2e4');
    board.history.goTo(0);
    board.play('a2a3');
    board.goTo([]);
    board.setThrow(['J', 'Ke', 'J']);
    board.play('e2e4');
    board.goTo([]);
    board.setThrow(null);
    board.play('d2d4');
    expect(movesOf(board)).toBe(
      '1. e2-e4 {[%dice Pa Pe Rh]} (1. a2-a3 {[%dice Pa Pe Rh]}) (1. e2-e4 {[%dice J Ke J]}) (1. d2-d4) *',
    );
  });
});

describe('a link', () => {
  const board = { pgn: boardWith('e2e4').pgn.value.replace('?', 'Èric 王'), line: [0, 1], ply: 1, side: 'black' };

  test('holds its board, also at the end of a sentence', async () => {
    for (const end of ['', '.', ').']) expect(await unpackBoard((await packBoard(board)) + end)).toEqual(board);
  });

  test('that is cut short or has a wrong character gives no other board', async () => {
    const packed = await packBoard(board);
    for (let at = 0; at < packed.length; at++) {
      for (const damaged of [
        packed.slice(0, at),
        `${packed.slice(0, at)}${packed[at] === 'A' ? 'g' : 'A'}${packed.slice(at + 1)}`,
      ]) {
        // The last bits before the closing letter are padding.
        expect([null, board]).toContainEqual(await unpackBoard(damaged));
      }
    }
    expect(await unpackBoard(packed.slice(0, -9))).toBeNull();
  });
});

describe('the editor', () => {
  const draftOf = (fen) => editor.draftOf(unwrap(Position.fromFen(fen)));
  const KINGS = draftOf('3k4/8/8/8/8/8/8/4K3 w - - 0 1');
  const put = (draft, ...pieces) =>
    pieces.reduce((built, piece) => editor.withPiece(built, ...piece.split(' ')), draft);

  test('gives back each position of the vectors, with its names', () => {
    for (const { fen } of positions) {
      const position = unwrap(Position.fromFen(fen));
      expect(editor.fenOf(editor.draftOf(position))).toBe(position.fenWithNames);
    }
  });

  test('names a piece by its file, an extra one as a pawn, and has no name for a ninth pawn', () => {
    const draft = put(KINGS, 'white knight g5', 'white queen a1', 'white queen h2');
    expect(editor.fenOf(draft)).toBe('3k4/8/8/6N1/8/8/7Q/Q3K3 w - - 0 1 KeNgPhQdKe');
    expect(editor.fenOf(editor.withName(draft, editor.pieceOn(draft, 'a1'), 'Ph'))).toMatch(/ KeNgQdPhKe$/);
    expect(put(editor.draftOf(Position.initial), 'white pawn e4')).toBeNull();
  });

  test('drops a castling right whose rook has another name, and offers en passant only where it can be', () => {
    const draft = draftOf('r3k3/8/8/3pP2p/8/8/8/1K6 w q - 0 1');
    expect(editor.fenOf(editor.withName(draft, editor.pieceOn(draft, 'a8'), 'Rh'))).toContain(' w - - ');
    expect(editor.enPassantSquares(draft)).toEqual(['d6']);
  });

  const withKnight = put(KINGS, 'black knight a8');
  test.each([
    [{ code: 'noKing', side: 'black', squares: [] }, editor.withoutPiece(KINGS, 'd8')],
    [
      { code: 'twoKings', side: 'black', squares: ['d8', 'a8'] },
      editor.withCrown(withKnight, editor.pieceOn(withKnight, 'a8'), true),
    ],
    [{ code: 'lastRank', side: 'black', squares: ['a1'] }, put(KINGS, 'black pawn a1')],
    [{ code: 'check', side: 'black', squares: ['e8'] }, put(KINGS, 'black king e8')],
    [{ code: 'fen-counters' }, { ...KINGS, fullMoves: '' }],
  ])('finds the fault $code', (fault, draft) => expect(editor.judgeDraft(draft)).toMatchObject(fault));
});

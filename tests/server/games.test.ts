import { createHash, createHmac } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { viewSchema } from '../../shared/protocol/index.js';
import { DICE, DICE_SETTINGS, Game, unwrap } from '../../shared/rules/index.js';
import { connect, request } from '../support/client.js';
import { picker } from '../support/random.js';
import { script, scriptedThrows } from '../support/scripts.js';
import { startServer } from '../support/server.js';
import { openTable } from '../support/table.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

async function tableFor({ turns, dice, cards }) {
  const server = await startServer({ throws: scriptedThrows(turns) });
  return { server, table: await openTable(server.url, { dice, cards }) };
}

describe('whole games over sockets', () => {
  test.each([
    'checkmate, dice pieces',
    'checkmate, dice kinds',
    'checkmate, dice off',
    'both-kings-dead, dice pieces',
    'both-kings-dead, dice kinds',
    'both-kings-dead, dice off',
    'both sides are crowned',
    'the game ends at the crowning',
    'two passes in a row',
    'stalemate, dice kinds',
    'repetition, dice kinds',
    'bare-kings, dice off',
    'fifty-moves, dice off',
  ])('%s', async (about) => {
    const game = script(about);
    const { server, table } = await tableFor(game);
    await table.play(...game.moves);

    const final = { phase: 'over', fen: game.fen, result: game.result, cards: game.cards, moves: [], throw: null };
    for (const client of table.clients) {
      expect(client.view).toMatchObject(final);
      expect(client.turns).toEqual(game.turns);
      expect(viewSchema.parse(client.view)).toEqual(client.view);
    }

    await server.close();
    const again = await startServer({ env: server.env });
    const stored = await request(again.url, `/api/games/${table.id}`);
    expect(stored.body).toEqual({ ...table.view, log: { from: 0, turns: game.turns } });
  });

  test('a crowning shows that one card to all, and the crowned side can go on to win', async () => {
    const game = script('both sides are crowned');
    const { table } = await tableFor(game);
    const moves = [...game.moves];
    while (!table.view.fen.includes('*')) {
      expect(table.view.cards).toEqual({ white: null, black: null });
      await table.play(moves.shift());
    }
    const [crowned, other] = table.view.ply % 2 === 0 ? ['white', 'black'] : ['black', 'white'];
    expect(table.view).toMatchObject({ phase: 'playing', cards: { [crowned]: game.cards[crowned], [other]: null } });
    expect(table[crowned].view.cards[other]).toBeNull();
    expect(table.view.proof).toMatchObject({ seed: null, salts: { white: null, black: null } });

    await table.play(...moves);
    expect(table.view.fen).toContain('B*');
    expect(table.view.result).toEqual({ score: '1-0', reason: 'checkmate' });
  });

  test('a checkmate beats a player whose hidden king was captured, with no crowning', async () => {
    const game = script('checkmate, dice off');
    const { table } = await tableFor(game);
    await table.play(...game.moves);
    expect(table.view.fen).not.toMatch(/[*Q]/);
    expect(table.view).toMatchObject({ cards: { white: 'Qd' }, result: { score: '0-1', reason: 'checkmate' } });
  });

  test.each(DICE_SETTINGS)('with the real dice set to %s, the published proof explains every throw', async (dice) => {
    const { url } = await startServer();
    const table = await openTable(url, { dice });
    const promised = table.view.proof;
    const pick = picker(1);
    while (table.view.phase === 'playing') await table.play(pick(table.view.moves));

    const { proof, cards, result } = table.view;
    expect(sha256(proof.seed)).toBe(promised.seedHash);
    for (const side of ['white', 'black']) {
      expect(sha256(`${table.id}:${side}:${cards[side]}:${proof.salts[side]}`)).toBe(promised.commitments[side]);
    }
    let game = Game.start({ dice, cards });
    for (const turn of table.spectator.turns) {
      const text = `${promised.commitments.white}:${promised.commitments.black}:${game.ply}`;
      const n = BigInt(`0x${createHmac('sha256', proof.seed).update(text).digest('hex')}`);
      const faces = [DICE[0][n % 6n], DICE[1][(n / 6n) % 6n], DICE[2][(n / 36n) % 6n]];
      expect(turn.throw).toEqual(game.needsThrow ? faces : null);
      game = unwrap(game.play(turn.move, turn.throw));
    }
    expect(result).toEqual(game.result);
  });
});

describe('views', () => {
  test('a newcomer gets the whole log, and afterwards only the new turns', async () => {
    const { url } = await startServer();
    const table = await openTable(url, { dice: 'off' });
    await table.play('e2e4', 'e7e5');
    const late = await connect(url, table.id, undefined, { transports: ['polling'] });
    expect(late.view.log).toEqual({ from: 0, turns: table.spectator.turns });
    await table.play('g1f3');
    expect((await late.until(({ ply }) => ply === 3)).log).toEqual({ from: 2, turns: [{ move: 'g1f3', throw: null }] });
  });

  test('each player sees their own card alone, and a salt that a player sent is the one committed to', async () => {
    const { url } = await startServer();
    const table = await openTable(url, { cards: null });
    const salt = 'ab'.repeat(32);
    await table.act(table.white, 'choose', { card: 'Ra', salt: salt.toUpperCase() });
    expect(table.clients.map(({ view }) => [view.you, view.cards.white])).toEqual([
      ['white', 'Ra'],
      ['black', null],
      ['spectator', null],
    ]);
    expect(table.view.proof.commitments).toEqual({ white: sha256(`${table.id}:white:Ra:${salt}`), black: null });
    const own = await request(url, `/api/games/${table.id}`, { token: table.tokens.white });
    expect(own.body).toEqual(table.white.view);
  });
});

describe('the record', () => {
  test('holds the moves with their throws, and the cards and the proof only once they are due', async () => {
    const turns = [
      { move: 'e2e4', throw: ['Pa', 'Pe', 'Rh'] },
      { move: 'pass', throw: ['Ra', 'Bc', 'Rh'] },
      { move: 'b1c3', throw: ['Nb', 'Qd', 'Pf'] },
    ];
    const { server, table } = await tableFor({ turns });
    await table.play('e2e4', 'b1c3');
    const record = async () =>
      (await request(server.url, `/api/games/${table.id}/pgn`, { token: table.tokens.white })).body;

    const during = await record();
    expect(during.split('\n\n')[1].replace(/\n/g, ' ')).toBe(
      '1. e2-e4 {[%dice Pa Pe Rh]} 1... -- {[%dice Ra Bc Rh]} 2. Nb1-c3 {[%dice Nb Qd Pf]} *',
    );
    expect(during).toContain('[Result "*"]\n[Variant "El rey oculto"]\n[Dice "pieces"]');
    expect(during).not.toMatch(/Card|Salt|Seed /);

    await table.act(table.black, 'resign');
    const after = await record();
    const { seed, salts } = table.view.proof;
    for (const tag of ['Result "1-0"', 'WhiteCard "Nb"', 'BlackCard "Pe"', 'Reason "resignation"']) {
      expect(after).toContain(`[${tag}]`);
    }
    for (const secret of [seed, salts.white, salts.black]) expect(after).toContain(`"${secret}"`);
  });
});

import { describe, expect, test } from 'vitest';
import { fairness } from '../../server/games/secrets.js';
import { BOARD_REASONS, DICE_SETTINGS } from '../../shared/rules/index.js';
import { connect, request } from '../support/client.js';
import { picker } from '../support/random.js';
import { startServer } from '../support/server.js';
import { challenge, heldPause, isMyTurn, noPause, takeTurn } from './support.js';

const complaints = (server) => server.logs.filter((line) => JSON.parse(line).level >= 40);

describe('a game against the computer', () => {
  test('begins with the computer seated and committed, and has no seat to spare', async () => {
    const { url } = await startServer();
    const { id, player } = await challenge(url, { bot: 2, side: 'black', card: null });
    expect(player.view).toMatchObject({
      version: 1,
      phase: 'choosing',
      players: { white: { name: null, bot: 2 }, black: { bot: null } },
      cards: { white: null, black: null },
      proof: { commitments: { white: expect.stringMatching(/^[0-9a-f]{64}$/), black: null } },
    });
    expect(player.presence.white).toBe(true);
    expect((await request(url, `/api/games/${id}/join`, { body: {} })).body.error.code).toBe('room-full');
  });

  test.each(DICE_SETTINGS)('is played to its end with dice %s, before a spectator, with a proof', async (dice) => {
    const server = await startServer({ pause: noPause });
    const { id, player } = await challenge(server.url, { bot: 3, dice, clock: { initial: 600, increment: 5 } });
    const spectator = await connect(server.url, id);
    const pick = picker(1);
    while (await takeTurn(player, pick));

    const { result, cards, proof } = await spectator.until(({ phase }) => phase === 'over');
    expect(BOARD_REASONS).toContain(result.reason);
    expect(spectator.turns).toEqual(player.turns);
    expect(fairness.commitment(id, 'black', cards.black, proof.salts.black)).toBe(proof.commitments.black);
    expect(complaints(server)).toEqual([]);
  });

  test('has a rematch whenever it is asked for, with sides swapped and the computer committed first', async () => {
    const { url } = await startServer({ pause: noPause });
    const { id, token, player } = await challenge(url, { bot: 2, dice: 'off' });
    await player.must('resign');
    await player.must('rematch', { action: 'offer' });
    await player.until(({ rematch }) => rematch.id);

    const seat = (await request(url, `/api/games/${id}/rematch`, { token, method: 'POST' })).body;
    const again = await connect(url, seat.id, seat.token);
    expect(again.view).toMatchObject({ version: 1, you: 'black', players: { white: { bot: 2 } } });
    await again.must('choose', { card: 'Rh' });
    expect(await again.until(isMyTurn)).toMatchObject({ ply: 1 });
    await again.must('resign');
    const { cards, proof } = await again.until(({ phase }) => phase === 'over');
    expect(fairness.commitment(seat.id, 'white', cards.white, proof.salts.white)).toBe(proof.commitments.white);
  });

  test('goes on after an early offer of a draw, made while the computer thinks', async () => {
    const { asked, pause, end } = heldPause();
    const { url } = await startServer({ pause });
    const { player } = await challenge(url, { dice: 'off' });
    await takeTurn(player);
    await player.must('draw', { action: 'offer' });
    expect(await player.until(({ version }) => version === 5)).toMatchObject({ ply: 1, drawOffer: null, result: null });
    end();
    expect(await player.until(isMyTurn)).toMatchObject({ ply: 2 });
    expect(asked).toHaveLength(1);
  });

  test('can be resigned while the computer thinks', async () => {
    const { pause, end } = heldPause();
    const server = await startServer({ pause });
    const { id, player } = await challenge(server.url, { dice: 'off' });
    await takeTurn(player);
    await player.must('resign');
    end();
    const { body } = await request(server.url, `/api/games/${id}`);
    expect(body).toMatchObject({ ply: 1, result: { score: '0-1', reason: 'resignation' } });
    expect(complaints(server)).toEqual([]);
  });
});

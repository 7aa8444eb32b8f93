import { newPlayer } from '../../players/support.js';
import { request } from '../../support/client.js';

/** A tournament made over HTTP, which the players called `names` have joined in that order. */
export async function openTournament(url, names, options = {}) {
  const organiser = await newPlayer(url, 'Olga');
  const created = await organiser.ask('/api/tournaments', { body: { name: 'Friday', system: 'swiss', ...options } });
  const { id } = created.body;
  const act = async (player, action, body = {}) => {
    const answer = await player.ask(`/api/tournaments/${id}/${action}`, { body });
    if (answer.status >= 300) throw new Error(`${action} failed: ${JSON.stringify(answer.body)}`);
  };
  const players = [];
  for (const name of names) {
    players.push(await newPlayer(url, name));
    await act(players.at(-1), 'join');
  }
  const read = async () => (await request(url, `/api/tournaments/${id}`)).body;

  /** Starts a round, and gives its games, each with its two players. */
  async function start(round) {
    await act(organiser, 'rounds', { round });
    const find = (wanted) => players.find((player) => player.id === wanted);
    return (await read()).rounds[round - 1]
      .filter(({ gameId }) => gameId)
      .map(({ gameId, white, black }) => ({ gameId, white: find(white), black: find(black) }));
  }
  const rule = (round, board, score) => act(organiser, 'results', { round, board, score });
  return { id, path: `/t/${id}`, organiser, players, act, read, start, rule };
}

/** Connects both players of a game, and has them choose their cards. */
export async function sitDown({ gameId, white, black }) {
  const clients = { white: await white.connect(gameId), black: await black.connect(gameId) };
  await clients.white.must('choose', { card: 'Nb' });
  await clients.black.must('choose', { card: 'Pe' });
  return clients;
}

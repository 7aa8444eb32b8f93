export const lessonFact = (id, lesson = 'pawn') => ({ id, at: 1_800_000_000_000, type: 'lesson', lesson });

export const addFacts = (player, ...facts) => player.ask('/api/me/progress', { body: { facts } });

/** The ids of all a player's facts, read a page at a time. */
export async function factIds(player) {
  const ids = [];
  for (;;) {
    const { facts, total } = (await player.ask(`/api/me/progress?after=${ids.length}`)).body;
    if (ids.push(...facts.map(({ id }) => id)) >= total) return ids;
  }
}

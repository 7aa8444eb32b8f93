export default {
  title: 'Events',
  running: 'On now',
  season: 'Season under way',
  open: 'Sign-up open',
  players: { one: '{count} player', other: '{count} players' },
} as const;

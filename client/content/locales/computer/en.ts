export default {
  level: 'The computer’s level',
  'level.1': '1 · Novice',
  'level.2': '2 · Club',
  'level.3': '3 · Strong',
  'hint.1': 'It overlooks things, as beginners do.',
  'hint.2': 'It punishes mistakes, and makes a few.',
  'hint.3': 'It plays as well as it can.',
  fair: 'It never sees your card or the coming throws.',
} as const;

export default {
  level: 'The computer’s level',
  'hint.1': 'It overlooks things, as beginners do.',
  'hint.1.25': 'It often misses a threat.',
  'hint.1.5': 'It misses a threat now and then.',
  'hint.1.75': 'It is careful, but doesn’t plan far.',
  'hint.2': 'It punishes mistakes, and makes a few.',
  'hint.2.5': 'It thinks ahead, and seldom slips.',
  'hint.3': 'It plays as well as it can.',
  fair: 'It never sees your card or the coming throws.',
  'next.up': 'Step up to {level}',
  'next.down': 'Try the {level} level',
  'next.same': 'Stay at {level}',
} as const;

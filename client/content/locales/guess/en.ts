export default {
  how: 'Touch the piece that you suspect. You can change your mind, and the mark stays on this device.',
  'how.shared':
    'Touch the piece that you suspect while your opponent looks away. Until the end, the mark shows only here.',
  captured: 'Already captured:',
  clear: 'Remove the mark',
  marked: 'You suspect: {card}.',
  cleared: 'The mark is removed.',
} as const;

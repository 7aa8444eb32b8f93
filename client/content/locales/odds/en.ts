export default {
  named: '{chance} that the next throw names it',
} as const;

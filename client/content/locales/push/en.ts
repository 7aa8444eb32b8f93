export default {
  title: 'Notifications',
  switch: 'Notify me on this device',
  when: 'When an opponent joins, it is your turn in a slow game, time is short or a game ends.',
  question: 'Shall we tell you when a game needs you?',
  accept: 'Notify me',
  decline: 'Not now',
  done: 'Notifications are on. You can turn them off on your page.',
  'obstacle.insecure':
    'Notifications need https, and this site is on plain http. Come back to see whether it is your turn.',
  'obstacle.install':
    'On an iPhone or iPad, notifications work only from the Home Screen. Tap Share, then Add to Home Screen, and open the game from there. If your games are missing, enter the code from your page.',
  'obstacle.unsupported': 'This browser can’t receive notifications.',
  'obstacle.blocked': 'Notifications are blocked for this site. You can allow them in your browser’s settings.',
  'obstacle.disabled': 'Notifications are turned off on this server. Come back to see whether it is your turn.',
  'failure.unanswered': 'Your browser needs your permission. Try again, and allow notifications when it asks.',
  'failure.service':
    'Your browser could not set up notifications. They may be off in its settings, or in a private window.',
  'failure.refused': 'This server doesn’t send notifications to this kind of browser.',
  'failure.server': 'The server did not take the change. Check your connection and try again.',
} as const;

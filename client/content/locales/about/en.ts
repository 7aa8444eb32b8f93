export default {
  who: 'Who runs it',
  'who.unknown': 'The host of this server has not given a name.',
  'who.contact': 'Contact:',
  'who.game':
    'El rey oculto is a game by Modest Solans. This site has no sign-up, no advertising and no tracking by others.',
  stored: 'What it stores',
  'stored.games':
    'Games and tournaments on this server, with their moves, cards and times, and the names given in them.',
  'stored.player':
    'Once you create or join a game: a random id, your name, results, rating, progress and blocks, and the days on which you played and were last here.',
  'stored.chat':
    'The last 200 messages of each game’s chats. Moderators read the players’ chat only if it is reported.',
  'stored.push':
    'If you turn on notifications: your language, and the address at which your browser’s push service takes them. They pass through that service, encrypted.',
  'stored.reports': 'Reports about players, and a log of what moderators do.',
  'stored.counts': 'How many players, games and puzzles there were each day, as mere numbers.',
  addresses: 'This program does not store your network address. The host’s other systems may log it.',
  'addresses.counted':
    'This program uses your network address only to limit floods of requests, and does not store it. The host’s other systems may log it.',
  'seen.lobby':
    'Anyone can watch a game from the lobby. A player’s profile shows their name, rating, games from the lobby and, unless they hide it, whether they are online. Other games are seen by whoever has their link.',
  'seen.links': 'This server has no lobby. A game is seen only by whoever has its link.',
  time: 'For how long',
  'time.text':
    'Until you ask to be forgotten, or the host erases it. Nothing expires by itself. The host’s backups keep what was there when they were made.',
  'time.reports':
    'An open report keeps the name and the chat that were reported, even after “Forget me”, until a moderator closes it.',
  cookie: 'The cookie',
  'cookie.text':
    'One cookie holds the key to your games, so that you need no password. It is set when you first play, join a tournament, ask for a code, block or report. It lasts 400 days from your last visit, and has no other use.',
  'cookie.device': 'Your browser also keeps your settings, your progress and the games that you play on this device.',
  yours: 'Getting or erasing your data',
  'yours.text':
    'Your page shows what is kept about you, and lets you download all your games. “Forget me” there erases your name, chat, rating and progress. Your opponents keep their games, without your name.',
} as const;

export default {
  banned:
    'The host has banned you from chat, the lobby and the leading players. You can still play by link, download your games or be forgotten.',
  'banned.contact': 'Contact: {contact}',
  'call.someone': 'Someone',
  'call.arrived': '{name} has come to play',
  'call.challenge': '{name} challenges you',
  'call.go': 'Play',
  'call.see': 'See',
} as const;

/** False on a server where strangers can't find each other. Every page says so in its head. */
export const hasLobby = document.querySelector('meta[name="lobby"][content="off"]') === null;

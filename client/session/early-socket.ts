/**
 * A room's first socket takes two round trips to open, so the page's inline script opens it while the client is still
 * downloading. This file is part of that script, and so does without the Socket.IO library.
 */
import type { Auth } from '../../shared/protocol/index.js';
import { siteUrl } from '../platform/urls.js';

export interface EarlySocket {
  readonly socket: WebSocket;
  /** As JSON. */
  readonly auth: string;
  /** The server's messages so far. Once there is one, the request to enter the room has been sent. */
  readonly received: MessageEvent<string>[];
}

declare global {
  interface Window {
    earlySocket?: EarlySocket;
  }
}

/** Engine.IO's "message", followed by Socket.IO's "connect". */
export const CONNECT_PACKET = '40';

export function openEarlySocket(auth: Auth): void {
  const socket = new WebSocket(siteUrl('/socket.io/?EIO=4&transport=websocket').replace(/^http/, 'ws'));
  const early: EarlySocket = { socket, auth: JSON.stringify(auth), received: [] };
  socket.onmessage = (message: MessageEvent<string>) => {
    if (early.received.push(message) === 1) socket.send(CONNECT_PACKET + early.auth);
    // Answered only once the client has loaded, this would pass for a long round trip. The server ignores a second answer.
    const lagQuestion = /^42(\d+)\["lag"\]$/.exec(message.data)?.[1];
    if (lagQuestion) socket.send(`43${lagQuestion}[]`);
  };
  window.earlySocket = early;
}

/** Hands the socket over, once. One that was opened for another room or seat is closed instead. */
export function takeEarlySocket(auth: Auth): EarlySocket | undefined {
  const early = window.earlySocket;
  delete window.earlySocket;
  if (early?.auth === JSON.stringify(auth) && early.socket.readyState <= early.socket.OPEN) return early;
  early?.socket.close();
  return undefined;
}

/** When each view came, by `performance.now`. */
export const viewArrivals = ({ received }: EarlySocket): number[] =>
  received.filter(({ data }) => data.startsWith('42["view"')).map(({ timeStamp }) => timeStamp);

import { Decoder, type Packet } from 'socket.io-parser';
import { Encoded } from '../../live/sockets.js';

function toJson(data: unknown): string {
  if (Array.isArray(data) && data[1] instanceof Encoded) return `[${JSON.stringify(data[0])},${data[1].json}]`;
  return data === undefined ? '' : JSON.stringify(data);
}

/**
 * Writes the text form of the Socket.IO protocol. The server sends only JSON, so this spares each view the default
 * encoder's search through all its fields for binary data.
 */
class Encoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    return [`${type}${nsp === '/' ? '' : `${nsp},`}${id ?? ''}${toJson(data)}`];
  }
}

export const parser = { Encoder, Decoder };

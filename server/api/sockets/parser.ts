import { Decoder, type Packet } from 'socket.io-parser';

/**
 * Writes the text form of the Socket.IO protocol. The server sends only JSON, so this spares each view the default
 * encoder's search through all its fields for binary data.
 */
class Encoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    return [`${type}${nsp === '/' ? '' : `${nsp},`}${id ?? ''}${data === undefined ? '' : JSON.stringify(data)}`];
  }
}

export const parser = { Encoder, Decoder };

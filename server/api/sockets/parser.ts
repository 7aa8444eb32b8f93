import { Decoder, Encoder, type Packet } from 'socket.io-parser';

/** The server sends only JSON, so it spares each view Socket.IO's search through all its fields for binary data. */
class TextEncoder extends Encoder {
  override encode(packet: Packet): string[] {
    return [this.encodeAsString(packet)];
  }
}

export const parser = { Encoder: TextEncoder, Decoder };

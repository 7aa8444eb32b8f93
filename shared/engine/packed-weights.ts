/** Weights as bytes: for each row of 32, a byte that gives its scale, and then a signed byte for each weight. */
const ROW = 32;

/** Eight steps to a doubling. */
const scaleOf = (byte: number): number => ((8 + (byte & 7)) * (1 << (byte >> 3))) / 2 ** 24;

export function unpack(bytes: Uint8Array): Float32Array {
  const signed = new Int8Array(bytes);
  return Float32Array.from({ length: (bytes.length / (ROW + 1)) * ROW }, (_, at) => {
    const first = Math.floor(at / ROW) * (ROW + 1);
    return scaleOf(bytes[first]!) * signed[first + 1 + (at % ROW)]!;
  });
}

export function pack(weights: Float32Array): Uint8Array {
  const bytes: number[] = [];
  for (let first = 0; first < weights.length; first += ROW) {
    const row = weights.subarray(first, first + ROW);
    const largest = Math.max(...row.map(Math.abs));
    let byte = 0;
    while (127 * scaleOf(byte) < largest) byte++;
    bytes.push(byte, ...row.map((weight) => Math.round(weight / scaleOf(byte))));
  }
  return Uint8Array.from(bytes);
}

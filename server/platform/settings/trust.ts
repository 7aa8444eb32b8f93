import proxyAddr from 'proxy-addr';

/** Whether to believe what the proxy at this address, so many hops from the server, says of who came before it. */
export type Trust = (address: string, hop: number) => boolean;

export const TRUST_RULE =
  'must be addresses or ranges with commas between, such as 127.0.0.1,10.0.0.0/8 or loopback, or a number of hops';

/** `true` is one hop: to believe every hop would let any client name its own address. */
const HOPS: Record<string, number> = { true: 1, false: 0, off: 0, no: 0, none: 0 };

/** Null if the text is no setting for `TRUST_PROXY`. */
export function parseTrust(setting: string): Trust | null {
  const text = setting.toLowerCase();
  const hops = /^\d{1,2}$/.test(text) ? Number(text) : HOPS[text];
  return typeof hops === 'number' ? (_, hop) => hop < hops : parseRanges(text);
}

function isAmong(ranges: string[]): (address: string) => boolean {
  const includes = proxyAddr.compile(ranges);
  return (address) => includes(address, 0);
}

export const isPrivate = isAmong(['loopback', 'linklocal', 'uniquelocal']);

/** Whether an address is in a list such as `loopback,10.0.0.0/8`. Null if the text is no such list. */
export function parseRanges(text: string): ((address: string) => boolean) | null {
  const entries = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((entry) => (entry === 'localhost' ? 'loopback' : entry));
  // proxy-addr would read a bare number, such as a port, as an IPv4 address.
  if (entries.length === 0 || entries.some((entry) => /^\d+$/.test(entry))) return null;
  try {
    return isAmong(entries);
  } catch {
    return null;
  }
}

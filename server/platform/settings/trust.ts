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
  if (typeof hops === 'number') return (_, hop) => hop < hops;
  const entries = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((entry) => (entry === 'localhost' ? 'loopback' : entry));
  // proxy-addr would read a bare number, such as a port, as an IPv4 address.
  if (entries.length === 0 || entries.some((entry) => /^\d+$/.test(entry))) return null;
  try {
    return proxyAddr.compile(entries);
  } catch {
    return null;
  }
}

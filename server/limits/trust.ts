import proxyAddr from 'proxy-addr';

/** Whether to believe what the proxy at this address, so many hops from the server, says of who came before it. */
export type Trust = (address: string, hop: number) => boolean;

export const TRUST_RULE =
  'must be addresses or ranges with commas between, such as 127.0.0.1,10.0.0.0/8 or loopback, or a number of hops';

/** `true` is one hop: to believe every hop would let any client name its own address. */
const HOPS: Record<string, number> = { true: 1, false: 0 };

/** Null if the text is no setting for `TRUST_PROXY`. */
export function parseTrust(text: string): Trust | null {
  const hops = /^\d{1,2}$/.test(text) ? Number(text) : HOPS[text];
  if (typeof hops === 'number') return (_, hop) => hop < hops;
  try {
    return proxyAddr.compile(text.split(',').map((entry) => entry.trim()));
  } catch {
    return null;
  }
}

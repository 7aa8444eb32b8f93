import { networkInterfaces } from 'node:os';

export const isEverywhere = (listening: string): boolean => listening === '0.0.0.0' || listening === '::';

/** Interfaces of containers, virtual machines and tunnels, which no phone in the room is on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|bridge|tun|utun|tap|wg|tailscale|zt)|virtual|vmware/i;

/** This machine's IPv4 addresses, the likeliest to be on the room's network first. */
export function networkAddresses(): string[] {
  try {
    return Object.entries(networkInterfaces())
      .flatMap(([name, addresses = []]) => addresses.map((one) => ({ ...one, isVirtual: VIRTUAL.test(name) })))
      .filter(({ internal, family, address }) => !internal && family === 'IPv4' && !address.startsWith('169.254.'))
      .sort((a, b) => Number(a.isVirtual) - Number(b.isVirtual))
      .map(({ address }) => address);
  } catch {
    // Android and some sandboxes don't let a program list them.
    return [];
  }
}

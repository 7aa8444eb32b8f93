/** Reading what the browser keeps for this site. It imports nothing, so that the page's inline script can use it. */

export const PREFIX = 'rey-oculto:';

/** Null if nothing can be read. `area` is a function because merely naming a storage throws where the browser denies it. */
export function readSaved(name: string, area = (): Storage => localStorage): unknown {
  try {
    return JSON.parse(area().getItem(PREFIX + name) ?? 'null');
  } catch {
    return null;
  }
}

import { attempt } from './failure.js';

/** Keeps a statement's parameters well within both databases' limits. */
export const MAX_ROWS = 500;

/** Runs a query for a long list a part at a time, and joins the answers. */
export async function inChunks<Item, Row>(
  items: readonly Item[],
  query: (part: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let start = 0; start < items.length; start += MAX_ROWS) {
    rows.push(...(await attempt(() => query(items.slice(start, start + MAX_ROWS)))));
  }
  return rows;
}

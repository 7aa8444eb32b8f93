import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as limits from '../../server/api/limits/values.js';
import { commandSchemas, createSchema, ERROR_STATUS, joinSchema, viewSchema } from '../../shared/protocol/index.js';

const page = (name) => readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');

/** The rows of the nth table under a heading, as cells without their backquotes. */
function table(text, heading, nth = 0) {
  const tables = text.split(`# ${heading}\n`)[1].match(/(^\|.*\n)+/gm);
  const rows = tables[nth].trim().split('\n').slice(2);
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.replaceAll('`', '').trim()),
  );
}

describe('the protocol page agrees with the schemas', () => {
  const protocol = page('protocol.md');
  const firstCells = (...where) => table(protocol, ...where).map(([cell]) => cell);

  test('on the fields of a view and of the bodies', () => {
    expect(firstCells('View')).toEqual(Object.keys(viewSchema.shape));
    expect(firstCells('HTTP', 1)).toEqual(Object.keys({ ...createSchema.shape, ...joinSchema.shape }));
  });

  test('on the commands and their payloads', () => {
    const payload = ({ shape }) => Object.keys(shape).map((key) => key + (shape[key].safeParse().success ? '?' : ''));
    expect(table(protocol, 'Commands').map(([name, fields]) => [name, fields.match(/[\w?]+/g) ?? []])).toEqual(
      Object.entries(commandSchemas).map(([name, schema]) => [name, payload(schema)]),
    );
  });

  test('on the refusals and their statuses', () => {
    expect(Object.fromEntries(table(protocol, 'Refusals').map(([code, status]) => [code, +status]))).toEqual(
      ERROR_STATUS,
    );
  });
});

test("the library page's example plays a game to its end", () => {
  const [, example] = /```js\n([^]*?)```/.exec(page('library.md'));
  const output = execFileSync(process.execPath, ['--input-type=module'], { input: example, encoding: 'utf8' });
  expect(output).toMatch(/\n(1-0|0-1|1\/2-1\/2) [a-z-]+\n$/);
});

test('the hosting page states every rate and count as the server has it', () => {
  const number = (cell) => Number(cell.replace(',', ''));
  const stated = table(page('hosting.md'), 'Limits').map(([name, , burst, perSecond]) => [
    /\w+/.exec(name)[0],
    perSecond ? { burst: number(burst), perSecond: number(perSecond) } : number(burst),
  ]);
  const { SOCKET_RATES, ADDRESS_RATES, COUNTS, MAX_CONNECTIONS: connections } = limits;
  expect(Object.fromEntries(stated)).toEqual({ ...SOCKET_RATES, ...ADDRESS_RATES, ...COUNTS, connections });
});

test("the library page's example of the engine analyses a position and reviews a move", () => {
  const [, example] = /```js\n([^]*?)```/.exec(page('library.md').split('## `rey-oculto/engine`')[1]);
  const output = execFileSync(process.execPath, ['--input-type=module'], { input: example, encoding: 'utf8' });
  expect(output).toMatch(/^0\.\d+ 0\.\d+ 0\.\d+\n[ae]2\w\d -?[\d.]+\n$/);
});

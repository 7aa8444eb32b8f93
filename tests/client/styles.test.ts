/** The styles of each part, which is a folder, are scoped to it, and use only the named sizes. */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import postcss from 'postcss';
import { expect, test } from 'vitest';

const SHARED = ['ui/tokens.css', 'ui/sizes.css', 'ui/base.css', 'ui/controls.css'];

const files = readdirSync('client', { recursive: true }).map((name) => name.replaceAll('\\', '/'));
const read = (name) => readFileSync(`client/${name}`, 'utf8');
const sheets = files.filter((name) => name.endsWith('.css')).map((name) => [name, postcss.parse(read(name))]);

const classesIn = (selector) => [...selector.matchAll(/\.([a-z][\w-]*)/g)].map(([, name]) => name);

function selectorsOf(sheet) {
  const selectors = [];
  sheet.walkRules((rule) => {
    if (rule.parent.type !== 'rule' && rule.parent.name !== 'keyframes') selectors.push(...rule.selectors);
  });
  return selectors;
}

test('every selector of a part begins, shared classes aside, with a class that is that part’s alone', () => {
  const shared = sheets.flatMap(([name, sheet]) =>
    SHARED.includes(name) ? selectorsOf(sheet).flatMap(classesIn) : [],
  );
  const owners = new Map();
  const strays = [];
  for (const [name, sheet] of sheets.filter(([name]) => !SHARED.includes(name))) {
    for (const selector of selectorsOf(sheet)) {
      const scope = classesIn(selector).find((one) => !shared.includes(one));
      if (scope && !owners.has(scope)) owners.set(scope, dirname(name));
      if (owners.get(scope) !== dirname(name)) strays.push(`${name}: ${selector} (${owners.get(scope) ?? 'no class'})`);
    }
  }
  expect(strays).toEqual([]);
});

test('every class that is styled is used', () => {
  const code = files.filter((name) => /\.(tsx?|html)$/.test(name) && !name.includes('locales/')).map(read);
  const words = new Set(code.flatMap((text) => text.match(/[\w-]+/g)));
  const styled = sheets.flatMap(([, sheet]) => selectorsOf(sheet).flatMap(classesIn));
  expect(styled.filter((name) => !words.has(name))).toEqual([]);
});

test('a size query names its size', () => {
  const unnamed = [];
  for (const [name, sheet] of sheets) {
    sheet.walkAtRules('media', ({ params }) => {
      if (/\d/.test(params)) unnamed.push(`${name}: ${params}`);
    });
  }
  expect(unnamed).toEqual([]);
});

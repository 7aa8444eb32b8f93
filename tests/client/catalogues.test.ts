import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { format, LANGUAGES, negotiate } from '../../client/platform/translation.js';
import { ERROR_STATUS } from '../../shared/protocol/constants.js';

const LOCALES = new URL('../../client/content/locales/', import.meta.url);
const load = async (area, language) => (await import(new URL(`${area}/${language}.ts`, LOCALES).pathname)).default;

const forms = (message) => (typeof message === 'string' ? [message] : [message.one, message.other]);

/** Each key, with the placeholders of each of its forms. */
const outline = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([key, message]) => [
      key,
      forms(message).map((text) => [...new Set(text.match(/\{\w+\}/g))].sort()),
    ]),
  );

describe.each(readdirSync(LOCALES).filter((name) => !name.includes('.')))('the %s catalogue', (area) => {
  test.each(LANGUAGES)('has every key and placeholder in %s, and no empty text', async (language) => {
    const messages = await load(area, language);
    expect(outline(messages)).toEqual(outline(await load(area, 'en')));
    expect(Object.values(messages).flatMap(forms)).not.toContain('');
  });

  test.each([
    ['fr', / [:;?!»]|« /],
    ['de', /[^\u00a0]…/],
  ])('has its no-break spaces in %s', async (language, wrong) => {
    const texts = Object.values(await load(area, language)).flatMap(forms);
    expect(texts.filter((text) => wrong.test(text))).toEqual([]);
  });
});

test('every refusal has a sentence', async () => {
  const keys = Object.keys(ERROR_STATUS).map((code) => `error.${code}`);
  expect(Object.keys(await load('common', 'en'))).toEqual(expect.arrayContaining(keys));
});

test('a value is put in as it is, even if it looks like a placeholder or a pattern', () => {
  expect(format('en', '{name} and {side}', { name: '{side} $&', side: 'White' })).toBe('{side} $& and White');
});

test('each language counts in its own way', () => {
  const message = { one: '{count} one', other: '{count} other' };
  expect(['en', 'fr'].map((language) => format(language, message, { count: 0 }))).toEqual(['0 other', '0 one']);
});

test('the first of the browser’s languages that we speak is chosen, or else English', () => {
  expect(negotiate(['ca-ES', 'FR-ca', 'es'])).toBe('fr');
  expect(negotiate(['ja'])).toBe('en');
});

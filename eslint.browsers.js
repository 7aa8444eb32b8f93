/** Holds the client to the oldest browsers in package.json. The build rewrites newer syntax, but adds no function. */
import { createRequire } from 'node:module';
import css from '@eslint/css';
import tscompat from '@koddsson/eslint-plugin-tscompat';

const require = createRequire(import.meta.url);
const { browserslist } = require('./package.json');
const { api } = require('@mdn/browser-compat-data');

/** Not in all of those browsers, or not in full. Each is used only where it exists, or works well enough there. */
const CHECKED_APIS = [
  'Navigator.cookieEnabled',
  'Navigator.wakeLock',
  'Notification.tag',
  'NotificationEvent',
  'PushSubscriptionChangeEvent',
  'WakeLock',
];

/**
 * All those browsers have the CSS of Baseline 2022. Of these later features, each is in them all too, or is rewritten by
 * the build (`light-dark`, `user-select`), or only refines the look.
 */
const CHECKED_CSS = {
  allowAtRules: ['container', 'page'],
  allowFunctions: ['color-mix', 'light-dark'],
  allowProperties: [
    ...['container', 'container-name', 'container-type', 'outline', 'user-select'],
    ...[
      'accent-color',
      'forced-color-adjust',
      'overscroll-behavior',
      'print-color-adjust',
      'resize',
      'scrollbar-width',
      'text-wrap',
    ],
  ],
  allowPropertyValues: { 'align-content': ['safe'], 'break-after': ['avoid'], 'font-family': ['ui-monospace'] },
  allowSelectors: ['fullscreen', 'has', 'marker'],
  allowUnits: ['cqh', 'cqw', 'lh'],
};

const NEWER_REGEXPS = [
  'Literal[regex.flags=/v/]',
  "NewExpression[callee.name='RegExp'] > Literal:nth-child(2)[value=/v/]",
  ...['Literal[regex.pattern', 'Literal[value', 'TemplateElement[value.raw'].map((text) => `${text}=/\\(\\?[ims-]+:/]`),
].map((selector) => ({ selector, message: 'The oldest browsers have neither the v flag nor modifiers.' }));

function isTooNew({ __compat: { support } }) {
  return browserslist.some((query) => {
    const [browser, oldest] = query.replace('ios', 'safari_ios').split(' >= ');
    return ![support[browser]].flat().some(({ version_added: since, flags }) => !flags && parseFloat(since) <= oldest);
  });
}

// tscompat misses the web's global functions, such as `requestIdleCallback`, and its static ones, such as `URL.canParse`.
const message = 'The oldest browsers lack it.';
const tooNewIn = (name) => Object.keys(api[name]).filter((key) => key !== '__compat' && isTooNew(api[name][key]));
const newerGlobals = tooNewIn('Window').map((name) => ({ name, message }));
const newerStatics = Object.keys(api)
  .filter((object) => !isTooNew(api[object]))
  .flatMap((object) =>
    tooNewIn(object)
      .filter((key) => key.endsWith('_static'))
      .map((key) => ({ object, property: key.replace('_static', ''), message })),
  );

export const oldestBrowsers = [
  {
    files: ['{shared,client}/**/*.{ts,tsx}'],
    ignores: ['client/print/**'],
    plugins: { tscompat },
    settings: { polyfills: CHECKED_APIS },
    rules: {
      'tscompat/tscompat': ['error', { browserslist }],
      'no-restricted-syntax': ['error', ...NEWER_REGEXPS],
      'no-restricted-globals': ['error', ...newerGlobals],
      'no-restricted-properties': ['error', ...newerStatics],
    },
  },
  {
    files: ['client/**/*.css'],
    // It holds only `@custom-media` rules, which the build replaces and the linter can't parse.
    ignores: ['client/ui/sizes.css'],
    plugins: { css },
    language: 'css/css',
    rules: { 'css/use-baseline': ['error', { available: 2022, ...CHECKED_CSS }] },
  },
];

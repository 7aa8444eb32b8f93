import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** Resolves to loopback in the test's browser, which treats it as any insecure site on a LAN. */
export const LAN_HOST = 'table.lan.test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The program that the environment's `variable` names, or else the first of `names` on the PATH. */
export function findBrowser(variable, names) {
  const { [variable]: given, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)));
  const found = (given ? [given] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    given
      ? `${variable} is ${given}, where there is no file`
      : `browser tests need one of ${names.join(', ')}: put it on PATH, or set ${variable}`,
  );
}

/** Chromium builds its address bar's pop-ups for each window, even unseen, which takes a second of CPU each time. */
const UNSEEN_POP_UPS = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI'];

/** What Playwright turns off. Chromium reads only the last `--disable-features`, so ours must repeat it. */
const OFF_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

export const launchChromium = () =>
  chromium.launch({
    executablePath: findBrowser('CHROMIUM_PATH', NAMES),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
      `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...UNSEEN_POP_UPS].join()}`,
    ],
  });

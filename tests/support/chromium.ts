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

export const launchChromium = () =>
  chromium.launch({
    executablePath: findBrowser('CHROMIUM_PATH', NAMES),
    args: ['--disable-gpu', '--disable-quic', '--no-proxy-server', `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
  });

import puppeteer from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { findBrowser } from '../../support/chromium.js';

const PREFERENCES = {
  // With no names to look up, it reaches nothing but the test's server.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'intl.accept_languages': 'en-GB',
  'ui.prefersReducedMotion': 1,
};

/** The system's Firefox, driven over WebDriver BiDi, and closed when the test ends. */
export async function launchFirefox({ serviceWorkers = false } = {}) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX_PATH', ['firefox-esr', 'firefox']),
    extraPrefsFirefox: { ...PREFERENCES, 'dom.serviceWorkers.enabled': serviceWorkers },
    defaultViewport: { width: 1280, height: 800 },
    timeout: 90_000,
  });
  onTestFinished(() => browser.close());
  return browser;
}

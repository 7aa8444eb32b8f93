import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { launchChromium } from '../../support/chromium.js';
import { interleave, ratio, show } from '../rig/figures.js';
import { onEnd } from '../rig/host.js';
import { startLink } from '../rig/link.js';
import { flatOut } from '../rig/loads.js';
import { prolong } from '../rig/prolong.js';
import { openMatches, ours } from '../rig/systems.js';

const LINK = { roundTripMs: 150, bitsPerSecond: 1_600_000 };
const CPU_SLOWDOWN = 4;
const TURNS_PLAYED = 20;
const PATIENCE = { timeout: 120_000 };

/** Runs in the page. Seated means connected, and shown a board on which a piece can be moved. */
function noteSeating() {
  const { document, MutationObserver, requestAnimationFrame } = globalThis;
  const observer = new MutationObserver(() => {
    if (!document.querySelector('.table .movable') || document.querySelector('.link-state')) return;
    observer.disconnect();
    const loaded = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
    const kB = loaded.reduce((sum, { transferSize }) => sum + transferSize, 0) / 1000;
    // After the frame that paints it.
    requestAnimationFrame(() =>
      setTimeout(() => (globalThis.seated = { ms: performance.now(), requests: loaded.length, kB })),
    );
  });
  observer.observe(document, { childList: true, subtree: true, attributeFilter: ['class'] });
}

async function slowTab(context) {
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  // A visitor who comes back finds the service worker asleep.
  await devTools.send('ServiceWorker.enable');
  await devTools.send('ServiceWorker.stopAllWorkers');
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

/** Leaves only once the service worker has stored the client. */
async function visit(context, link) {
  const page = await slowTab(context);
  await page.addInitScript(noteSeating);
  await page.goto(link, { waitUntil: 'commit', ...PATIENCE });
  const waitFor = (test) => page.waitForFunction(test, null, { polling: 250, ...PATIENCE });
  const seated = await (await waitFor(() => globalThis.seated)).jsonValue();
  await waitFor(() => navigator.serviceWorker.controller?.state === 'activated');
  await page.close();
  return seated;
}

/** The milliseconds that a page takes to fetch 100 kB. */
async function download(context) {
  const server = createServer(({ url }, response) => response.end(url === '/file' ? randomBytes(100_000) : ' '));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onEnd(() => void server.close());
  const page = await slowTab(context);
  await page.goto(await startLink(`http://127.0.0.1:${server.address().port}`, LINK));
  const ms = await page.evaluate(async () => {
    const startedAt = performance.now();
    await (await fetch('/file')).arrayBuffer();
    return performance.now() - startedAt;
  });
  await page.close();
  return ms;
}

export async function measureVisits(rounds, systems) {
  const entries = [];
  for (const system of systems) entries.push({ ...system, host: await system.start() });
  const browser = await launchChromium();
  onEnd(() => browser.close());

  async function measure({ host }) {
    const [match] = await openMatches(ours, host, 1, { choose: prolong });
    await flatOut([match], ({ ply }) => ply < TURNS_PLAYED);
    const { gameId: id, token } = match.seats[match.ply % 2];
    const link = `${await startLink(host.url, LINK)}/g/${id}#seat=${token}`;
    const context = await browser.newContext({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });
    onEnd(() => context.close());
    const fetched = await download(context);
    const [first, second] = [await visit(context, link), await visit(context, link)];
    return { fetched, first: first.ms, second: second.ms, requests: first.requests, kB: first.kB };
  }
  return interleave(rounds, entries, measure);
}

export async function pages({ rounds }) {
  const { fetched, first, second, requests, kB } = (await measureVisits(rounds, [ours])).ours;
  return {
    'first visit by a private link until seated, against a download of 100 kB': ratio(first, fetched, 'ms'),
    'the same on a second visit': ratio(second, fetched, 'ms'),
    'loaded by then on the first visit': `${show(kB)} kB in ${requests} requests`,
  };
}

/** This browser's subscription to notifications. */
import { effect, signal, type ReadonlySignal } from '@preact/signals';
import { language } from '../platform/language.js';
import { registerServiceWorker } from '../platform/offline.js';
import { savePushLanguage, subscriptionFor } from '../platform/push-subscription.js';
import { siteUrl } from '../platform/urls.js';
import { request } from './http.js';
import { pushWanted } from './player-storage.js';
import { pause } from './retry.js';

/** Why notifications can't be turned on here. */
export type Obstacle = 'insecure' | 'install' | 'unsupported' | 'blocked' | 'disabled';

/** Why an attempt to turn them on or off came to nothing. */
export type PushFailure = 'unanswered' | 'service' | 'refused' | 'server';

/** A browser that can't reach its push service may never answer. */
const GIVE_UP_MS = 30_000;

const obstacle = signal<Obstacle | null | undefined>(undefined);

/** Null if nothing stands in the way, and undefined until `checkPush` has found out. */
export const pushObstacle: ReadonlySignal<Obstacle | null | undefined> = obstacle;

export const pushIsOn = (): boolean => pushWanted.value && obstacle.value === null;

// For the service worker, which renews a subscription that the browser has replaced.
effect(() => void savePushLanguage(siteUrl('/'), pushWanted.value ? language.value : null).catch(() => undefined));

function browserObstacle(): Obstacle | null {
  if (!isSecureContext) return 'insecure';
  if ('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window) {
    return Notification.permission === 'denied' ? 'blocked' : null;
  }
  // An iPad says that it is a Mac.
  const ios =
    /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  return ios && !matchMedia('(display-mode: standalone)').matches ? 'install' : 'unsupported';
}

/** Null if push is off on the server, and undefined if the server is away. */
async function serverKey(): Promise<string | null | undefined> {
  const answer = await request<{ key: string | null }>('/api/push');
  return answer.ok ? answer.value.key : undefined;
}

/** It asks the player nothing. */
export async function checkPush(): Promise<void> {
  const found = (await serverKey()) === null ? 'disabled' : browserObstacle();
  if (!found && Notification.permission !== 'granted') pushWanted.value = false;
  obstacle.value = found;
}

async function ownSubscription(key: string): Promise<PushSubscription> {
  await registerServiceWorker();
  return subscriptionFor((await navigator.serviceWorker.ready).pushManager, key);
}

async function subscribe(wanted?: string): Promise<PushFailure | null> {
  const key = await serverKey();
  if (!key) return 'server';
  const subscription = await Promise.race([ownSubscription(key), pause(GIVE_UP_MS)]).catch(() => undefined);
  if (!subscription) return 'service';
  // Subscribing can take long enough for the player to change the language meanwhile.
  const body = { ...subscription.toJSON(), language: wanted ?? language.peek() };
  const answer = await request('/api/me/push', { body });
  if (answer.ok) return null;
  return answer.error.code === 'bad-request' ? 'refused' : 'server';
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, so that the server hears the latest wish last. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

/** Call it straight from a click, or browsers don't show their question. */
export async function turnOnPush(): Promise<PushFailure | null> {
  const permission = await Notification.requestPermission();
  if (permission === 'denied') obstacle.value = 'blocked';
  if (permission !== 'granted') return 'unanswered';
  return inTurn(async () => {
    const failure = await subscribe();
    pushWanted.value = !failure;
    return failure;
  });
}

/** Offers the subscription again: its language or its player may have changed, and a browser may replace it. */
export const renewPush = (wanted: string = language.peek()): Promise<PushFailure | null> =>
  inTurn(async () => {
    if (!pushWanted.peek() || browserObstacle() || Notification.permission !== 'granted') return null;
    const failure = await subscribe(wanted);
    if (failure === 'refused') pushWanted.value = false;
    return failure;
  });

/** Either end is enough to stop them. The server is not told if it has already forgotten the player. */
export const turnOffPush = ({ tellServer = true } = {}): Promise<PushFailure | null> =>
  inTurn(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const subscription = await registration?.pushManager.getSubscription();
    if (subscription) {
      const ended = await subscription.unsubscribe().catch(() => false);
      const body = { endpoint: subscription.endpoint };
      const told = !tellServer || (await request('/api/me/push', { method: 'DELETE', body })).ok;
      if (!ended && !told) return 'server';
    }
    // Before the switch shows it, since the worker would otherwise still renew the subscription.
    await savePushLanguage(siteUrl('/'), null).catch(() => undefined);
    pushWanted.value = false;
    return null;
  });

/** A browser may replace or drop its subscription while no page is open. The server must then be given the new one. */
import { readPushLanguage, subscriptionFor } from '../platform/push-subscription.js';

declare const self: ServiceWorkerGlobalScope;

/** Within the time that a worker is kept alive. If all tries fail, the next visit offers the subscription. */
const RETRY_WAITS_MS = [2000, 8000, 15_000];

async function call(path: string, method = 'GET', body?: object): Promise<unknown> {
  const response = await fetch(new URL(path, self.registration.scope), {
    method,
    ...(body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
  });
  if (response.status === 429 || response.status >= 500) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

async function offer(oldEndpoint: string | undefined): Promise<void> {
  const language = await readPushLanguage(self.registration.scope);
  if (!language || Notification.permission !== 'granted') return;
  const { key } = (await call('api/push')) as { key: string | null };
  if (!key) return;
  const subscription = await subscriptionFor(self.registration.pushManager, key);
  await call('api/me/push', 'POST', { ...subscription.toJSON(), language });
  if (oldEndpoint && oldEndpoint !== subscription.endpoint)
    await call('api/me/push', 'DELETE', { endpoint: oldEndpoint });
}

/** Some browsers name neither the old subscription nor a new one. */
export async function renewSubscription(oldEndpoint: string | undefined): Promise<void> {
  for (const wait of RETRY_WAITS_MS) {
    try {
      await offer(oldEndpoint);
      return;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
  await offer(oldEndpoint);
}

/** Web Push: taking subscriptions, and sending one message to a push service. */
import { createHash, ECDH } from 'node:crypto';
import { generateRequestDetails, generateVAPIDKeys } from 'web-push';
import { refuse } from '../../shared/common/outcome.js';
import {
  DAY_MS,
  type Ack,
  type Language,
  type PushPayload,
  type SubscriptionRequest,
} from '../../shared/protocol/index.js';
import type { Subscription, Subscriptions } from '../store/subscriptions.js';

export const PUSH_TIMEOUT_MS = 10_000;

/** How long the push service keeps a message for a device that is off. */
const KEEP_SECONDS = (14 * DAY_MS) / 1000;

/** Push services want a way to reach the sender, and some refuse a local address. */
const NO_CONTACT = 'mailto:rey-oculto@example.org';

export type Delivery = 'sent' | 'gone' | 'refused' | 'failed';

function hasUsableKeys({ keys }: SubscriptionRequest): boolean {
  try {
    const point = Buffer.from(keys.p256dh, 'base64url');
    ECDH.convertKey(point, 'prime256v1');
    return point.length === 65 && Buffer.from(keys.auth, 'base64url').length === 16;
  } catch {
    return false;
  }
}

export class Push {
  constructor(
    private readonly subscriptions: Subscriptions,
    /** Such as `https://push.example.org` or `https://*.example.org`. With none, push is off. */
    private readonly origins: readonly string[],
    private readonly publicUrl: string | undefined,
    private readonly now: () => number,
  ) {}

  async publicKey(): Promise<string | null> {
    return this.origins.length > 0 ? (await this.subscriptions.vapidKeys(generateVAPIDKeys)).publicKey : null;
  }

  async subscribe(playerId: string, request: SubscriptionRequest, language: Language): Promise<Ack> {
    if (!this.allows(request.endpoint)) {
      return refuse('bad-request', 'endpoint: this server sends no notifications to that origin; see PUSH_ORIGINS');
    }
    if (!hasUsableKeys(request))
      return refuse('bad-request', "keys: they must be a browser's P-256 key and 16-byte secret");
    const [p256dh = '', auth = ''] = [request.keys.p256dh, request.keys.auth].map((key) =>
      Buffer.from(key, 'base64url').toString('base64url'),
    );
    const endpoint = new URL(request.endpoint).href;
    await this.subscriptions.add({ endpoint, player_id: playerId, p256dh, auth, language, created_at: this.now() });
    return { ok: true };
  }

  async unsubscribe(playerId: string, endpoint: string): Promise<void> {
    if (URL.canParse(endpoint)) await this.subscriptions.remove(playerId, new URL(endpoint).href);
  }

  async send(
    { endpoint, p256dh, auth, player_id }: Subscription,
    payload: PushPayload,
    stop: AbortSignal,
  ): Promise<Delivery> {
    // The setting may have changed since the subscription was taken.
    if (!this.allows(endpoint)) return 'refused';
    const subject = this.publicUrl?.startsWith('https:') ? this.publicUrl : NO_CONTACT;
    const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, JSON.stringify(payload), {
      vapidDetails: { subject, ...(await this.subscriptions.vapidKeys(generateVAPIDKeys)) },
      TTL: KEEP_SECONDS,
      // A message replaces an undelivered one of its game. The service must not learn the id, which opens the room.
      topic: createHash('sha256').update(`${auth}:${payload.gameId}`).digest('base64url').slice(0, 32),
    });
    const status = await post(endpoint, headers, body, stop);
    if (status >= 200 && status < 300) return 'sent';
    if (status !== 404 && status !== 410) return status === 0 || status === 429 || status >= 500 ? 'failed' : 'refused';
    await this.subscriptions.remove(player_id, endpoint);
    return 'gone';
  }

  private allows(endpoint: string): boolean {
    const url = URL.parse(endpoint);
    if (url?.protocol !== 'https:' || url.username || url.password) return false;
    return this.origins.some((origin) =>
      origin.startsWith('https://*.') ? url.host.endsWith(origin.slice('https://*'.length)) : url.origin === origin,
    );
  }
}

/** The answer's status, or 0 if none came in time. A redirect is not followed. */
async function post(url: string, headers: Record<string, string>, body: Buffer, stop: AbortSignal): Promise<number> {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, PUSH_TIMEOUT_MS);
  stop.addEventListener('abort', abort);
  try {
    const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal: controller.signal });
    await response.body?.cancel();
    return response.status;
  } catch {
    return 0;
  } finally {
    clearTimeout(timer);
    stop.removeEventListener('abort', abort);
  }
}

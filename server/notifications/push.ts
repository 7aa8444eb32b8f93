/** Web Push: taking subscriptions, and sending one message to a push service. */
import { createHash, ECDH } from 'node:crypto';
import type { Logger } from 'pino';
import { generateRequestDetails, generateVAPIDKeys, getVapidHeaders, type Urgency } from 'web-push';
import { refuse } from '../../shared/common/outcome.js';
import {
  DAY_MS,
  type Ack,
  type Language,
  type PushPayload,
  type SubscriptionRequest,
} from '../../shared/protocol/index.js';
import type { Subscription, Subscriptions } from '../store/subscriptions.js';
import { isGone, isTaken, isTemporary, post } from './push-service.js';

/** How long the push service keeps a message for a device that is off. */
const KEEP_SECONDS = (14 * DAY_MS) / 1000;

/** Push services want a way to reach the sender, and some refuse a local address. */
const NO_CONTACT = 'mailto:rey-oculto@example.org';

/** A token is valid for 12 hours, and Apple asks for a new one no more than once an hour. */
const TOKEN_REUSE_MS = DAY_MS / 4;

/** The longest `Retry-After` that is honoured in full. */
const MAX_PAUSE_MS = DAY_MS;

export interface Message {
  readonly payload: PushPayload;
  readonly urgency: Urgency;
}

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
  /** The `Authorization` header for each push service. */
  private readonly tokens = new Map<string, { header: string; signedAt: number }>();

  constructor(
    private readonly subscriptions: Subscriptions,
    /** Such as `https://push.example.org` or `https://*.example.org`. With none, push is off. */
    private readonly origins: readonly string[],
    private readonly publicUrl: string | undefined,
    private readonly now: () => number,
    private readonly logger: Logger,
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

  /** Returns the earliest time for another try, or null if the message was taken or never will be. */
  async send(device: Subscription, { payload, urgency }: Message, stop: AbortSignal): Promise<number | null> {
    const { endpoint, p256dh, auth, player_id, paused_until } = device;
    const service = new URL(endpoint).origin;
    if (!this.allows(endpoint)) {
      this.logger.warn({ service }, 'a subscription is for a push service that PUSH_ORIGINS no longer allows');
      return null;
    }
    // A longer pause than any that is granted was stored by a wrong clock.
    const pauseLeft = (paused_until ?? 0) - this.now();
    if (pauseLeft > 0 && pauseLeft <= MAX_PAUSE_MS) return paused_until;

    const request = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, JSON.stringify(payload), {
      headers: { Authorization: await this.tokenFor(service) },
      TTL: KEEP_SECONDS,
      urgency,
      // A message replaces an undelivered one of its game. The service must not learn the id, which opens the room.
      topic: createHash('sha256')
        .update(`${auth}:${payload.gameId ?? payload.tournamentId ?? ''}`)
        .digest('base64url')
        .slice(0, 32),
    });
    const answer = await post(request, stop, this.now);
    if (isTaken(answer)) return null;
    const { status, reason, pauseMs } = answer;
    this.logger[isGone(answer) ? 'debug' : 'warn']({ service, status, reason }, 'a push service took no notification');
    if (isGone(answer)) await this.subscriptions.remove(player_id, endpoint);
    if (!isTemporary(answer)) return null;
    const retryAt = this.now() + Math.min(pauseMs, MAX_PAUSE_MS);
    if (pauseMs > 0) await this.subscriptions.pause(endpoint, retryAt);
    return retryAt;
  }

  private async tokenFor(service: string): Promise<string> {
    const { publicKey, privateKey } = await this.subscriptions.vapidKeys(generateVAPIDKeys);
    const now = this.now();
    for (const [origin, { signedAt }] of this.tokens) {
      if (Math.abs(now - signedAt) >= TOKEN_REUSE_MS) this.tokens.delete(origin);
    }
    const subject = this.publicUrl?.startsWith('https:') ? this.publicUrl : NO_CONTACT;
    const token = this.tokens.get(service) ?? {
      header: getVapidHeaders(service, subject, publicKey, privateKey, 'aes128gcm').Authorization,
      signedAt: now,
    };
    this.tokens.set(service, token);
    return token.header;
  }

  private allows(endpoint: string): boolean {
    const url = URL.parse(endpoint);
    if (url?.protocol !== 'https:' || url.username || url.password) return false;
    return this.origins.some((origin) =>
      origin.startsWith('https://*.') ? url.host.endsWith(origin.slice('https://*'.length)) : url.origin === origin,
    );
  }
}

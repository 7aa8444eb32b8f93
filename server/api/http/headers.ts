import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import helmet from 'helmet';

const OWN = ['style', 'img', 'font', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`);

/** Nothing from another site, and no inline script but those given. The engine compiles WebAssembly. */
function policy(inlineScripts: readonly string[] = [], framedBy = "'none'"): string {
  const hashes = inlineScripts.map((code) => ` 'sha256-${createHash('sha256').update(code).digest('base64')}'`);
  const scripts = `script-src 'self' 'wasm-unsafe-eval'${hashes.join('')}`;
  return [
    "default-src 'none'",
    scripts,
    ...OWN,
    "base-uri 'self'",
    "form-action 'self'",
    `frame-ancestors ${framedBy}`,
  ].join(';');
}

/** The content security policy for a page as it was built, before anything of a game or a visitor is put in it. */
export const pagePolicy = (template: string, framedBy?: string): string =>
  policy(
    Array.from(template.matchAll(/<script>(.*?)<\/script>/gs), ([, code = '']) => code),
    framedBy,
  );

export type SetHeaders = (request: IncomingMessage, response: ServerResponse) => void;

/** The headers of every answer. Those that only make sense over TLS would break or clutter plain http on a LAN. */
export function securityHeaders(https: boolean): SetHeaders {
  const harden = helmet({
    contentSecurityPolicy: false,
    // The host's other subdomains are none of this service's business.
    strictTransportSecurity: https && { includeSubDomains: false },
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
    xFrameOptions: { action: 'deny' },
  });
  const strictest = policy();
  return (request, response) => {
    harden(request, response, () => undefined);
    response.setHeader('content-security-policy', strictest);
    response.setHeader('permissions-policy', 'camera=(), geolocation=(), microphone=()');
    // An answer is private unless its route says otherwise.
    response.setHeader('cache-control', 'no-store');
  };
}

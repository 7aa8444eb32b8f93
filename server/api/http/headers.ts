import type { IncomingMessage, ServerResponse } from 'node:http';
import helmet from 'helmet';

const SELF = ["'self'"];
const NONE = ["'none'"];

const POLICY = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  styleSrc: SELF,
  imgSrc: SELF,
  fontSrc: SELF,
  connectSrc: SELF,
  workerSrc: SELF,
  manifestSrc: SELF,
  baseUri: SELF,
  formAction: SELF,
  frameAncestors: NONE,
};

export type SetHeaders = (request: IncomingMessage, response: ServerResponse) => void;

/** The headers of every answer. Those that only make sense over TLS would break or clutter plain http on a LAN. */
export function securityHeaders(https: boolean): SetHeaders {
  const harden = helmet({
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    // The host's other subdomains are none of this service's business.
    strictTransportSecurity: https && { includeSubDomains: false },
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
    xFrameOptions: { action: 'deny' },
  });
  return (request, response) => {
    harden(request, response, () => undefined);
    response.setHeader('permissions-policy', 'camera=(), geolocation=(), microphone=()');
    // An answer is private unless its route says otherwise.
    response.setHeader('cache-control', 'no-store');
  };
}

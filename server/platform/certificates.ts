const UNKNOWN_ISSUER = new Set([
  'DEPTH_ZERO_SELF_SIGNED_CERT',
  'SELF_SIGNED_CERT_IN_CHAIN',
  'UNABLE_TO_GET_ISSUER_CERT',
  'UNABLE_TO_GET_ISSUER_CERT_LOCALLY',
  'UNABLE_TO_VERIFY_LEAF_SIGNATURE',
]);

/** What was wrong with a server's certificate, if that is why a connection failed. */
export function certificateFault({ code = '' }: NodeJS.ErrnoException): 'issuer' | 'name' | null {
  if (UNKNOWN_ISSUER.has(code)) return 'issuer';
  return code === 'ERR_TLS_CERT_ALTNAME_INVALID' ? 'name' : null;
}

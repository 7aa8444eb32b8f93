import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { tempDir } from '../../support/server.js';

/** The files of a private CA, and of the certificate that it has issued for `localhost`. */
export function privateCertificate() {
  const dir = tempDir();
  const issue = (name, ...more) => {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', `${name}.key`];
    const args = ['req', '-x509', ...key, '-out', `${name}.pem`, '-subj', `/CN=${name}`, ...more];
    execFileSync('openssl', args, { cwd: dir, stdio: 'pipe' });
  };
  issue('ca');
  issue('localhost', '-CA', 'ca.pem', '-CAkey', 'ca.key', '-addext', 'subjectAltName=DNS:localhost');
  return { dir, ca: join(dir, 'ca.pem'), cert: join(dir, 'localhost.pem'), key: join(dir, 'localhost.key') };
}

import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import path from 'node:path';

function newCertificate(file, commonName, ...options) {
  const files = { certificate: `${file}.crt`, key: `${file}.key` };
  const request = ['req', '-x509', '-newkey', 'rsa:2048', '-noenc', '-subj', `/CN=${commonName}`];
  const output = ['-out', files.certificate, '-keyout', files.key];
  execFileSync('openssl', [...request, ...output, ...options], { stdio: 'pipe' });
  return files;
}

/** A certificate authority in a folder of its own, for the nodes of one cluster. */
export function newAuthority(parent) {
  const folder = path.join(parent, 'ca');
  mkdirSync(folder);
  const { certificate, key } = newCertificate(path.join(folder, 'ca'), 'Test authority');

  /** Nodes know each other by their common name, and each is a client of the others. */
  function issue(hostName) {
    const extensions = [
      'basicConstraints=critical,CA:FALSE',
      'keyUsage=digitalSignature,keyEncipherment',
      'extendedKeyUsage=serverAuth,clientAuth',
      `subjectAltName=DNS:${hostName}`,
    ].flatMap((extension) => ['-addext', extension]);
    const signer = ['-CA', certificate, '-CAkey', key];
    return newCertificate(
      path.join(parent, hostName),
      'eventstoredb-node',
      ...signer,
      ...extensions,
    );
  }
  return { folder, certificate, issue };
}

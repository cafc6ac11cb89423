import { createHash, createHmac, pbkdf2Sync, randomBytes } from 'node:crypto';

const ITERATIONS = 4096;

/** The SCRAM verifier of an ASCII password, which keeps the password out of PostgreSQL's log. */
export function scramVerifier(password: string): string {
  const salt = randomBytes(16);
  const salted = pbkdf2Sync(password, salt, ITERATIONS, 32, 'sha256');
  const keyFor = (side: string) => createHmac('sha256', salted).update(`${side} Key`).digest();

  const storedKey = createHash('sha256').update(keyFor('Client')).digest('base64');
  const serverKey = keyFor('Server').toString('base64');
  return `SCRAM-SHA-256$${ITERATIONS}:${salt.toString('base64')}$${storedKey}:${serverKey}`;
}

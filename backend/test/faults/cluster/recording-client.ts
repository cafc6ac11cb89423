import { setTimeout as sleep } from 'node:timers/promises';
import { ADMIN } from '../../../../infra/test/launcher.js';
import { Client } from '../../client.js';
import { closeMonth } from './writes.js';

/** After this delay a request is sent again, while the first attempt is still under way. */
const RETRY_AFTER_MS = 3000;
const WRITE_TIMEOUT_MS = 150_000;
const SIGN_IN_INTERVAL_MS = 8 * 60_000;

const MONEY_REPORTS = [
  'journal',
  'trial-balance',
  'profit-and-loss',
  'balance-sheet',
  'rent-roll',
  'aged-arrears',
];

const isDefinite = (answer) => answer?.status < 500;
export const isAccepted = (answer) => answer?.status < 300;

function bodyOf(answer, path) {
  if (!isAccepted(answer)) throw new Error(`${path} was refused: ${JSON.stringify(answer.body)}`);
  return answer.body;
}

/** Calls the cluster with retries, and records every request and answer for the checker. */
export class RecordingClient {
  /** Each write, with its final `answer`, and in `answers` every answer below 500 that it got. */
  readonly writes = [];
  /** Each request that was sent: `request`, `status` (none if the connection broke) and `ms`. */
  readonly attempts = [];
  /** By month, its reports as they were just after its closing was acknowledged. */
  readonly closedMonths = new Map();
  session;

  private signedInAt = 0;
  private turn = 0;

  constructor(readonly cluster) {}

  /** Sends a write with its key, to either process in turn, until it has a definite answer. */
  async write(write) {
    await this.staySignedIn();
    const request = [...write.request, { 'Idempotency-Key': write.key }];
    const answers = await this.sendUntilAnswered(request, write.repeatGets);
    // A fault seldom strikes between a commit and its answer, so these writes act as if one had.
    if (write.losesAnswer) answers.push(...(await this.sendUntilAnswered(request)));

    const answer = answers.find(isAccepted) ?? answers[0];
    this.writes.push({ ...write, answer, answers });
    return answer;
  }

  /** For a write that later ones build on. Returns the body of its answer. */
  async create(write) {
    return bodyOf(await this.write(write), write.request[1]);
  }

  async closeMonth(month) {
    await this.create(closeMonth(month));
    this.closedMonths.set(month, await this.readReports(month));
  }

  async read(path) {
    const [answer] = await this.sendUntilAnswered(['GET', path]);
    return bodyOf(answer, path);
  }

  async readReports(month) {
    const read = async (name) => [name, await this.read(`reports/${name}?month=${month}`)];
    return Object.fromEntries(await Promise.all(MONEY_REPORTS.map(read)));
  }

  /** Sends a GET once. The checker looks only at its status. */
  async readOnce(path) {
    await Promise.race([this.attempt(['GET', path]), sleep(RETRY_AFTER_MS)]);
  }

  async staySignedIn() {
    if (this.session && Date.now() - this.signedInAt < SIGN_IN_INTERVAL_MS) return;

    this.signedInAt = Date.now();
    const [{ body }] = await this.sendUntilAnswered([
      'POST',
      'auth/token',
      { grant_type: 'password', ...ADMIN },
    ]);
    this.session = body;
  }

  clientOf(api) {
    return new Client(api.url, this.session);
  }

  /** A refusal with the message `repeatGets` says that an earlier attempt was accepted. */
  private async sendUntilAnswered(request, repeatGets?) {
    const deadline = Date.now() + WRITE_TIMEOUT_MS;
    const answers = [];
    const inFlight = [];

    while (answers.length === 0) {
      if (Date.now() > deadline) throw new Error(`No answer to ${request[0]} ${request[1]}`);

      const attempt = this.attempt(request).then(async (answer) => {
        if (repeatGets && answer?.body.message === repeatGets) answer.status = 200;
        if (isDefinite(answer)) answers.push(answer);
        else await sleep(200);
      });
      inFlight.push(attempt);
      await Promise.race([attempt, sleep(RETRY_AFTER_MS, undefined, { ref: false })]);
    }

    // A refusal does not use up the key, so an attempt in a paused process could yet be accepted.
    if (!answers.some(isAccepted)) await Promise.all(inFlight);
    return answers;
  }

  /** Sends a request once, to the next process. There is no answer if that one is down. */
  async attempt(request) {
    const index = this.turn++ % 2;
    const api = this.cluster.apis[index];
    if (!api.url) return undefined;

    const [sentAt, productTime] = [Date.now(), this.cluster.clock.now()];
    const answer = await this.clientOf(api)
      .send(...request)
      .catch(() => undefined);

    this.attempts.push({
      request: `${request[0]} ${request[1]}`,
      status: answer?.status,
      process: `API ${index + 1}`,
      sentAt,
      ms: Date.now() - sentAt,
    });
    return answer && { ...answer, sentAt: productTime };
  }
}

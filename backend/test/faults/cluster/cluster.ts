import { once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { ADMIN, ROOT } from '../../../../infra/test/launcher.js';
import { startKillableEventStore } from '../../eventstore/killable-server.js';
import { MAIL_FROM } from '../../mail-server.js';
import { startMinio, startRedis } from '../../stack/servers.js';
import { Network } from '../network/network.js';
import { ThreeNodes } from '../network/three-nodes.js';
import { Clock } from './clock.js';
import { startKillableMailServer } from './mail.js';
import { startKillablePostgres } from './postgres.js';
import { ProductProcess, spawnCli } from './product-process.js';

const START_TIMEOUT_MS = 150_000;

const COMMANDS = { 'API 1': 'start', 'API 2': 'start', Worker: 'worker' };
const STARTERS = {
  PostgreSQL: startKillablePostgres,
  EventStoreDB: () => startKillableEventStore(),
  Redis: () => startRedis(),
  MinIO: () => startMinio(),
  Mail: (_, logFolder) => startKillableMailServer(logFolder),
};

export const STORES = Object.keys(STARTERS);
export const PROCESSES = Object.keys(COMMANDS);

/**
 * Two API processes, a worker, the four stores and a mail server, all the test's own. They are on
 * loopback, unless `hasThreeNodes` gives each process and each node of the log a host of its own.
 */
class Cluster {
  /** By name. Each has `kill`, `launch`, `pause` and `resume`. */
  readonly parts = {};
  /** Each fault so far: its `target`, its `mode`, and the times `from` and `to`. */
  readonly faults = [];
  readonly logFolder;
  clock;
  private network;
  private folder;

  constructor(
    name,
    private readonly settings,
    private readonly hasThreeNodes,
  ) {
    this.logFolder = path.join(ROOT, 'test-results', 'faults', name);
  }

  get apis() {
    return [this.parts['API 1'], this.parts['API 2']];
  }

  async start() {
    this.folder = await mkdtemp(path.join(tmpdir(), 'roomledger-faults-'));
    await rm(this.logFolder, { recursive: true, force: true });
    await mkdir(this.logFolder, { recursive: true });

    this.clock = new Clock(this.folder);
    if (this.hasThreeNodes) {
      this.network = new Network();
      this.parts.EventStoreDB = new ThreeNodes(this.folder, this.logFolder);
      await this.parts.EventStoreDB.start(this.network);
    }

    const starts = STORES.map(async (name) => {
      this.parts[name] ??= await STARTERS[name](this.folder, this.logFolder);
    });
    // If one fails, the others must still be known to `remove`.
    await Promise.allSettled(starts);
    await Promise.all(starts);

    for (const [index, name] of PROCESSES.entries()) {
      const host = await this.network?.addHost(`10.0.0.2${index}`);
      this.network?.useHubLoopback(host);
      const logFile = path.join(this.logFolder, `${name}.log`);
      this.parts[name] = new ProductProcess(COMMANDS[name], this.settingsFor(name), logFile, host);
      this.parts[name].launch();
    }
    await this.ready();
  }

  async ready(names = PROCESSES) {
    const late = sleep(START_TIMEOUT_MS, 'late', { ref: false });
    for (const name of names.filter((one) => PROCESSES.includes(one))) {
      if (await Promise.race([this.parts[name].ready, late])) {
        throw new Error(`${name} did not start: see its log in ${this.logFolder}`);
      }
    }
  }

  /** Points the targets Leader and Follower at the nodes that have those roles now. */
  async findRoles(random) {
    if (!this.hasThreeNodes) return;

    const { nodes } = this.parts.EventStoreDB;
    const leader = await this.parts.EventStoreDB.leader();
    this.parts.Leader = leader;
    this.parts.Follower = random.pick(nodes.filter((node) => node !== leader));
  }

  async remove() {
    for (const name of [...PROCESSES, ...STORES]) await this.parts[name]?.remove();
    this.network?.remove();
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Starts a fault, and returns the function that ends it. */
  async startFault(target, mode) {
    const fault = { target, mode, from: Date.now(), to: Infinity };
    this.faults.push(fault);
    const end = await this.strike(this.parts[target], mode);

    return async () => {
      await end();
      fault.to = Date.now();
    };
  }

  async query(statement, values?) {
    const client = new pg.Client(this.parts.PostgreSQL.url);
    await client.connect();
    try {
      return (await client.query(statement, values)).rows;
    } finally {
      await client.end();
    }
  }

  async verify() {
    const child = spawnCli('verify', this.settingsFor('verify'));
    const ending = [once(child, 'close'), text(child.stdout), text(child.stderr)];
    const [[code], ...output] = await Promise.all(ending);
    return { code, output: output.join('').trim() };
  }

  private async strike(part, mode) {
    if (mode === 'killed' || mode === 'paused') {
      await (mode === 'killed' ? part.kill() : part.pause());
      return () => (mode === 'killed' ? part.launch() : part.resume());
    }

    const others = {
      'cut off': this.network.hosts,
      'cut off from the leader': [this.parts.Leader.host],
      'cut off from the followers': this.parts.EventStoreDB.nodes.map(({ host }) => host),
      'cut off from all but the log': [this.network.hub],
    };
    return this.network.cut(part.host, others[mode]);
  }

  private settingsFor(name) {
    const { PostgreSQL, EventStoreDB, Redis, MinIO, Mail } = this.parts;
    return {
      DATA_DIR: path.join(this.folder, name),
      ADMIN_EMAIL: ADMIN.email,
      ADMIN_PASSWORD: ADMIN.password,
      DATABASE_URL: PostgreSQL.url,
      EVENTSTORE_URL: EventStoreDB.url,
      REDIS_URL: Redis.url,
      S3_URL: MinIO.url,
      S3_ACCESS_KEY: MinIO.s3.accessKey,
      S3_SECRET_KEY: MinIO.s3.secretKey,
      SMTP_URL: Mail.url,
      MAIL_FROM,
      PUBLIC_URL: 'https://rooms.example.com',
      ...this.clock.settings,
      ...this.settings,
    };
  }
}

/**
 * One cluster for all the tests of a file. The product's output stays in test-results/faults/NAME.
 */
export function useCluster(name, settings = {}, hasThreeNodes = false) {
  const cluster = new Cluster(name, settings, hasThreeNodes);
  beforeAll(() => cluster.start());
  afterAll(() => cluster.remove());
  return cluster;
}

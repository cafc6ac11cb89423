import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:https';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Connection } from '../../../src/platform/eventing/log/eventstore/connection.js';
import { newAuthority } from './certificates.js';
import { LogNode } from './log-node.js';

/** As in the file `hosts`. */
const ADDRESSES = { 'log1.test': '10.0.0.11', 'log2.test': '10.0.0.12', 'log3.test': '10.0.0.13' };
const NAMES = Object.keys(ADDRESSES);
const ACCOUNT = 'roomledger';
const ELECTION_TIMEOUT_MS = 120_000;

const seeds = (names) => names.map((name) => `${name}:2113`).join(',');

async function untilItWorks(step) {
  const deadline = Date.now() + ELECTION_TIMEOUT_MS;
  for (;;) {
    try {
      return await step();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(200);
    }
  }
}

/** EventStoreDB as the manual recommends it: three nodes, TLS, and an account for one stream. */
export class ThreeNodes {
  readonly nodes = [];
  readonly url;
  /** The cluster counts its elections. */
  epoch = 0;

  private readonly authority;
  private readonly passwords = { admin: randomUUID(), ops: randomUUID(), [ACCOUNT]: randomUUID() };

  constructor(
    private readonly folder,
    private readonly logFolder,
  ) {
    this.authority = newAuthority(folder);
    this.url = this.urlFor(ACCOUNT);
  }

  async start(network) {
    for (const name of NAMES) {
      const host = await network.addHost(ADDRESSES[name]);
      network.useOwnLoopback(host);
      const logFile = path.join(this.logFolder, `${name}.log`);
      this.nodes.push(new LogNode(name, host, this.settingsFor(name), logFile));
      this.nodes.at(-1).launch();
    }

    const account = { loginName: ACCOUNT, fullName: ACCOUNT, password: this.passwords[ACCOUNT] };
    await untilItWorks(async () => this.ask(await this.leader(), 'users', account));
    await untilItWorks(() => this.limitAccess());
  }

  /** The node that says it leads, in the latest election if two do. */
  leader() {
    return untilItWorks(async () => {
      const views = await Promise.allSettled(this.nodes.map((node) => this.ownViewOf(node)));
      const [latest] = views
        .flatMap((view) => (view.status === 'fulfilled' ? view.value : []))
        .filter(({ state }) => state === 'Leader')
        .sort((a, b) => b.epochNumber - a.epochNumber);
      if (!latest) throw new Error(`EventStoreDB has no leader: see ${this.logFolder}`);

      this.epoch = latest.epochNumber;
      return latest.node;
    });
  }

  async remove() {
    for (const node of this.nodes) await node.kill();
  }

  private urlFor(user) {
    const query = `tlsCAFile=${this.authority.certificate}`;
    return `esdb://${user}:${this.passwords[user]}@${seeds(NAMES)}?${query}`;
  }

  private settingsFor(name) {
    const { certificate, key } = this.authority.issue(name);
    const settings = {
      CLUSTER_SIZE: 3,
      DISCOVER_VIA_DNS: false,
      GOSSIP_SEED: seeds(NAMES.filter((other) => other !== name)),
      NODE_IP: ADDRESSES[name],
      REPLICATION_IP: ADDRESSES[name],
      NODE_HOST_ADVERTISE_AS: name,
      REPLICATION_HOST_ADVERTISE_AS: name,
      CERTIFICATE_FILE: certificate,
      CERTIFICATE_PRIVATE_KEY_FILE: key,
      TRUSTED_ROOT_CERTIFICATES_PATH: this.authority.folder,
      TELEMETRY_OPTOUT: true,
      DEFAULT_ADMIN_PASSWORD: this.passwords.admin,
      DEFAULT_OPS_PASSWORD: this.passwords.ops,

      DB: path.join(this.folder, name),
      LOG: path.join(this.folder, 'logs'),
      DISABLE_LOG_FILE: true,
      LOG_LEVEL: 'Information',
      // Both are 256 MB by default, which each start would read.
      CHUNK_SIZE: 16 * 1024 * 1024,
      STREAM_EXISTENCE_FILTER_SIZE: 1_000_000,
    };
    return Object.fromEntries(
      Object.entries(settings).map(([setting, value]) => [`EVENTSTORE_${setting}`, String(value)]),
    );
  }

  /** By default, every account may also delete the stream or give it a maximum age. */
  private limitAccess() {
    const acl = {
      readRoles: [ACCOUNT],
      writeRoles: [ACCOUNT],
      deleteRoles: ['$admins'],
      metaReadRoles: ['$admins'],
      metaWriteRoles: ['$admins'],
    };
    const connection = new Connection(this.urlFor('admin'));
    return connection
      .run((client) => client.setStreamMetadata('roomledger', { acl }), AbortSignal.timeout(10_000))
      .finally(() => connection.close());
  }

  private async ownViewOf(node) {
    const { members } = JSON.parse(await this.ask(node, 'gossip'));
    const own = members.find((member) => member.httpEndPointIp === node.name && member.isAlive);
    return { ...own, node };
  }

  /** Uses a node's HTTP API. With a body, it posts that as the administrator. */
  private async ask({ name }, route, body?) {
    const call = request(`https://${name}:2113/${route}`, {
      ...(body && { method: 'POST', auth: `admin:${this.passwords.admin}` }),
      headers: { Accept: 'application/json', 'Content-Type': 'application/json' },
      ca: readFileSync(this.authority.certificate),
      signal: AbortSignal.timeout(body ? 10_000 : 1000),
    });
    const [response] = await once(call.end(JSON.stringify(body)), 'response');
    if (response.statusCode >= 300) throw new Error(`${route} answered ${response.statusCode}`);
    return text(response);
  }
}

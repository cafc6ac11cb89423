import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';

/** No interface has this hardware address, so packets sent to it vanish without an error. */
const NOWHERE = '02:00:00:00:00:00';
const ROUTE_LOOPBACK = 'echo 1 > /proc/sys/net/ipv4/conf/all/route_localnet';

function runOn({ enter }, ...lines) {
  const [program, ...args] = [...enter, 'sh', '-ec', lines.join('\n')];
  execFileSync(program, args);
}

/**
 * Hosts on one bridge, each in a network namespace of its own. A host has an `address`, and `enter`,
 * which goes before a command to run it there.
 */
export class Network {
  /** The test's own host, where every store but the log listens on loopback. */
  readonly hub = { address: '10.0.0.1', enter: [] };
  readonly hosts = [this.hub];

  private readonly holders = [];
  /** By link and direction, how many faults are cutting it. */
  private readonly cuts = new Map();

  constructor() {
    const hasOwnHostsFile = readFileSync('/etc/hosts', 'utf8').includes('log1.test');
    if (!hasOwnHostsFile || String(Object.keys(networkInterfaces())) !== 'lo') {
      throw new Error('Use `npm run test:faults`, which gives the tests a network of their own');
    }
    runOn(
      this.hub,
      'ip link add eth0 type bridge',
      // A bridge would otherwise change its hardware address as hosts join.
      'ip link set eth0 address 02:00:00:00:00:01 up',
      `ip address add ${this.hub.address}/24 dev eth0`,
      ROUTE_LOOPBACK,
    );
  }

  async addHost(address) {
    // The namespace lasts as long as this process, which ends when the tests do.
    const holder = spawn('unshare', ['--net', 'sh', '-c', 'echo && exec cat']);
    this.holders.push(holder);
    await once(holder.stdout, 'data');

    const host = { address, enter: ['nsenter', `--net=/proc/${holder.pid}/ns/net`] };
    const port = `port${this.hosts.push(host)}`;
    runOn(
      this.hub,
      `ip link add ${port} type veth peer name eth0 netns ${holder.pid}`,
      `ip link set ${port} master eth0 up`,
    );
    runOn(host, `ip address add ${address}/24 dev eth0`, 'ip link set eth0 up');
    return host;
  }

  useOwnLoopback(host) {
    runOn(host, 'ip link set lo up');
  }

  /** Lets a host reach the hub's stores by their usual URLs. */
  useHubLoopback(host) {
    runOn(host, ROUTE_LOOPBACK, `ip route add 127.0.0.1 via ${this.hub.address}`);
  }

  /** Silently drops every packet between a host and others. Returns the function that ends that. */
  cut(host, others) {
    const change = (by) => {
      for (const other of others.filter((one) => one !== host)) {
        this.countCut(host, other, by);
        this.countCut(other, host, by);
      }
    };
    change(1);
    return () => change(-1);
  }

  remove() {
    for (const holder of this.holders) holder.stdin.end();
  }

  private countCut(from, { address }, by) {
    const link = `${from.address} ${address}`;
    const count = (this.cuts.get(link) ?? 0) + by;
    this.cuts.set(link, count);

    const change = count > 0 ? `replace ${address} lladdr ${NOWHERE}` : `delete ${address}`;
    runOn(from, `ip neighbour ${change} dev eth0`);
  }
}

import { Session } from 'node:inspector/promises';
import fs from 'node:fs';
import pg from 'pg';
import { importFile } from '../imports.js';
import { useService } from '../service.js';
const service = useService();
let stats = new Map();
const q = pg.Client.prototype.query;
pg.Client.prototype.query = function (...a) {
  const t = performance.now();
  const r = q.apply(this, a);
  const k = String(a[0]?.text ?? a[0])
    .replace(/\s+/g, ' ')
    .replace(/(\$\d+(, )?)+/g, '$')
    .slice(0, 170);
  r?.then?.(
    () => {
      const s = stats.get(k) ?? [0, 0];
      stats.set(k, [s[0] + 1, s[1] + performance.now() - t]);
    },
    () => {},
  );
  return r;
};
async function prof(name, f) {
  const s = new Session();
  s.connect();
  await s.post('Profiler.enable');
  await s.post('Profiler.start');
  stats = new Map();
  const t = performance.now();
  const r = await f();
  process.stdout.write(
    `${name} ${performance.now() - t}\n` +
      [...stats]
        .sort((a, b) => b[1][1] - a[1][1])
        .slice(0, 22)
        .map(([k, [n, ms]]) => `${n} ${ms.toFixed(0)} ${k}`)
        .join('\n') +
      '\n',
  );
  fs.writeFileSync(`/tmp/t/${name}.prof`, JSON.stringify((await s.post('Profiler.stop')).profile));
  return r;
}
it('x', async () => {
  const { body } = await prof('imp', () =>
    importFile(service.admin, 'rent-roll', fs.readFileSync('/tmp/t/rr.csv')),
  );
  if (process.env.UNDO)
    await prof('undo', () => service.admin.create(`import-runs/${body.import_id}/undo`));
}, 900000);

/** @type {import('knip').KnipConfig} */
export default {
  // These are run by their paths, and nothing imports them.
  entry: [
    'backend/src/platform/formats/*/*-process.js',
    'backend/src/modules/signing/pdf/check-process.js',
    'backend/src/modules/**/{demo,demo/index,test-scenario}.ts',
    'backend/test/benchmarks/*.bench.ts',
    'backend/test/faults/cluster/shift-clock.js',
    'frontend/src/main.tsx',
    'infra/bench/{main,floor,mail-sink}.ts',
    'infra/bin/*.js',
    'infra/cli/main.ts',
    'infra/postgres/supervisor.ts',
    'infra/tooling/{dev-backend.ts,typescript-in-threads.js}',
  ],
  jest: { config: 'jest*.config.js' },
  vite: { config: 'frontend/vite.config.ts' },
  ignoreIssues: { 'frontend/src/api/generated/*.ts': ['types'] },
  // The fault tests mount a file system and make certificates with these.
  ignoreBinaries: ['openssl', 'unshare'],
  ignoreDependencies: [
    // The fonts of PDFs, which are read by a computed name.
    '@fontsource-variable/noto-.+',
    // Jest brings it, and it has to be of Jest's own version.
    'jest-environment-node',
    // react-admin imports it, and it has to be of the same version as react-router.
    'react-router-dom',
  ],
};

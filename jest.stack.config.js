import base from './jest.config.js';

process.env.TEST_ON_STACK = 'true';

/** The tests that say something about a store, with the stores of a clustered installation. */
export default {
  ...base,
  testMatch: [
    '**/backend/src/modules/**/*.test.ts',
    '**/backend/src/platform/{auth,jobs,monitoring}/*.test.ts',
    '**/backend/src/platform/api/{http,listing,live}/*.test.ts',
    '**/backend/src/platform/eventing/{backup,commands,deletion,projections}/*.test.ts',
    '**/backend/src/platform/{records/reporting,storage/files}/*.test.ts',
    '**/backend/test/stack/*.test.ts',
  ],
  testPathIgnorePatterns: [],
};

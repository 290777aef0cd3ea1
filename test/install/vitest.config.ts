import { defineConfig } from 'vitest/config';

// Real installs download and compile, so they stay out of `npm test`: .ci/install runs them.
export default defineConfig({
  test: { include: ['test/install/*.check.ts'], reporters: ['verbose'], testTimeout: 120_000, hookTimeout: 900_000 },
});

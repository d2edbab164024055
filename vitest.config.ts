import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Limits only catch a hang: speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Loading five rule sets once a file would take longer than the tests do.
    isolate: false,
    // By default one core is left idle, which on two is half the machine.
    maxWorkers: '100%',
  },
});

import type { Reporter, TestModule } from 'vitest/node';

/** Lists the tests that did not run. CI installs all that they need, so there a skipped test fails the run. */
export class NoSkips implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const skipped = modules.flatMap((module) =>
      [...module.children.allTests('skipped')].map((test) => `  ${module.relativeModuleId} > ${test.fullName}`),
    );
    if (skipped.length === 0) return;
    console.log([process.env.CI ? 'No test may be skipped in CI, but these were:' : 'Skipped:', ...skipped].join('\n'));
    if (process.env.CI) process.exitCode = 1;
  }
}

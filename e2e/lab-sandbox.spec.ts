import { test as base } from './fixtures';
import { exportedSite, SANDBOX_CHECKS } from './sandbox-checks';

const test = base.extend({ exported: exportedSite });

test.use({ provoked: /Content Security Policy|Failed to load resource/ });

for (const [name, check] of Object.entries(SANDBOX_CHECKS))
  test(name, ({ page, exported }) =>
    check(
      { goto: (url) => page.goto(url), evaluate: (body) => page.evaluate(`(async () => {${body}\n})()`) },
      exported,
    ),
  );

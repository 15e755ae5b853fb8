import { test as base } from './firefox';
import { exportedSite, SANDBOX_CHECKS } from './sandbox-checks';

const test = base.extend({ exported: exportedSite });

test.use({ provoked: /^(Content-Security-Policy|downloadable font|Error: no$)/ });

for (const [name, check] of Object.entries(SANDBOX_CHECKS))
  test(name, ({ tab, exported }) => check(tab, exported));

import { test as base } from './firefox';
import { exportedSite, SANDBOX_CHECKS } from './sandbox-checks';

const test = base.extend({ exported: exportedSite });

for (const [name, check] of Object.entries(SANDBOX_CHECKS))
  test(name, ({ tab, exported }) => check(tab, exported));

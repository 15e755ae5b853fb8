import type { Rule } from '../rule';

/** Likely causes that break no rule. */
export const SUSPICIONS: Rule[] = [];

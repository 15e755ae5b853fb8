import type { Rule } from '../rule';
import { SUSPICIONS } from '../suspicions';

export const RULES: Rule[] = [...SUSPICIONS];

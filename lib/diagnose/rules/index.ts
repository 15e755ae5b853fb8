import type { Rule } from '../rule';
import { SUSPICIONS } from '../suspicions';
import { CATALOGUE } from './catalogue';

export const RULES: Rule[] = [...CATALOGUE, ...SUSPICIONS];

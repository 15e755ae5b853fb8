import type { Demo } from '@/lib/sim/demo';
import { jsonrpcPlayground } from '../jsonrpc-playground';

export const rateLimit: Demo = { ...jsonrpcPlayground, id: 'rate-limit' };

import type { Demo } from '@/lib/sim/demo';
import { jsonrpcPlayground } from '../jsonrpc-playground';

export const circuitBreaker: Demo = { ...jsonrpcPlayground, id: 'circuit-breaker' };

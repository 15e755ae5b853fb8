import type { Demo } from '@/lib/sim/demo';
import { jsonrpcPlayground } from '../jsonrpc-playground';

export const hybridRouting: Demo = { ...jsonrpcPlayground, id: 'hybrid-routing' };

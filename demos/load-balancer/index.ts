import type { Demo } from '@/lib/sim/demo';
import { jsonrpcPlayground } from '../jsonrpc-playground';

export const loadBalancer: Demo = { ...jsonrpcPlayground, id: 'load-balancer' };

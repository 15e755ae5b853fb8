import type { Demo } from '@/lib/sim/demo';
import { jsonrpcPlayground } from '../jsonrpc-playground';

export const caching: Demo = { ...jsonrpcPlayground, id: 'caching' };

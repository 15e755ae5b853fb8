import type { Demo } from '@/lib/sim/demo';
import { jsonrpcPlayground } from '../jsonrpc-playground';

export const requestPath: Demo = { ...jsonrpcPlayground, id: 'request-path' };

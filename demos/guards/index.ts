import type { Demo } from '@/lib/sim/demo';
import { jsonrpcPlayground } from '../jsonrpc-playground';

export const guards: Demo = { ...jsonrpcPlayground, id: 'guards' };

import type { Demo } from '@/lib/sim/demo';
import { jsonrpcPlayground } from '../jsonrpc-playground';

export const retries: Demo = { ...jsonrpcPlayground, id: 'retries' };

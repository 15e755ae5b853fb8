import type { Demo } from '@/lib/sim/demo';
import { jsonrpcPlayground } from '../jsonrpc-playground';

export const oauth: Demo = { ...jsonrpcPlayground, id: 'oauth' };

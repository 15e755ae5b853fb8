import type { Demo } from '@/lib/sim/demo';
import { jsonrpcPlayground } from '../jsonrpc-playground';

export const localVsRemote: Demo = { ...jsonrpcPlayground, id: 'local-vs-remote' };

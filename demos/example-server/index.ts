import type { Demo } from '@/lib/sim/demo';
import { jsonrpcPlayground } from '../jsonrpc-playground';

export const exampleServer: Demo = { ...jsonrpcPlayground, id: 'example-server' };

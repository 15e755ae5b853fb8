import type { Demo } from '@/lib/sim/demo';
import { jsonrpcPlayground } from '../jsonrpc-playground';

export const faultLab: Demo = { ...jsonrpcPlayground, id: 'fault-lab' };

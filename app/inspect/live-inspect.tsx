'use client';

export { Inspect as LiveInspect } from '@/components/inspect/inspect';

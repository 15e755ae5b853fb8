'use client';

export { Traffic as LiveTraffic } from '@/components/traffic/traffic';

import { useSyncExternalStore } from 'react';
import type { Inspection, InspectionState } from './inspection';

/** Renders again only when this part of the state changes. */
export function useInspection<Key extends keyof InspectionState>(
  inspection: Inspection,
  key: Key,
): InspectionState[Key] {
  return useSyncExternalStore(inspection.subscribe, () => inspection.getState()[key]);
}

import { compileFunction } from 'node:vm';
import { ADD_STILL_FILE, type AddStill } from '@/components/player/share/with-still';
import { readSiteFile } from '../site/built-site';

/** Runs the same script as Save as story does. The script hands its value to the tag that a page would have loaded it with. */
export function loadAddStill(): AddStill {
  const currentScript: { value?: AddStill } = {};
  compileFunction(String(readSiteFile(ADD_STILL_FILE)), ['document'])({ currentScript });
  return currentScript.value as AddStill;
}

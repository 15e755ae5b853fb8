import { compileFunction } from 'node:vm';
import { ADD_STILL_FILE, type AddStill } from '@/components/player/share/with-still';
import { readSiteFile } from '../site/built-site';

/** Runs the script that Save as story uses. It puts its function on `document.currentScript`, so it gets a stand-in for that. */
export function loadAddStill(): AddStill {
  const currentScript: { value?: AddStill } = {};
  compileFunction(String(readSiteFile(ADD_STILL_FILE)), ['document'])({ currentScript });
  return currentScript.value as AddStill;
}

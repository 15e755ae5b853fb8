'use client';

import type { ReactNode } from 'react';
import { Contrast } from 'lucide-react';
import { THEME_KEY } from './theme';

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = dark ? 'light' : 'dark';
  try {
    localStorage.setItem(THEME_KEY, dataset.theme);
  } catch {
    // Without storage the choice lasts as long as the page.
  }
}

export function ThemeButton(): ReactNode {
  return (
    <button
      type="button"
      aria-label="Switch between light and dark theme"
      title="Light or dark"
      onClick={switchTheme}
      className="ml-auto grid size-8 shrink-0 place-items-center rounded-md text-quiet hover:text-ink"
    >
      <Contrast aria-hidden className="size-4 shrink-0" />
    </button>
  );
}

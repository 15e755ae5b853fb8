export const THEME_KEY = 'wirewalk.theme.v1';

/** Runs before the first paint, so a stored choice never flashes the other theme. Storage may be denied. */
export const THEME_SCRIPT = `try{document.documentElement.dataset.theme=localStorage.getItem('${THEME_KEY}')??''}catch{}`;

import { createContext } from 'react';

/** Whether a lab may use the browser's storage. The site turns this on. The embed promises to use no storage. */
export const StoresEdits = createContext(false);

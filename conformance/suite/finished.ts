/** The last line that our client prints, if a scenario went as it should. */
export const FINISHED = 'The client has finished.';

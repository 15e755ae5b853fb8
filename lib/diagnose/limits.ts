export const MAX_LOG_BYTES = 200_000_000;
export const LOG_TOO_LARGE = 'The log is over the limit of 200 MB. Cut it down to the time of the fault.';

import { useEffect, useRef, useState } from 'react';

/** The newest answer to `ask`. While one is on its way no other is asked for, so a busy worker is not buried. */
export function useAnswer<T>(ask: () => Promise<T>): T | undefined {
  const [answer, setAnswer] = useState<{ value: T }>();
  const turn = useRef(Promise.resolve());
  useEffect(() => {
    let current = true;
    turn.current = turn.current.then(async () => {
      if (current) setAnswer({ value: await ask() });
    });
    return () => {
      current = false;
    };
  }, [ask]);
  return answer?.value;
}

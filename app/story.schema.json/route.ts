import { toJSONSchema } from 'zod';
import { SERVER_STORY } from '@/lib/sim/server-story/schema';

export const dynamic = 'force-static';

/** Draft 7 is the newest that every YAML editor reads. */
export function GET(): Response {
  return Response.json(toJSONSchema(SERVER_STORY, { target: 'draft-7' }));
}

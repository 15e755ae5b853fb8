import { readLabs } from '../lab/labs';

export const dynamic = 'force-static';

export function GET(): Response {
  return Response.json(readLabs().map(({ id, title, lesson }) => ({ id, title, lesson })));
}

import { loadDemos } from '@/demos/registry';

export const dynamic = 'force-static';

export async function GET(): Promise<Response> {
  return Response.json(
    (await loadDemos()).map(({ id, title, lesson, revisions }) => ({ id, title, lesson, revisions })),
  );
}

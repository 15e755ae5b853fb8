import { writeIndex } from '@/components/search/search-index';
import { loadPlaces } from '../_site/search-places';

export const dynamic = 'force-static';

export async function GET(): Promise<Response> {
  return new Response(writeIndex(await loadPlaces()), { headers: { 'Content-Type': 'application/json' } });
}

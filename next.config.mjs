import createMdx from '@next/mdx';
import { basePath } from './scripts/steps.mjs';

const withMdx = createMdx({ options: { remarkPlugins: ['remark-gfm'], rehypePlugins: ['rehype-slug'] } });

export default withMdx({
  output: 'export',
  trailingSlash: true,
  basePath: basePath(),
  env: { WIREWALK_BASE_PATH: basePath() },
  devIndicators: false,
  agentRules: false,
  // `npm run lint` checks types; a reader who only wants the site need not wait for that.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname, resolveAlias: { 'tough-cookie': './mocks/no-cookies.ts' } },
});
